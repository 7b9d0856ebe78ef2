single/attachment/caching:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: update

single/attachment/lun:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -75,1 +75,1 @@
    -  lun                = 0
    +  lun                = 1
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [lun]}

single/attachment/removed:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -71,7 +70,0 @@
    -
    -resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    -}
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: delete
