single/legacy-vm/availability_set_id:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/avail"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}

single/legacy-vm/delete_os_disk_on_termination:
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
    +  vm_size                       = "Standard_D2s_v5"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  delete_os_disk_on_termination = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/identity-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -66,0 +67,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/name:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-web"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [name]}

single/legacy-vm/os_profile.admin_password:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -61,1 +61,1 @@
    -    admin_password = "Example-Passw0rd-1"
    +    admin_password = "Example-Passw0rd-2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile.admin_username:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -60,1 +60,1 @@
    -    admin_username = "azureuser"
    +    admin_username = "ops"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile]}

single/legacy-vm/proximity_placement_group_id:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  vm_size                      = "Standard_D2s_v5"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/ppg"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vm/storage_data_disk-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "vm-app-data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -67,8 +66,0 @@
    -
    -  storage_data_disk {
    -    name              = "vm-app-data"
    -    lun               = 0
    -    create_option     = "Empty"
    -    disk_size_gb      = 64
    -    managed_disk_type = "Standard_LRS"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_image_reference.sku:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

single/legacy-vm/storage_image_reference.version:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -48,1 +48,1 @@
    -    version   = "latest"
    +    version   = "22.04.202401010"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_os_disk.disk_size_gb:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -55,0 +56,1 @@
    +    disk_size_gb      = 128
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.managed_disk_type:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -55,1 +55,1 @@
    -    managed_disk_type = "Standard_LRS"
    +    managed_disk_type = "Premium_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.name:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -52,1 +52,1 @@
    -    name              = "vm-app-os"
    +    name              = "vm-app-system"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/tags:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  tags                  = { environment = "prod" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/vm_size:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -41,1 +41,1 @@
    -  vm_size               = "Standard_D2s_v5"
    +  vm_size               = "Standard_D4s_v5"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update
