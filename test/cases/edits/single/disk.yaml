single/disk/create_option:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -25,1 +25,1 @@
    -  create_option        = "Empty"
    +  create_option        = "Copy"
    @@ -26,0 +27,1 @@
    +  source_resource_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/snapshots/nightly"
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [create_option, source_resource_id]}
    azurerm_resource_group.main: no-op

single/disk/disk_access_id-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,9 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_managed_disk" "data" {
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "AllowPrivate"
    +  disk_access_id        = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskAccesses/one"
  edit: |
    @@ -33,1 +33,1 @@
    -  disk_access_id        = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskAccesses/one"
    +  disk_access_id        = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskAccesses/two"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_access_id-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,9 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_managed_disk" "data" {
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "AllowPrivate"
    +  disk_access_id        = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskAccesses/one"
  edit: |
    @@ -33,1 +32,0 @@
    -  disk_access_id        = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskAccesses/one"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_access_id-set:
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
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "AllowPrivate"
  edit: |
    @@ -32,0 +33,1 @@
    +  disk_access_id        = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskAccesses/one"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_encryption_set_id-changed:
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
    @@ -32,1 +32,1 @@
    -  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_encryption_set_id-set:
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
    @@ -26,6 +26,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                   = "disk-data"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  storage_account_type   = "Standard_LRS"
    +  create_option          = "Empty"
    +  disk_size_gb           = 64
    +  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_iops_read_only-changed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,3 @@
    +  zone                 = "1"
    +  max_shares           = 2
    +  disk_iops_read_only  = 500
  edit: |
    @@ -34,1 +34,1 @@
    -  disk_iops_read_only  = 500
    +  disk_iops_read_only  = 600
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_iops_read_only-removed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,3 @@
    +  zone                 = "1"
    +  max_shares           = 2
    +  disk_iops_read_only  = 500
  edit: |
    @@ -34,1 +33,0 @@
    -  disk_iops_read_only  = 500
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_resource_group.main: no-op

single/disk/disk_iops_read_only-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  max_shares           = 2
  edit: |
    @@ -33,0 +34,1 @@
    +  disk_iops_read_only  = 500
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_iops_read_write-changed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  disk_iops_read_write = 500
  edit: |
    @@ -33,1 +33,1 @@
    -  disk_iops_read_write = 500
    +  disk_iops_read_write = 600
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_iops_read_write-removed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  disk_iops_read_write = 500
  edit: |
    @@ -33,1 +32,0 @@
    -  disk_iops_read_write = 500
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_resource_group.main: no-op

single/disk/disk_iops_read_write-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,1 @@
    +  zone                 = "1"
  edit: |
    @@ -32,0 +33,1 @@
    +  disk_iops_read_write = 500
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_mbps_read_only-changed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,3 @@
    +  zone                 = "1"
    +  max_shares           = 2
    +  disk_mbps_read_only  = 50
  edit: |
    @@ -34,1 +34,1 @@
    -  disk_mbps_read_only  = 50
    +  disk_mbps_read_only  = 60
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_mbps_read_only-removed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,3 @@
    +  zone                 = "1"
    +  max_shares           = 2
    +  disk_mbps_read_only  = 50
  edit: |
    @@ -34,1 +33,0 @@
    -  disk_mbps_read_only  = 50
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_resource_group.main: no-op

single/disk/disk_mbps_read_only-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  max_shares           = 2
  edit: |
    @@ -33,0 +34,1 @@
    +  disk_mbps_read_only  = 50
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_mbps_read_write-changed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  disk_mbps_read_write = 50
  edit: |
    @@ -33,1 +33,1 @@
    -  disk_mbps_read_write = 50
    +  disk_mbps_read_write = 60
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_mbps_read_write-removed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  disk_mbps_read_write = 50
  edit: |
    @@ -33,1 +32,0 @@
    -  disk_mbps_read_write = 50
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_resource_group.main: no-op

single/disk/disk_mbps_read_write-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,1 @@
    +  zone                 = "1"
  edit: |
    @@ -32,0 +33,1 @@
    +  disk_mbps_read_write = 50
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/disk_size_gb-grown:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,1 +26,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/edge_zone-removed:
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
    @@ -26,0 +32,1 @@
    +  edge_zone            = "one"
  edit: |
    @@ -32,1 +31,0 @@
    -  edge_zone            = "one"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [edge_zone]}
    azurerm_resource_group.main: no-op

