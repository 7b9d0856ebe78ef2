fails/legacy-vm/flag-set-with-the-replacement:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  delete_os_disk_on_termination = true
    +  vm_size                       = "Standard_D2s_v5"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    @@ -47,1 +48,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference], fails: apply}
