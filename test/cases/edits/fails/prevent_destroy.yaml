fails/prevent_destroy/added-with-the-edit:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "vmss-new"
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    prevent_destroy = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [name], fails: plan}
    azurerm_resource_group.main: no-op

fails/prevent_destroy/cascade:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
    @@ -70,1 +71,1 @@
    -}
    +  zone                 = azurerm_linux_virtual_machine.app.zone
    @@ -72,5 +73,3 @@
    -resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    +  lifecycle {
    +    prevent_destroy = true
    +  }
  edit: |
    @@ -44,1 +44,1 @@
    -  zone                  = "1"
    +  zone                  = "2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone], fails: plan}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

fails/prevent_destroy/count-lowered:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "vmss-app"
    +  count = 2
    +
    +  name                = "vmss-${count.index}"
    @@ -59,0 +62,4 @@
    +
    +  lifecycle {
    +    prevent_destroy = true
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 2
    +  count = 1
  expect:
    azurerm_linux_virtual_machine_scale_set.app[0]: no-op
    azurerm_linux_virtual_machine_scale_set.app[1]: {action: delete, fails: plan}
    azurerm_resource_group.main: no-op

fails/prevent_destroy/replace:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    prevent_destroy = true
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku], fails: plan}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
