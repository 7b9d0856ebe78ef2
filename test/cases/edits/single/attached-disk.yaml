single/attached-disk/disk_encryption_set_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,17 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                   = "disk-data"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  storage_account_type   = "Standard_LRS"
    +  create_option          = "Empty"
    +  disk_size_gb           = 64
    +  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "None"
    +}
  edit: |
    @@ -70,1 +70,1 @@
    -  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_encryption_set_id-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -64,6 +64,7 @@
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
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_iops_read_write-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -69,0 +70,2 @@
    +  zone                 = "1"
    +  disk_iops_read_write = 500
    @@ -76,1 +78,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -71,1 +71,1 @@
    -  disk_iops_read_write = 500
    +  disk_iops_read_write = 600
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_iops_read_write-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -69,0 +70,2 @@
    +  zone                 = "1"
    +  disk_iops_read_write = 500
    @@ -76,1 +78,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -71,1 +70,0 @@
    -  disk_iops_read_write = 500
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_iops_read_write-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -69,0 +70,1 @@
    +  zone                 = "1"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,0 +71,1 @@
    +  disk_iops_read_write = 500
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_mbps_read_write-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -69,0 +70,2 @@
    +  zone                 = "1"
    +  disk_mbps_read_write = 50
    @@ -76,1 +78,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -71,1 +71,1 @@
    -  disk_mbps_read_write = 50
    +  disk_mbps_read_write = 60
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_mbps_read_write-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -69,0 +70,2 @@
    +  zone                 = "1"
    +  disk_mbps_read_write = 50
    @@ -76,1 +78,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -71,1 +70,0 @@
    -  disk_mbps_read_write = 50
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_mbps_read_write-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -69,0 +70,1 @@
    +  zone                 = "1"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,0 +71,1 @@
    +  disk_mbps_read_write = 50
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-above-4-tib-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 4096
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 4096
    +  disk_size_gb         = 8192
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-grown:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-past-4-tib:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 2048
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 2048
    +  disk_size_gb         = 8192
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,1 +68,0 @@
    -  disk_size_gb         = 64
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-shared-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -69,0 +70,1 @@
    +  max_shares           = 2
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-to-4-tib-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 4095
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 4095
    +  disk_size_gb         = 4096
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-ultra-past-4-tib-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "UltraSSD_LRS"
    @@ -69,0 +70,1 @@
    +  zone                 = "1"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 5000
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/disk_size_gb-with-os-type-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,0 +70,1 @@
    +  os_type              = "Linux"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/max_shares-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -69,0 +70,1 @@
    +  max_shares           = 2
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +70,1 @@
    -  max_shares           = 2
    +  max_shares           = 3
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/max_shares-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -69,0 +70,1 @@
    +  max_shares           = 2
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +69,0 @@
    -  max_shares           = 2
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/max_shares-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,0 +70,1 @@
    +  max_shares           = 2
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/name:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -64,1 +64,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-logs"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [managed_disk_id]}

single/attached-disk/network_access_policy-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,17 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "DenyAll"
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "None"
    +}
  edit: |
    @@ -64,7 +64,6 @@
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
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/network_access_policy-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -64,6 +64,7 @@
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
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/on_demand_bursting_enabled-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,17 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                       = "disk-data"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  storage_account_type       = "Premium_LRS"
    +  create_option              = "Empty"
    +  disk_size_gb               = 1024
    +  on_demand_bursting_enabled = true
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "None"
    +}
  edit: |
    @@ -70,1 +70,1 @@
    -  on_demand_bursting_enabled = true
    +  on_demand_bursting_enabled = false
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/on_demand_bursting_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,17 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                       = "disk-data"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  storage_account_type       = "Premium_LRS"
    +  create_option              = "Empty"
    +  disk_size_gb               = 1024
    +  on_demand_bursting_enabled = true
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "None"
    +}
  edit: |
    @@ -64,7 +64,6 @@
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
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/on_demand_bursting_enabled-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -69,1 +69,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 1024
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -64,6 +64,7 @@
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
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/optimized_frequent_attach_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,17 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                              = "disk-data"
    +  resource_group_name               = azurerm_resource_group.main.name
    +  location                          = azurerm_resource_group.main.location
    +  storage_account_type              = "Standard_LRS"
    +  create_option                     = "Empty"
    +  disk_size_gb                      = 64
    +  optimized_frequent_attach_enabled = true
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "None"
    +}
  edit: |
    @@ -64,7 +64,6 @@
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
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/optimized_frequent_attach_enabled-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -64,6 +64,7 @@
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
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/os_type-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,0 +70,1 @@
    +  os_type              = "Linux"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +70,1 @@
    -  os_type              = "Linux"
    +  os_type              = "Windows"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/os_type-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,0 +70,1 @@
    +  os_type              = "Linux"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +69,0 @@
    -  os_type              = "Linux"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/os_type-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,0 +70,1 @@
    +  os_type              = "Linux"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/public_network_access_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,17 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                          = "disk-data"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  storage_account_type          = "Standard_LRS"
    +  create_option                 = "Empty"
    +  disk_size_gb                  = 64
    +  public_network_access_enabled = false
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "None"
    +}
  edit: |
    @@ -64,7 +64,6 @@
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
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/public_network_access_enabled-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -64,6 +64,7 @@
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
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/storage_account_type:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/storage_account_type-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Premium_LRS"
    +  storage_account_type = "StandardSSD_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/storage_account_type-inline-on-legacy-vm:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -36,0 +37,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -66,0 +76,8 @@
    +
    +  storage_data_disk {
    +    name            = azurerm_managed_disk.data.name
    +    managed_disk_id = azurerm_managed_disk.data.id
    +    create_option   = "Attach"
    +    lun             = 0
    +    disk_size_gb    = 64
    +  }
  edit: |
    @@ -41,1 +41,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: no-op, disruption: deallocate}

single/attached-disk/storage_account_type-on-virtual_machine:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -67,0 +68,16 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "ReadWrite"
    +}
  edit: |
    @@ -73,1 +73,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/storage_account_type-on-windows_virtual_machine:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -57,0 +58,16 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_windows_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "ReadWrite"
    +}
  edit: |
    @@ -63,1 +63,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op
    azurerm_windows_virtual_machine.app: {action: no-op, disruption: deallocate}

single/attached-disk/tags:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -69,0 +70,1 @@
    +  tags                 = { environment = "prod" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/tier-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -69,0 +70,1 @@
    +  tier                 = "P10"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +70,1 @@
    -  tier                 = "P10"
    +  tier                 = "P20"
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/tier-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -69,0 +70,1 @@
    +  tier                 = "P10"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +69,0 @@
    -  tier                 = "P10"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/tier-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,0 +70,1 @@
    +  tier                 = "P10"
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attached-disk/zone-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,0 +70,1 @@
    +  zone                 = "1"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +70,1 @@
    -  zone                 = "1"
    +  zone                 = "2"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [managed_disk_id]}

single/attached-disk/zone-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -69,0 +70,1 @@
    +  zone                 = "1"
    @@ -76,1 +77,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -70,1 +69,0 @@
    -  zone                 = "1"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [managed_disk_id]}

single/attached-disk/zone-set:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  edit: |
    @@ -69,0 +70,1 @@
    +  zone                 = "1"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [managed_disk_id]}
