harmless/default/computed-disk-size-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -40,0 +41,1 @@
    +    disk_size_gb         = 128
  edit: |
    @@ -41,1 +40,0 @@
    -    disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/default/legacy-vmss-single_placement_group-omitted-to-true:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -26,4 +26,5 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  upgrade_policy_mode = "Manual"
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  upgrade_policy_mode    = "Manual"
    +  single_placement_group = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

harmless/default/linux-vm-disable_password_authentication-omitted-to-true:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                            = "vm-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  size                            = "Standard_D2s_v5"
    +  admin_username                  = "azureuser"
    +  network_interface_ids           = [azurerm_network_interface.main.id]
    +  disable_password_authentication = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/default/linux-vm-encryption_at_host_enabled-omitted-to-false:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                       = "vm-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  size                       = "Standard_D2s_v5"
    +  admin_username             = "azureuser"
    +  network_interface_ids      = [azurerm_network_interface.main.id]
    +  encryption_at_host_enabled = false
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/default/linux-vm-secure_boot_enabled-omitted-to-false:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  secure_boot_enabled   = false
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/default/linux-vmss-upgrade_mode-omitted-to-Manual:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Manual"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/default/linux-vmss-upgrade_mode-omitted-to-null:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = null
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/default/linux-vmss-zone_balance-omitted-to-false:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  zone_balance        = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/default/orchestrated-vmss-upgrade_mode-omitted-to-Manual:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode                = "Manual"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/default/upgrade_mode-manual-to-null:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Manual"
  edit: |
    @@ -33,1 +33,1 @@
    -  upgrade_mode        = "Manual"
    +  upgrade_mode        = null
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

harmless/default/windows-vm-custom_data-omitted-to-null:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  custom_data           = null
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

harmless/default/windows-vm-vtpm_enabled-omitted-to-false:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  vtpm_enabled          = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

harmless/default/windows-vmss-priority-omitted-to-Regular:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  priority            = "Regular"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op