single/disk/edge_zone-set:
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
    @@ -31,0 +32,1 @@
    +  edge_zone            = "one"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [edge_zone]}
    azurerm_resource_group.main: no-op

single/disk/encryption_settings-added:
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
    @@ -31,0 +32,7 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/encryption_settings-removed:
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
    @@ -26,0 +32,7 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -32,7 +31,0 @@
    -
    -  encryption_settings {
    -    disk_encryption_key {
    -      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -    }
    -  }
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [encryption_settings]}
    azurerm_resource_group.main: no-op

single/disk/encryption_settings.disk_encryption_key.secret_url-changed:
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
    @@ -26,0 +32,7 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -35,1 +35,1 @@
    -      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      secret_url      = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/encryption_settings.disk_encryption_key.source_vault_id-changed:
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
    @@ -26,0 +32,7 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/encryption_settings.key_encryption_key-added:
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
    @@ -26,0 +32,7 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -37,0 +38,5 @@
    +
    +    key_encryption_key {
    +      key_url         = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/encryption_settings.key_encryption_key-removed:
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
    @@ -26,0 +32,12 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +
    +    key_encryption_key {
    +      key_url         = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -38,5 +37,0 @@
    -
    -    key_encryption_key {
    -      key_url         = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -    }
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/encryption_settings.key_encryption_key.key_url-changed:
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
    @@ -26,0 +32,12 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +
    +    key_encryption_key {
    +      key_url         = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -40,1 +40,1 @@
    -      key_url         = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      key_url         = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/encryption_settings.key_encryption_key.source_vault_id-changed:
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
    @@ -26,0 +32,12 @@
    +
    +  encryption_settings {
    +    disk_encryption_key {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +
    +    key_encryption_key {
    +      key_url         = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -41,1 +41,1 @@
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/gallery_image_reference_id-changed:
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
    +  name                       = "disk-data"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  storage_account_type       = "Standard_LRS"
    +  create_option              = "FromImage"
    +  disk_size_gb               = 64
    +  gallery_image_reference_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/g/images/i/versions/one"
  edit: |
    @@ -32,1 +32,1 @@
    -  gallery_image_reference_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/g/images/i/versions/one"
    +  gallery_image_reference_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/g/images/i/versions/two"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [gallery_image_reference_id]}
    azurerm_resource_group.main: no-op

single/disk/hyper_v_generation:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,0 +27,1 @@
    +  hyper_v_generation   = "V2"
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [hyper_v_generation]}
    azurerm_resource_group.main: no-op

single/disk/hyper_v_generation-changed:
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
    @@ -26,0 +32,1 @@
    +  hyper_v_generation   = "V1"
  edit: |
    @@ -32,1 +32,1 @@
    -  hyper_v_generation   = "V1"
    +  hyper_v_generation   = "V2"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [hyper_v_generation]}
    azurerm_resource_group.main: no-op

single/disk/hyper_v_generation-removed:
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
    @@ -26,0 +32,1 @@
    +  hyper_v_generation   = "V1"
  edit: |
    @@ -32,1 +31,0 @@
    -  hyper_v_generation   = "V1"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [hyper_v_generation]}
    azurerm_resource_group.main: no-op

single/disk/hyper_v_generation-set:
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
    @@ -31,0 +32,1 @@
    +  hyper_v_generation   = "V1"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [hyper_v_generation]}
    azurerm_resource_group.main: no-op

single/disk/image_reference_id-changed:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "FromImage"
    @@ -26,0 +32,1 @@
    +  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
  edit: |
    @@ -32,1 +32,1 @@
    -  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/two"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [image_reference_id]}
    azurerm_resource_group.main: no-op

single/disk/location-changed:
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
    @@ -28,1 +28,1 @@
    -  location             = azurerm_resource_group.main.location
    +  location             = "northeurope"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [location]}
    azurerm_resource_group.main: no-op

single/disk/logical_sector_size-changed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  logical_sector_size  = 512
  edit: |
    @@ -33,1 +33,1 @@
    -  logical_sector_size  = 512
    +  logical_sector_size  = 4096
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [logical_sector_size]}
    azurerm_resource_group.main: no-op

