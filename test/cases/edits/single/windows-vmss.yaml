single/windows-vmss/boot_diagnostics-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,2 @@
    +
    +  boot_diagnostics {}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/custom_data-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -33,1 +33,1 @@
    -  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/enable_automatic_updates:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -26,7 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -  admin_password      = "Example-Passw0rd-1"
    +  name                     = "vmss-app"
    +  resource_group_name      = azurerm_resource_group.main.name
    +  location                 = azurerm_resource_group.main.location
    +  sku                      = "Standard_D2s_v5"
    +  instances                = 2
    +  admin_username           = "azureuser"
    +  admin_password           = "Example-Passw0rd-1"
    +  enable_automatic_updates = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/name:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "vmss-web"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}

single/windows-vmss/network_interface.ip_configuration.subnet_id:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -53,1 +48,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/web"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.name:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -47,1 +47,1 @@
    -    name    = "primary"
    +    name    = "frontend"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}

single/windows-vmss/os_disk.caching:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -35,1 +35,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/overprovision:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  overprovision       = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/sku:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/source_image_reference.sku:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -42,1 +42,1 @@
    -    sku       = "2019-Datacenter"
    +    sku       = "2022-Datacenter"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/upgrade_mode-manual-to-automatic:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Manual"
  edit: |
    @@ -33,1 +33,1 @@
    -  upgrade_mode        = "Manual"
    +  upgrade_mode        = "Automatic"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}

single/windows-vmss/zones-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -33,1 +33,1 @@
    -  zones               = ["1", "2"]
    +  zones               = ["1"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
