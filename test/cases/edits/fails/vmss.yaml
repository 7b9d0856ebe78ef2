fails/vmss/linux-single_placement_group-on:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  sku                    = "Standard_D2s_v5"
    +  instances              = 2
    +  admin_username         = "azureuser"
    +  single_placement_group = false
  edit: |
    @@ -32,1 +32,1 @@
    -  single_placement_group = false
    +  single_placement_group = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, fails: apply}
    azurerm_resource_group.main: no-op

fails/vmss/orchestrated-single_placement_group-on:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  single_placement_group      = false
  edit: |
    @@ -32,1 +32,1 @@
    -  single_placement_group      = false
    +  single_placement_group      = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: update, fails: apply}
    azurerm_resource_group.main: no-op

fails/vmss/windows-single_placement_group-on:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -26,7 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -  admin_password      = "Example-Passw0rd-1"
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  sku                    = "Standard_D2s_v5"
    +  instances              = 2
    +  admin_username         = "azureuser"
    +  admin_password         = "Example-Passw0rd-1"
    +  single_placement_group = false
  edit: |
    @@ -33,1 +33,1 @@
    -  single_placement_group = false
    +  single_placement_group = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, fails: apply}