single/disk/logical_sector_size-removed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,2 @@
    +  zone                 = "1"
    +  logical_sector_size  = 512
  edit: |
    @@ -33,1 +32,0 @@
    -  logical_sector_size  = 512
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_resource_group.main: no-op

single/disk/logical_sector_size-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -26,0 +32,1 @@
    +  zone                 = "1"
  edit: |
    @@ -32,0 +33,1 @@
    +  logical_sector_size  = 512
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [logical_sector_size]}
    azurerm_resource_group.main: no-op

single/disk/max_shares-changed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -26,0 +32,1 @@
    +  max_shares           = 2
  edit: |
    @@ -32,1 +32,1 @@
    -  max_shares           = 2
    +  max_shares           = 3
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/max_shares-removed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -26,0 +32,1 @@
    +  max_shares           = 2
  edit: |
    @@ -32,1 +31,0 @@
    -  max_shares           = 2
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_resource_group.main: no-op

single/disk/max_shares-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  edit: |
    @@ -31,0 +32,1 @@
    +  max_shares           = 2
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/name:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -21,1 +21,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-logs"
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/disk/name-changed:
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
    @@ -26,1 +26,1 @@
    -  name                 = "disk-data"
    +  name                 = "renamed"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/disk/network_access_policy:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -21,6 +21,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "DenyAll"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/network_access_policy-removed:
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
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "DenyAll"
  edit: |
    @@ -26,7 +26,6 @@
    -  name                  = "disk-data"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  storage_account_type  = "Standard_LRS"
    -  create_option         = "Empty"
    -  disk_size_gb          = 64
    -  network_access_policy = "DenyAll"
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/network_access_policy-set:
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
    @@ -26,6 +26,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "DenyAll"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/on_demand_bursting_enabled-changed:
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
    +  name                       = "disk-data"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  storage_account_type       = "Premium_LRS"
    +  create_option              = "Empty"
    +  disk_size_gb               = 1024
    +  on_demand_bursting_enabled = true
  edit: |
    @@ -32,1 +32,1 @@
    -  on_demand_bursting_enabled = true
    +  on_demand_bursting_enabled = false
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/on_demand_bursting_enabled-removed:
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
    +  name                       = "disk-data"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  storage_account_type       = "Premium_LRS"
    +  create_option              = "Empty"
    +  disk_size_gb               = 1024
    +  on_demand_bursting_enabled = true
  edit: |
    @@ -26,7 +26,6 @@
    -  name                       = "disk-data"
    -  resource_group_name        = azurerm_resource_group.main.name
    -  location                   = azurerm_resource_group.main.location
    -  storage_account_type       = "Premium_LRS"
    -  create_option              = "Empty"
    -  disk_size_gb               = 1024
    -  on_demand_bursting_enabled = true
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Premium_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 1024
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/on_demand_bursting_enabled-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -26,1 +31,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 1024
  edit: |
    @@ -26,6 +26,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Premium_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 1024
    +  name                       = "disk-data"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  storage_account_type       = "Premium_LRS"
    +  create_option              = "Empty"
    +  disk_size_gb               = 1024
    +  on_demand_bursting_enabled = true
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/optimized_frequent_attach_enabled-removed:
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
    +  name                              = "disk-data"
    +  resource_group_name               = azurerm_resource_group.main.name
    +  location                          = azurerm_resource_group.main.location
    +  storage_account_type              = "Standard_LRS"
    +  create_option                     = "Empty"
    +  disk_size_gb                      = 64
    +  optimized_frequent_attach_enabled = true
  edit: |
    @@ -26,7 +26,6 @@
    -  name                              = "disk-data"
    -  resource_group_name               = azurerm_resource_group.main.name
    -  location                          = azurerm_resource_group.main.location
    -  storage_account_type              = "Standard_LRS"
    -  create_option                     = "Empty"
    -  disk_size_gb                      = 64
    -  optimized_frequent_attach_enabled = true
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/optimized_frequent_attach_enabled-set:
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
    @@ -26,6 +26,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                              = "disk-data"
    +  resource_group_name               = azurerm_resource_group.main.name
    +  location                          = azurerm_resource_group.main.location
    +  storage_account_type              = "Standard_LRS"
    +  create_option                     = "Empty"
    +  disk_size_gb                      = 64
    +  optimized_frequent_attach_enabled = true
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/os_type:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,0 +27,1 @@
    +  os_type              = "Linux"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/os_type-changed:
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
    @@ -26,0 +32,1 @@
    +  os_type              = "Linux"
  edit: |
    @@ -32,1 +32,1 @@
    -  os_type              = "Linux"
    +  os_type              = "Windows"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/os_type-removed:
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
    @@ -26,0 +32,1 @@
    +  os_type              = "Linux"
  edit: |
    @@ -32,1 +31,0 @@
    -  os_type              = "Linux"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/os_type-set:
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
    @@ -31,0 +32,1 @@
    +  os_type              = "Linux"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/performance_plus_enabled:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -26,1 +26,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 1024
  edit: |
    @@ -21,6 +21,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 1024
    +  name                     = "disk-data"
    +  resource_group_name      = azurerm_resource_group.main.name
    +  location                 = azurerm_resource_group.main.location
    +  storage_account_type     = "Standard_LRS"
    +  create_option            = "Empty"
    +  disk_size_gb             = 1024
    +  performance_plus_enabled = true
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [performance_plus_enabled]}
    azurerm_resource_group.main: no-op

