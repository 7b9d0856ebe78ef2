indirect/cascade/computed-name-of-replaced-vm:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                 = azurerm_linux_virtual_machine.app.computer_name
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cascade/create_before_destroy:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    create_before_destroy = true
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "nic-app"
    +  name                = "nic-new"
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-new"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/depends_on-only:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -31,0 +41,1 @@
    +  depends_on          = [azurerm_managed_disk.data]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-new"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/disk-named-after-vm:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -64,1 +64,1 @@
    -  name                 = "disk-data"
    +  name                 = "${azurerm_linux_virtual_machine.app.name}-data"
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}

indirect/cascade/disk-zone-from-vm:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
    @@ -69,0 +71,1 @@
    +  zone                 = azurerm_linux_virtual_machine.app.zone
  edit: |
    @@ -44,1 +44,1 @@
    -  zone                  = "1"
    +  zone                  = "2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [managed_disk_id, virtual_machine_id]}

indirect/cascade/group-relocated-legacy-vmss:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -67,1 +76,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.main.id
  edit: |
    @@ -17,1 +17,1 @@
    -  location = "West Europe"
    +  location = "North Europe"
  expect:
    azurerm_resource_group.main: {action: replace, replacePaths: [location]}
    azurerm_subnet.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [location]}

indirect/cascade/group-renamed-vmss:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -53,1 +62,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.main.id
  edit: |
    @@ -16,1 +16,1 @@
    -  name     = "rg-app"
    +  name     = "rg-app-new"
  expect:
    azurerm_resource_group.main: {action: replace, replacePaths: [name]}
    azurerm_subnet.main: {action: replace, replacePaths: [resource_group_name]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [resource_group_name]}
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}

indirect/cascade/group-tagged:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -17,0 +18,1 @@
    +  tags     = { owner = "ops" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: update
    azurerm_subnet.main: no-op
    azurerm_virtual_network.main: no-op

indirect/cascade/id-in-custom_data:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -31,0 +41,1 @@
    +  custom_data         = base64encode(azurerm_managed_disk.data.id)
  edit: |
    @@ -26,1 +26,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-new"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/name-from-nic:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  tags                = { slot = "a" }
    @@ -38,1 +39,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-${azurerm_network_interface.main.tags["slot"]}"
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { slot = "a" }
    +  tags                = { slot = "b" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/cascade/nic-address-in-custom_data:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode(azurerm_network_interface.main.private_ip_address)
  edit: |
    @@ -26,0 +27,1 @@
    +  tags                = { a = "b" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/cascade/nic-renamed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "nic-app"
    +  name                = "nic-new"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/nic-renamed-legacy:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -35,1 +35,1 @@
    -  name                = "nic-app"
    +  name                = "nic-web"
  expect:
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    azurerm_subnet.main: no-op
    azurerm_virtual_machine.app: update
    azurerm_virtual_network.main: no-op

indirect/cascade/placement-group-renamed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    +resource "azurerm_proximity_placement_group" "main" {
    +  name                = "ppg-a"
    @@ -29,3 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +}
    @@ -32,0 +31,9 @@
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  proximity_placement_group_id = azurerm_proximity_placement_group.main.id
    +
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "ppg-a"
    +  name                = "ppg-b"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_proximity_placement_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/vm-and-disk-both-edited:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -43,0 +44,1 @@
    +  tags                  = { a = "b" }
    @@ -67,1 +68,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

indirect/cascade/vm-replaced-with-disk:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -67,1 +67,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}
    azurerm_virtual_network.main: no-op

indirect/cascade/vm-replaced-with-extension:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: {action: replace, replacePaths: [virtual_machine_id]}

indirect/cascade/vm-resized-with-extension:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -62,0 +63,8 @@
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
    +
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op
    azurerm_virtual_machine_extension.script: no-op
