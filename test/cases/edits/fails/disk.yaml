fails/disk/cached-past-4-tib:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 8192
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: {action: update, fails: apply}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

fails/disk/encryption-set-cleared:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,8 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_managed_disk" "data" {
    +  name                   = "disk-data"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  storage_account_type   = "Standard_LRS"
    +  create_option          = "Empty"
    +  disk_size_gb           = 64
    +  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -26,7 +26,6 @@
    -  name                   = "disk-data"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  storage_account_type   = "Standard_LRS"
    -  create_option          = "Empty"
    -  disk_size_gb           = 64
    -  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
  expect:
    azurerm_managed_disk.data: {action: update, fails: apply}
    azurerm_resource_group.main: no-op

fails/disk/shrunk:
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
    @@ -31,1 +31,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 32
  expect:
    azurerm_managed_disk.data: {action: update, fails: apply}
    azurerm_resource_group.main: no-op