single/disk/public_network_access_enabled:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -21,6 +21,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                          = "disk-data"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  storage_account_type          = "Standard_LRS"
    +  create_option                 = "Empty"
    +  disk_size_gb                  = 64
    +  public_network_access_enabled = false
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/public_network_access_enabled-removed:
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
    +  name                          = "disk-data"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  storage_account_type          = "Standard_LRS"
    +  create_option                 = "Empty"
    +  disk_size_gb                  = 64
    +  public_network_access_enabled = false
  edit: |
    @@ -26,7 +26,6 @@
    -  name                          = "disk-data"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  storage_account_type          = "Standard_LRS"
    -  create_option                 = "Empty"
    -  disk_size_gb                  = 64
    -  public_network_access_enabled = false
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/public_network_access_enabled-set:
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
    @@ -26,6 +26,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                          = "disk-data"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  storage_account_type          = "Standard_LRS"
    +  create_option                 = "Empty"
    +  disk_size_gb                  = 64
    +  public_network_access_enabled = false
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/resource_group_name-changed:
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
    @@ -27,1 +27,1 @@
    -  resource_group_name  = azurerm_resource_group.main.name
    +  resource_group_name  = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [resource_group_name]}
    azurerm_resource_group.main: no-op

single/disk/secure_vm_disk_encryption_set_id-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,10 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_managed_disk" "data" {
    +  name                             = "disk-data"
    +  resource_group_name              = azurerm_resource_group.main.name
    +  location                         = azurerm_resource_group.main.location
    +  storage_account_type             = "Standard_LRS"
    +  create_option                    = "FromImage"
    +  disk_size_gb                     = 64
    +  image_reference_id               = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  security_type                    = "ConfidentialVM_DiskEncryptedWithCustomerKey"
    +  secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -34,1 +34,1 @@
    -  secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [secure_vm_disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/disk/security_type-removed:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "FromImage"
    @@ -26,0 +32,2 @@
    +  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  security_type        = "ConfidentialVM_VMGuestStateOnlyEncryptedWithPlatformKey"
  edit: |
    @@ -33,1 +32,0 @@
    -  security_type        = "ConfidentialVM_VMGuestStateOnlyEncryptedWithPlatformKey"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [security_type]}
    azurerm_resource_group.main: no-op

single/disk/security_type-set:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "FromImage"
    @@ -26,0 +32,1 @@
    +  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
  edit: |
    @@ -32,0 +33,1 @@
    +  security_type        = "ConfidentialVM_VMGuestStateOnlyEncryptedWithPlatformKey"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [security_type]}
    azurerm_resource_group.main: no-op

single/disk/source_resource_id-changed:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "Copy"
    @@ -26,0 +32,1 @@
    +  source_resource_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/snapshots/one"
  edit: |
    @@ -32,1 +32,1 @@
    -  source_resource_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/snapshots/one"
    +  source_resource_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/snapshots/two"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [source_resource_id]}
    azurerm_resource_group.main: no-op

single/disk/source_uri-changed:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "Import"
    @@ -26,0 +32,2 @@
    +  storage_account_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Storage/storageAccounts/one"
    +  source_uri           = "https://one.blob.example.com/vhds/a.vhd"
  edit: |
    @@ -33,1 +33,1 @@
    -  source_uri           = "https://one.blob.example.com/vhds/a.vhd"
    +  source_uri           = "https://one.blob.example.com/vhds/b.vhd"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [source_uri]}
    azurerm_resource_group.main: no-op

