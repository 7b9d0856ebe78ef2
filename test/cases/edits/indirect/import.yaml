indirect/import/already-in-state:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -24,0 +25,5 @@
    +import {
    +  to = azurerm_linux_virtual_machine_scale_set.app
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachineScaleSets/vmss-app"
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/import/arguments-differ:
  provider: 4.74.0
  base: import
  edit: |
    @@ -37,1 +37,1 @@
    -resource "azurerm_linux_virtual_machine" "resized" {
    +resource "azurerm_linux_virtual_machine" "resized_new" {
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
    @@ -61,0 +62,10 @@
    +removed {
    +  from = azurerm_linux_virtual_machine.resized
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_linux_virtual_machine.resized_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-resized"
    +}
    @@ -75,1 +85,1 @@
    -resource "azurerm_linux_virtual_machine" "image" {
    +resource "azurerm_linux_virtual_machine" "image_new" {
    @@ -96,1 +106,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
    @@ -99,0 +110,10 @@
    +removed {
    +  from = azurerm_linux_virtual_machine.image
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_linux_virtual_machine.image_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-image"
    +}
    @@ -113,2 +133,2 @@
    -resource "azurerm_linux_virtual_machine" "named" {
    -  name                  = "vm-named"
    +resource "azurerm_linux_virtual_machine" "named_new" {
    +  name                  = "vm-other"
    @@ -137,0 +158,10 @@
    +removed {
    +  from = azurerm_linux_virtual_machine.named
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_linux_virtual_machine.named_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-named"
    +}
    @@ -151,1 +181,1 @@
    -resource "azurerm_linux_virtual_machine" "both" {
    +resource "azurerm_linux_virtual_machine" "both_new" {
    @@ -177,0 +208,10 @@
    +removed {
    +  from = azurerm_linux_virtual_machine.both
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_linux_virtual_machine.both_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-both"
    +}
    @@ -191,1 +231,1 @@
    -resource "azurerm_windows_virtual_machine" "pass" {
    +resource "azurerm_windows_virtual_machine" "pass_new" {
    @@ -197,1 +237,1 @@
    -  admin_password        = "Example-Passw0rd-1"
    +  admin_password        = "Example-Passw0rd-2"
    @@ -211,0 +252,10 @@
    +removed {
    +  from = azurerm_windows_virtual_machine.pass
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_windows_virtual_machine.pass_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-pass"
    +}
    @@ -213,1 +263,1 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "sku" {
    +resource "azurerm_linux_virtual_machine_scale_set" "sku_new" {
    @@ -217,1 +267,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
    @@ -248,0 +299,10 @@
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.sku
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_linux_virtual_machine_scale_set.sku_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachineScaleSets/vm-sku"
    +}
    @@ -250,1 +310,1 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "ext" {
    +resource "azurerm_linux_virtual_machine_scale_set" "ext_new" {
    @@ -293,0 +354,10 @@
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.ext
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_linux_virtual_machine_scale_set.ext_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachineScaleSets/vm-ext"
    +}
    @@ -307,1 +377,1 @@
    -resource "azurerm_windows_virtual_machine" "logon" {
    +resource "azurerm_windows_virtual_machine" "logon_new" {
    @@ -332,0 +403,10 @@
    +removed {
    +  from = azurerm_windows_virtual_machine.logon
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +import {
    +  to = azurerm_windows_virtual_machine.logon_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-logon"
    +}
    @@ -346,6 +426,10 @@
    -resource "azurerm_virtual_machine" "old_user" {
    -  name                  = "vm-old-user"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.old_user.id]
    +resource "azurerm_linux_virtual_machine" "old_user_new" {
    +  name                            = "vm-old-user"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  size                            = "Standard_D2s_v5"
    +  admin_username                  = "other"
    +  network_interface_ids           = [azurerm_network_interface.old_user.id]
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
    +  computer_name                   = "app"
    @@ -353,1 +437,6 @@
    -  storage_image_reference {
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  source_image_reference {
    @@ -359,6 +448,5 @@
    -
    -  storage_os_disk {
    -    name              = "a"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +}
    +removed {
    +  from = azurerm_virtual_machine.old_user
    +  lifecycle {
    +    destroy = false
    @@ -366,10 +453,0 @@
    -
    -  os_profile {
    -    computer_name  = "app"
    -    admin_username = "azureuser"
    -    admin_password = "Example-Passw0rd-1"
    -  }
    -
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    @@ -376,0 +455,4 @@
    +import {
    +  to = azurerm_linux_virtual_machine.old_user_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-old-user"
    +}
    @@ -390,6 +472,10 @@
    -resource "azurerm_virtual_machine" "old_size" {
    -  name                  = "vm-old-size"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.old_size.id]
    +resource "azurerm_linux_virtual_machine" "old_size_new" {
    +  name                            = "vm-old-size"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  size                            = "Standard_D4s_v5"
    +  admin_username                  = "azureuser"
    +  network_interface_ids           = [azurerm_network_interface.old_size.id]
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
    +  computer_name                   = "app"
    @@ -397,1 +483,6 @@
    -  storage_image_reference {
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  source_image_reference {
    @@ -403,6 +494,5 @@
    -
    -  storage_os_disk {
    -    name              = "b"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +}
    +removed {
    +  from = azurerm_virtual_machine.old_size
    +  lifecycle {
    +    destroy = false
    @@ -410,10 +499,0 @@
    -
    -  os_profile {
    -    computer_name  = "app"
    -    admin_username = "azureuser"
    -    admin_password = "Example-Passw0rd-1"
    -  }
    -
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    @@ -420,0 +501,4 @@
    +import {
    +  to = azurerm_linux_virtual_machine.old_size_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-old-size"
    +}
    @@ -434,6 +518,10 @@
    -resource "azurerm_virtual_machine" "old_disk" {
    -  name                  = "vm-old-disk"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.old_disk.id]
    +resource "azurerm_linux_virtual_machine" "old_disk_new" {
    +  name                            = "vm-old-disk"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  size                            = "Standard_D2s_v5"
    +  admin_username                  = "azureuser"
    +  network_interface_ids           = [azurerm_network_interface.old_disk.id]
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
    +  computer_name                   = "app"
    @@ -441,1 +529,6 @@
    -  storage_image_reference {
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Premium_LRS"
    +  }
    +
    +  source_image_reference {
    @@ -447,6 +540,5 @@
    -
    -  storage_os_disk {
    -    name              = "c"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +}
    +removed {
    +  from = azurerm_virtual_machine.old_disk
    +  lifecycle {
    +    destroy = false
    @@ -454,10 +545,0 @@
    -
    -  os_profile {
    -    computer_name  = "app"
    -    admin_username = "azureuser"
    -    admin_password = "Example-Passw0rd-1"
    -  }
    -
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    @@ -464,0 +547,4 @@
    +import {
    +  to = azurerm_linux_virtual_machine.old_disk_new
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-old-disk"
    +}
  expect:
    azurerm_linux_virtual_machine.both: forget
    azurerm_linux_virtual_machine.both_new: {action: replace, replacePaths: [admin_password]}
    azurerm_linux_virtual_machine.image: forget
    azurerm_linux_virtual_machine.image_new: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_linux_virtual_machine.named: forget
    azurerm_linux_virtual_machine.named_new: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.old_disk_new: {action: replace, replacePaths: [os_disk.storage_account_type]}
    azurerm_linux_virtual_machine.old_size_new: {action: update, disruption: restart}
    azurerm_linux_virtual_machine.old_user_new: {action: replace, replacePaths: [admin_username]}
    azurerm_linux_virtual_machine.resized: forget
    azurerm_linux_virtual_machine.resized_new: {action: update, disruption: restart}
    azurerm_linux_virtual_machine_scale_set.ext: forget
    azurerm_linux_virtual_machine_scale_set.ext_new: update
    azurerm_linux_virtual_machine_scale_set.sku: forget
    azurerm_linux_virtual_machine_scale_set.sku_new: {action: update, disruption: reimage}
    azurerm_network_interface.both: no-op
    azurerm_network_interface.image: no-op
    azurerm_network_interface.logon: no-op
    azurerm_network_interface.named: no-op
    azurerm_network_interface.old_disk: no-op
    azurerm_network_interface.old_size: no-op
    azurerm_network_interface.old_user: no-op
    azurerm_network_interface.pass: no-op
    azurerm_network_interface.resized: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.old_disk: forget
    azurerm_virtual_machine.old_size: forget
    azurerm_virtual_machine.old_user: forget
    azurerm_windows_virtual_machine.logon: forget
    azurerm_windows_virtual_machine.logon_new: {action: replace, replacePaths: [additional_unattend_content.content]}
    azurerm_windows_virtual_machine.pass: forget
    azurerm_windows_virtual_machine.pass_new: import

indirect/import/disk:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,1 +25,1 @@
    -resource "azurerm_managed_disk" "app" {
    +resource "azurerm_managed_disk" "data" {
  edit: |
    @@ -25,1 +25,1 @@
    -resource "azurerm_managed_disk" "data" {
    +resource "azurerm_managed_disk" "kept" {
    @@ -32,0 +33,13 @@
    +
    +removed {
    +  from = azurerm_managed_disk.data
    +
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +
    +import {
    +  to = azurerm_managed_disk.kept
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/disks/disk-data"
    +}
  expect:
    azurerm_managed_disk.data: forget
    azurerm_managed_disk.kept: import
    azurerm_resource_group.main: no-op

indirect/import/for_each:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "vmss-app"
    +  for_each = toset(["a", "b"])
    +
    +  name                = "vmss-${each.key}"
  edit: |
    @@ -25,1 +25,9 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +
    +import {
    @@ -26,0 +35,3 @@
    +  to       = azurerm_linux_virtual_machine_scale_set.web[each.key]
    +  id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachineScaleSets/vmss-${each.key}"
    +}
    @@ -27,0 +39,3 @@
    +resource "azurerm_linux_virtual_machine_scale_set" "web" {
    +  for_each = toset(["a", "b"])
    +
  expect:
    azurerm_linux_virtual_machine_scale_set.app["a"]: forget
    azurerm_linux_virtual_machine_scale_set.app["b"]: forget
    azurerm_linux_virtual_machine_scale_set.web["a"]: import
    azurerm_linux_virtual_machine_scale_set.web["b"]: import
    azurerm_resource_group.main: no-op

indirect/import/into-module:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "web"
  edit: |
    @@ -24,0 +25,35 @@
    +module "web" {
    +  source    = "./modules/set"
    +  name      = "web"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +
    +import {
    +  to = module.web.azurerm_linux_virtual_machine_scale_set.app
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachineScaleSets/web"
    +}
    +
    +#- modules/set/main.tf
    +variable "name" {
    +  type = string
    +}
    +variable "group" {
    +}
    +variable "subnet_id" {
    +  type = string
    +}
    +variable "sku" {
    +  type     = string
    +  default  = "Standard_D2s_v5"
    +  nullable = false
    +}
    +
    @@ -26,4 +61,4 @@
    -  name                = "web"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    +  name                = var.name
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +  sku                 = var.sku
    @@ -60,0 +96,4 @@
    +
    +output "id" {
    +  value = azurerm_linux_virtual_machine_scale_set.app.id
    +}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: forget
    azurerm_resource_group.main: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: import

indirect/import/legacy-vm-ignoring-custom_data:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -61,0 +62,1 @@
    +    custom_data    = "one"
  edit: |
    @@ -24,0 +25,13 @@
    +removed {
    +  from = azurerm_virtual_machine.app
    +
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +
    +import {
    +  to = azurerm_linux_virtual_machine.app
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-app"
    +}
    +
    @@ -37,6 +50,11 @@
    -resource "azurerm_virtual_machine" "app" {
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +resource "azurerm_linux_virtual_machine" "app" {
    +  name                            = "vm-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  size                            = "Standard_D2s_v5"
    +  admin_username                  = "azureuser"
    +  network_interface_ids           = [azurerm_network_interface.main.id]
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
    +  computer_name                   = "app"
    +  custom_data                     = base64encode("one")
    @@ -44,1 +62,6 @@
    -  storage_image_reference {
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  source_image_reference {
    @@ -51,5 +74,2 @@
    -  storage_os_disk {
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +  lifecycle {
    +    ignore_changes = [custom_data]
    @@ -57,11 +76,0 @@
    -
    -  os_profile {
    -    computer_name  = "app"
    -    admin_username = "azureuser"
    -    admin_password = "Example-Passw0rd-1"
    -    custom_data    = "one"
    -  }
    -
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
  expect:
    azurerm_linux_virtual_machine.app: import
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: forget

indirect/import/legacy-vm-with-custom_data:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -61,0 +62,1 @@
    +    custom_data    = "one"
  edit: |
    @@ -24,0 +25,13 @@
    +removed {
    +  from = azurerm_virtual_machine.app
    +
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +
    +import {
    +  to = azurerm_linux_virtual_machine.app
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/vm-app"
    +}
    +
    @@ -37,6 +50,11 @@
    -resource "azurerm_virtual_machine" "app" {
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +resource "azurerm_linux_virtual_machine" "app" {
    +  name                            = "vm-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  size                            = "Standard_D2s_v5"
    +  admin_username                  = "azureuser"
    +  network_interface_ids           = [azurerm_network_interface.main.id]
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
    +  computer_name                   = "app"
    +  custom_data                     = base64encode("one")
    @@ -44,1 +62,6 @@
    -  storage_image_reference {
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  source_image_reference {
    @@ -50,18 +72,0 @@
    -
    -  storage_os_disk {
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    -  }
    -
    -  os_profile {
    -    computer_name  = "app"
    -    admin_username = "azureuser"
    -    admin_password = "Example-Passw0rd-1"
    -    custom_data    = "one"
    -  }
    -
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: forget

indirect/import/scale-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,1 +25,14 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +
    +  lifecycle {
    +    destroy = false
    +  }
    +}
    +
    +import {
    +  to = azurerm_linux_virtual_machine_scale_set.web
    +  id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachineScaleSets/vmss-app"
    +}
    +
    +resource "azurerm_linux_virtual_machine_scale_set" "web" {
  expect:
    azurerm_linux_virtual_machine_scale_set.app: forget
    azurerm_linux_virtual_machine_scale_set.web: import
    azurerm_resource_group.main: no-op
