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