single/disk/storage_account_id-changed:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "Import"
    @@ -26,0 +32,2 @@
    +  source_uri           = "https://one.blob.example.com/vhds/a.vhd"
    +  storage_account_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Storage/storageAccounts/one"
  edit: |
    @@ -33,1 +33,1 @@
    -  storage_account_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Storage/storageAccounts/one"
    +  storage_account_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Storage/storageAccounts/two"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [storage_account_id]}
    azurerm_resource_group.main: no-op

single/disk/storage_account_type:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -24,1 +24,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/tags:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,0 +27,1 @@
    +  tags                 = { environment = "prod" }
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/tags-changed:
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
    @@ -26,0 +32,1 @@
    +  tags                 = { team = "web" }
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                 = { team = "web" }
    +  tags                 = { team = "data" }
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/tags-removed:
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
    @@ -26,0 +32,1 @@
    +  tags                 = { team = "web" }
  edit: |
    @@ -32,1 +31,0 @@
    -  tags                 = { team = "web" }
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/tags-set:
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
    @@ -31,0 +32,1 @@
    +  tags                 = { team = "web" }
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/tier:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -24,1 +24,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -26,0 +27,1 @@
    +  tier                 = "P10"
  edit: |
    @@ -27,1 +27,1 @@
    -  tier                 = "P10"
    +  tier                 = "P30"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/tier-changed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -26,0 +32,1 @@
    +  tier                 = "P10"
  edit: |
    @@ -32,1 +32,1 @@
    -  tier                 = "P10"
    +  tier                 = "P20"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/tier-removed:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -26,0 +32,1 @@
    +  tier                 = "P10"
  edit: |
    @@ -32,1 +31,0 @@
    -  tier                 = "P10"
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_resource_group.main: no-op

single/disk/tier-set:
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
    @@ -24,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  edit: |
    @@ -31,0 +32,1 @@
    +  tier                 = "P10"
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

single/disk/trusted_launch_enabled-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,9 @@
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
    +  create_option          = "FromImage"
    +  disk_size_gb           = 64
    +  image_reference_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  trusted_launch_enabled = true
  edit: |
    @@ -26,8 +26,7 @@
    -  name                   = "disk-data"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  storage_account_type   = "Standard_LRS"
    -  create_option          = "FromImage"
    -  disk_size_gb           = 64
    -  image_reference_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    -  trusted_launch_enabled = true
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "FromImage"
    +  disk_size_gb         = 64
    +  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [trusted_launch_enabled]}
    azurerm_resource_group.main: no-op

single/disk/trusted_launch_enabled-set:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "FromImage"
    @@ -26,0 +32,1 @@
    +  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
  edit: |
    @@ -26,7 +26,8 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "FromImage"
    -  disk_size_gb         = 64
    -  image_reference_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  name                   = "disk-data"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  storage_account_type   = "Standard_LRS"
    +  create_option          = "FromImage"
    +  disk_size_gb           = 64
    +  image_reference_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  trusted_launch_enabled = true
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [trusted_launch_enabled]}
    azurerm_resource_group.main: no-op

single/disk/upload_size_bytes-changed:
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
    @@ -25,1 +30,1 @@
    -  create_option        = "Empty"
    +  create_option        = "Upload"
    @@ -26,0 +32,1 @@
    +  upload_size_bytes    = 21475885568
  edit: |
    @@ -32,1 +32,1 @@
    -  upload_size_bytes    = 21475885568
    +  upload_size_bytes    = 32213303808
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [upload_size_bytes]}
    azurerm_resource_group.main: no-op

single/disk/zone-changed:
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
    @@ -26,0 +32,1 @@
    +  zone                 = "1"
  edit: |
    @@ -32,1 +32,1 @@
    -  zone                 = "1"
    +  zone                 = "2"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_resource_group.main: no-op

single/disk/zone-removed:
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
    @@ -26,0 +32,1 @@
    +  zone                 = "1"
  edit: |
    @@ -32,1 +31,0 @@
    -  zone                 = "1"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_resource_group.main: no-op

single/disk/zone-set:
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
    @@ -31,0 +32,1 @@
    +  zone                 = "1"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_resource_group.main: no-op
