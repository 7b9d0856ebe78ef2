fails/legacy-vm/flag-applied:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  vm_size                       = "Standard_D2s_v5"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  delete_os_disk_on_termination = true
  edit: |
    @@ -48,1 +48,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

fails/legacy-vm/flag-cleared-with-the-replacement:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  vm_size                       = "Standard_D2s_v5"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  delete_os_disk_on_termination = true
  edit: |
    @@ -43,1 +43,1 @@
    -  delete_os_disk_on_termination = true
    +  delete_os_disk_on_termination = false
    @@ -48,1 +48,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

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

fails/legacy-vm/os-disk-renamed-too:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
    @@ -52,1 +52,1 @@
    -    name              = "vm-app-os"
    +    name              = "vm-app-os2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

fails/legacy-vm/over-its-data-disk:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  vm_size                       = "Standard_D2s_v5"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  delete_os_disk_on_termination = true
    @@ -66,0 +68,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    create_option     = "Empty"
    +    lun               = 0
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -48,1 +48,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference], fails: apply}
