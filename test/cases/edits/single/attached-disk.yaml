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
