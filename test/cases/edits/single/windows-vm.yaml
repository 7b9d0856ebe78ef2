single/windows-vm/admin_password:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -43,1 +43,1 @@
    -  admin_password        = "Example-Passw0rd-1"
    +  admin_password        = "Example-Passw0rd-2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [admin_password]}

single/windows-vm/automatic_updates_enabled:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -38,7 +38,9 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  admin_password        = "Example-Passw0rd-1"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                      = "vm-app"
    +  resource_group_name       = azurerm_resource_group.main.name
    +  location                  = azurerm_resource_group.main.location
    +  size                      = "Standard_D2s_v5"
    +  admin_username            = "azureuser"
    +  admin_password            = "Example-Passw0rd-1"
    +  network_interface_ids     = [azurerm_network_interface.main.id]
    +  patch_mode                = "AutomaticByPlatform"
    +  automatic_updates_enabled = true
  edit: |
    @@ -46,1 +46,1 @@
    -  automatic_updates_enabled = true
    +  automatic_updates_enabled = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [automatic_updates_enabled]}

single/windows-vm/dedicated_host_group_id:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -38,7 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  admin_password        = "Example-Passw0rd-1"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                    = "vm-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  size                    = "Standard_D2s_v5"
    +  admin_username          = "azureuser"
    +  admin_password          = "Example-Passw0rd-1"
    +  network_interface_ids   = [azurerm_network_interface.main.id]
    +  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/hosts"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/encryption_at_host_enabled:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -38,7 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  admin_password        = "Example-Passw0rd-1"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                       = "vm-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  size                       = "Standard_D2s_v5"
    +  admin_username             = "azureuser"
    +  admin_password             = "Example-Passw0rd-1"
    +  network_interface_ids      = [azurerm_network_interface.main.id]
    +  encryption_at_host_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/identity-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/license_type:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  license_type          = "Windows_Server"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/max_bid_price:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,3 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
    +  max_bid_price         = 0.2
  edit: |
    @@ -47,1 +47,1 @@
    -  max_bid_price         = 0.2
    +  max_bid_price         = 0.5
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/name:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-web"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [name]}

single/windows-vm/os_disk.disk_size_gb-grown:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -48,0 +49,1 @@
    +    disk_size_gb         = 128
  edit: |
    @@ -49,1 +49,1 @@
    -    disk_size_gb         = 128
    +    disk_size_gb         = 256
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/os_disk.storage_account_type:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -48,1 +48,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.storage_account_type]}

single/windows-vm/os_image_notification-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,2 @@
    +
    +  os_image_notification {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/provision_vm_agent:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -38,7 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  admin_password        = "Example-Passw0rd-1"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                       = "vm-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  size                       = "Standard_D2s_v5"
    +  admin_username             = "azureuser"
    +  admin_password             = "Example-Passw0rd-1"
    +  network_interface_ids      = [azurerm_network_interface.main.id]
    +  allow_extension_operations = false
  edit: |
    @@ -45,0 +46,1 @@
    +  provision_vm_agent         = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [provision_vm_agent]}

single/windows-vm/source_image_reference.sku:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -54,1 +54,1 @@
    -    sku       = "2019-Datacenter"
    +    sku       = "2022-Datacenter"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}

single/windows-vm/timezone:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  timezone              = "W. Europe Standard Time"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [timezone]}

single/windows-vm/user_data-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  user_data             = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -45,1 +45,1 @@
    -  user_data             = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  user_data             = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update
