single/windows-vm/additional_capabilities-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,2 @@
    +
    +  additional_capabilities {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/additional_capabilities-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -57,2 +56,0 @@
    -
    -  additional_capabilities {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/additional_capabilities-with-ultra-ssd-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/additional_capabilities-with-ultra-ssd-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -57,4 +56,0 @@
    -
    -  additional_capabilities {
    -    ultra_ssd_enabled = true
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/additional_capabilities.hibernation_enabled-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -59,1 +59,2 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled   = true
    +    hibernation_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/additional_capabilities.ultra_ssd_enabled-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/additional_capabilities.ultra_ssd_enabled-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -58,1 +58,3 @@
    -  additional_capabilities {}
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/additional_unattend_content-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  additional_unattend_content {
    +    content = "<AutoLogon/>"
    +    setting = "AutoLogon"
    +  }
  edit: |
    @@ -57,5 +56,0 @@
    -
    -  additional_unattend_content {
    -    content = "<AutoLogon/>"
    -    setting = "AutoLogon"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [additional_unattend_content, additional_unattend_content.content, additional_unattend_content.setting]}

single/windows-vm/additional_unattend_content.content-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  additional_unattend_content {
    +    content = "<AutoLogon/>"
    +    setting = "AutoLogon"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    content = "<AutoLogon/>"
    +    content = "<AutoLogon></AutoLogon>"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [additional_unattend_content.content]}

single/windows-vm/additional_unattend_content.setting-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  additional_unattend_content {
    +    content = "<AutoLogon/>"
    +    setting = "AutoLogon"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    setting = "AutoLogon"
    +    setting = "FirstLogonCommands"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [additional_unattend_content.setting]}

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

single/windows-vm/admin_username-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -42,1 +42,1 @@
    -  admin_username        = "azureuser"
    +  admin_username        = "ops"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [admin_username]}

single/windows-vm/allow_extension_operations-removed:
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
    @@ -38,8 +38,7 @@
    -  name                       = "vm-app"
    -  resource_group_name        = azurerm_resource_group.main.name
    -  location                   = azurerm_resource_group.main.location
    -  size                       = "Standard_D2s_v5"
    -  admin_username             = "azureuser"
    -  admin_password             = "Example-Passw0rd-1"
    -  network_interface_ids      = [azurerm_network_interface.main.id]
    -  allow_extension_operations = false
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  admin_password        = "Example-Passw0rd-1"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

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

single/windows-vm/automatic_updates_enabled-removed:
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
    +  name                      = "vm-app"
    +  resource_group_name       = azurerm_resource_group.main.name
    +  location                  = azurerm_resource_group.main.location
    +  size                      = "Standard_D2s_v5"
    +  admin_username            = "azureuser"
    +  admin_password            = "Example-Passw0rd-1"
    +  network_interface_ids     = [azurerm_network_interface.main.id]
    +  automatic_updates_enabled = false
  edit: |
    @@ -38,8 +38,7 @@
    -  name                      = "vm-app"
    -  resource_group_name       = azurerm_resource_group.main.name
    -  location                  = azurerm_resource_group.main.location
    -  size                      = "Standard_D2s_v5"
    -  admin_username            = "azureuser"
    -  admin_password            = "Example-Passw0rd-1"
    -  network_interface_ids     = [azurerm_network_interface.main.id]
    -  automatic_updates_enabled = false
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  admin_password        = "Example-Passw0rd-1"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/availability_set_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  edit: |
    @@ -45,1 +45,1 @@
    -  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}

single/windows-vm/boot_diagnostics-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,2 @@
    +
    +  boot_diagnostics {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/boot_diagnostics-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -57,2 +56,0 @@
    -
    -  boot_diagnostics {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/boot_diagnostics.storage_account_uri-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -58,3 +58,1 @@
    -  boot_diagnostics {
    -    storage_account_uri = "https://one.blob.example.com/"
    -  }
    +  boot_diagnostics {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/boot_diagnostics.storage_account_uri-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -58,1 +58,3 @@
    -  boot_diagnostics {}
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/bypass_platform_safety_checks_on_user_schedule_enabled-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  patch_mode            = "AutomaticByPlatform"
  edit: |
    @@ -38,8 +38,9 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  admin_password        = "Example-Passw0rd-1"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    -  patch_mode            = "AutomaticByPlatform"
    +  name                                                   = "vm-app"
    +  resource_group_name                                    = azurerm_resource_group.main.name
    +  location                                               = azurerm_resource_group.main.location
    +  size                                                   = "Standard_D2s_v5"
    +  admin_username                                         = "azureuser"
    +  admin_password                                         = "Example-Passw0rd-1"
    +  network_interface_ids                                  = [azurerm_network_interface.main.id]
    +  patch_mode                                             = "AutomaticByPlatform"
    +  bypass_platform_safety_checks_on_user_schedule_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/capacity_reservation_group_id-changed:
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
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  size                          = "Standard_D2s_v5"
    +  admin_username                = "azureuser"
    +  admin_password                = "Example-Passw0rd-1"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -45,1 +45,1 @@
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/capacity_reservation_group_id-removed:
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
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  size                          = "Standard_D2s_v5"
    +  admin_username                = "azureuser"
    +  admin_password                = "Example-Passw0rd-1"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -38,8 +38,7 @@
    -  name                          = "vm-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  size                          = "Standard_D2s_v5"
    -  admin_username                = "azureuser"
    -  admin_password                = "Example-Passw0rd-1"
    -  network_interface_ids         = [azurerm_network_interface.main.id]
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  admin_password        = "Example-Passw0rd-1"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/computer_name-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  computer_name         = "one"
  edit: |
    @@ -45,1 +44,0 @@
    -  computer_name         = "one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/custom_data-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  custom_data           = base64encode("one")
  edit: |
    @@ -45,1 +45,1 @@
    -  custom_data           = base64encode("one")
    +  custom_data           = base64encode("two")
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [custom_data]}

single/windows-vm/custom_data-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  custom_data           = base64encode("one")
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [custom_data]}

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

single/windows-vm/dedicated_host_group_id-changed:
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
    +  name                    = "vm-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  size                    = "Standard_D2s_v5"
    +  admin_username          = "azureuser"
    +  admin_password          = "Example-Passw0rd-1"
    +  network_interface_ids   = [azurerm_network_interface.main.id]
    +  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  edit: |
    @@ -45,1 +45,1 @@
    -  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
    +  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/dedicated_host_id-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/group/hosts/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/disk_controller_type-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  disk_controller_type  = "SCSI"
  edit: |
    @@ -45,1 +44,0 @@
    -  disk_controller_type  = "SCSI"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/edge_zone-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  edge_zone             = "one"
  edit: |
    @@ -45,1 +45,1 @@
    -  edge_zone             = "one"
    +  edge_zone             = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [edge_zone]}

single/windows-vm/edge_zone-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  edge_zone             = "one"
  edit: |
    @@ -45,1 +44,0 @@
    -  edge_zone             = "one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [edge_zone]}

single/windows-vm/enable_automatic_updates-set:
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
    +  name                     = "vm-app"
    +  resource_group_name      = azurerm_resource_group.main.name
    +  location                 = azurerm_resource_group.main.location
    +  size                     = "Standard_D2s_v5"
    +  admin_username           = "azureuser"
    +  admin_password           = "Example-Passw0rd-1"
    +  network_interface_ids    = [azurerm_network_interface.main.id]
    +  enable_automatic_updates = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [enable_automatic_updates]}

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

single/windows-vm/encryption_at_host_enabled-changed:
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
    +  encryption_at_host_enabled = true
  edit: |
    @@ -45,1 +45,1 @@
    -  encryption_at_host_enabled = true
    +  encryption_at_host_enabled = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/eviction_policy-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,2 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
  edit: |
    @@ -46,1 +46,1 @@
    -  eviction_policy       = "Deallocate"
    +  eviction_policy       = "Delete"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [eviction_policy]}

single/windows-vm/extensions_time_budget-removed:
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
    +  name                   = "vm-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  size                   = "Standard_D2s_v5"
    +  admin_username         = "azureuser"
    +  admin_password         = "Example-Passw0rd-1"
    +  network_interface_ids  = [azurerm_network_interface.main.id]
    +  extensions_time_budget = "PT30M"
  edit: |
    @@ -38,8 +38,7 @@
    -  name                   = "vm-app"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  size                   = "Standard_D2s_v5"
    -  admin_username         = "azureuser"
    -  admin_password         = "Example-Passw0rd-1"
    -  network_interface_ids  = [azurerm_network_interface.main.id]
    -  extensions_time_budget = "PT30M"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  admin_password        = "Example-Passw0rd-1"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/extensions_time_budget-set:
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
    +  name                   = "vm-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  size                   = "Standard_D2s_v5"
    +  admin_username         = "azureuser"
    +  admin_password         = "Example-Passw0rd-1"
    +  network_interface_ids  = [azurerm_network_interface.main.id]
    +  extensions_time_budget = "PT30M"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/gallery_application-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -57,4 +56,0 @@
    -
    -  gallery_application {
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/gallery_application.automatic_upgrade_enabled-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  gallery_application {
    +    version_id                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    automatic_upgrade_enabled = true
    +  }
  edit: |
    @@ -59,2 +59,1 @@
    -    version_id                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -    automatic_upgrade_enabled = true
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/gallery_application.configuration_blob_uri-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  gallery_application {
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    configuration_blob_uri = "https://one.blob.example.com/"
    +    configuration_blob_uri = "https://two.blob.example.com/"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/gallery_application.order-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -59,0 +60,1 @@
    +    order      = 1
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/gallery_application.tag-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    tag        = "one"
    +  }
  edit: |
    @@ -60,1 +59,0 @@
    -    tag        = "one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/gallery_application.treat_failure_as_deployment_failure_enabled-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -59,1 +59,2 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id                                  = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    treat_failure_as_deployment_failure_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/gallery_application.version_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/hotpatching_enabled-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  patch_mode            = "AutomaticByPlatform"
    @@ -54,1 +55,1 @@
    -    sku       = "2019-Datacenter"
    +    sku       = "2022-datacenter-azure-edition-core"
  edit: |
    @@ -45,0 +46,1 @@
    +  hotpatching_enabled   = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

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

single/windows-vm/identity-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -57,4 +56,0 @@
    -
    -  identity {
    -    type = "SystemAssigned"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/identity.identity_ids-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one", "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/two"]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/identity.type-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    type         = "UserAssigned"
    +    type         = "SystemAssigned, UserAssigned"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/image-reference-to-id:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -50,7 +50,0 @@
    -
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [source_image_id, source_image_reference, source_image_reference.offer, source_image_reference.publisher, source_image_reference.sku, source_image_reference.version]}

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

single/windows-vm/license_type-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  license_type          = "Windows_Server"
  edit: |
    @@ -45,1 +45,1 @@
    -  license_type          = "Windows_Server"
    +  license_type          = "Windows_Client"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/license_type-none-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  license_type          = "None"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/location-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -40,1 +40,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = "northeurope"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [location]}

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

single/windows-vm/max_bid_price-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,3 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
    +  max_bid_price         = 0.5
  edit: |
    @@ -47,1 +47,1 @@
    -  max_bid_price         = 0.5
    +  max_bid_price         = 0.6
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/max_bid_price-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,3 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
    +  max_bid_price         = 0.5
  edit: |
    @@ -47,1 +46,0 @@
    -  max_bid_price         = 0.5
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

single/windows-vm/name-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "renamed"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [name]}

single/windows-vm/network_interface_ids-order-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,1 +44,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main.id, "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkInterfaces/one"]
  edit: |
    @@ -44,1 +44,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id, "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkInterfaces/one"]
    +  network_interface_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkInterfaces/one", azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/os_disk.caching-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -47,1 +47,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/os_disk.diff_disk_settings-added:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -47,1 +47,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  edit: |
    @@ -48,0 +49,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option, os_disk.diff_disk_settings.placement]}

single/windows-vm/os_disk.diff_disk_settings-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -47,1 +47,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -48,0 +49,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -49,4 +48,0 @@
    -
    -    diff_disk_settings {
    -      option = "Local"
    -    }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option]}

single/windows-vm/os_disk.diff_disk_settings.placement-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -47,1 +47,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -48,0 +49,5 @@
    +
    +    diff_disk_settings {
    +      option    = "Local"
    +      placement = "ResourceDisk"
    +    }
  edit: |
    @@ -51,2 +51,1 @@
    -      option    = "Local"
    -      placement = "ResourceDisk"
    +      option = "Local"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}

single/windows-vm/os_disk.diff_disk_settings.placement-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -47,1 +47,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -48,0 +49,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -51,1 +51,2 @@
    -      option = "Local"
    +      option    = "Local"
    +      placement = "ResourceDisk"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}

single/windows-vm/os_disk.disk_encryption_set_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -47,2 +47,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -49,1 +49,1 @@
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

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

single/windows-vm/os_disk.disk_size_gb-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -48,0 +49,1 @@
    +    disk_size_gb         = 200
  edit: |
    @@ -49,1 +48,0 @@
    -    disk_size_gb         = 200
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/os_disk.disk_size_gb-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -48,0 +49,1 @@
    +    disk_size_gb         = 200
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/os_disk.name-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -48,0 +49,1 @@
    +    name                 = "one"
  edit: |
    @@ -49,1 +48,0 @@
    -    name                 = "one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/os_disk.secure_vm_disk_encryption_set_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -47,2 +49,4 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -52,1 +52,1 @@
    -    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}

single/windows-vm/os_disk.secure_vm_disk_encryption_set_id-set:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -47,2 +49,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "DiskWithVMGuestState"
  edit: |
    @@ -49,3 +49,4 @@
    -    caching                  = "ReadWrite"
    -    storage_account_type     = "Standard_LRS"
    -    security_encryption_type = "DiskWithVMGuestState"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}

single/windows-vm/os_disk.security_encryption_type-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -47,2 +49,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  edit: |
    @@ -51,1 +51,1 @@
    -    security_encryption_type = "VMGuestStateOnly"
    +    security_encryption_type = "DiskWithVMGuestState"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}

single/windows-vm/os_disk.security_encryption_type-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -47,2 +49,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  edit: |
    @@ -49,3 +49,2 @@
    -    caching                  = "ReadWrite"
    -    storage_account_type     = "Standard_LRS"
    -    security_encryption_type = "VMGuestStateOnly"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}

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

single/windows-vm/os_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -47,2 +47,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  edit: |
    @@ -47,3 +47,2 @@
    -    caching                   = "ReadWrite"
    -    storage_account_type      = "Standard_LRS"
    -    write_accelerator_enabled = true
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/os_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -47,2 +47,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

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

single/windows-vm/os_image_notification.timeout-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  os_image_notification {
    +    timeout = "PT15M"
    +  }
  edit: |
    @@ -58,3 +58,1 @@
    -  os_image_notification {
    -    timeout = "PT15M"
    -  }
    +  os_image_notification {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/os_managed_disk_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -36,0 +37,20 @@
    +resource "azurerm_managed_disk" "one" {
    +  name                 = "one"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +  os_type              = "Windows"
    +}
    +
    +resource "azurerm_managed_disk" "two" {
    +  name                 = "two"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +  os_type              = "Windows"
    +}
    +
    @@ -42,2 +61,0 @@
    -  admin_username        = "azureuser"
    -  admin_password        = "Example-Passw0rd-1"
    @@ -44,0 +63,1 @@
    +  os_managed_disk_id    = azurerm_managed_disk.one.id
    @@ -47,2 +66,1 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching = "ReadWrite"
    @@ -50,7 +67,0 @@
    -
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
  edit: |
    @@ -63,1 +63,1 @@
    -  os_managed_disk_id    = azurerm_managed_disk.one.id
    +  os_managed_disk_id    = azurerm_managed_disk.two.id
  expect:
    azurerm_managed_disk.one: no-op
    azurerm_managed_disk.two: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_managed_disk_id]}

single/windows-vm/patch_assessment_mode-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  patch_assessment_mode = "AutomaticByPlatform"
  edit: |
    @@ -45,1 +45,1 @@
    -  patch_assessment_mode = "AutomaticByPlatform"
    +  patch_assessment_mode = "ImageDefault"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/patch_mode-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  patch_mode            = "AutomaticByPlatform"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/plan-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}

single/windows-vm/plan-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -57,6 +56,0 @@
    -
    -  plan {
    -    name      = "one"
    -    product   = "one"
    -    publisher = "one"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}

single/windows-vm/plan.name-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    name      = "one"
    +    name      = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [plan.name]}

single/windows-vm/plan.product-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    product   = "one"
    +    product   = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [plan.product]}

single/windows-vm/plan.publisher-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -61,1 +61,1 @@
    -    publisher = "one"
    +    publisher = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [plan.publisher]}

single/windows-vm/platform_fault_domain-removed:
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
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
    +  platform_fault_domain        = 0
  edit: |
    @@ -46,1 +45,0 @@
    -  platform_fault_domain        = 0
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [platform_fault_domain]}

single/windows-vm/priority-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  priority              = "Regular"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/priority-to-spot:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,2 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [eviction_policy, priority]}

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

single/windows-vm/provision_vm_agent-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  provision_vm_agent    = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [provision_vm_agent]}

single/windows-vm/proximity_placement_group_id-changed:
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
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -45,1 +45,1 @@
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/proximity_placement_group_id-set:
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
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/reboot_setting-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,2 @@
    +  patch_mode            = "AutomaticByPlatform"
    +  reboot_setting        = "Never"
  edit: |
    @@ -46,1 +46,1 @@
    -  reboot_setting        = "Never"
    +  reboot_setting        = "Always"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/resource_group_name-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -39,1 +39,1 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    +  resource_group_name   = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [resource_group_name]}

single/windows-vm/secret-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,9 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      store = "My"
    +    }
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/secret.certificate.store-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,9 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      store = "My"
    +    }
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -      store = "My"
    +      store = "Root"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/secret.certificate.url-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,9 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      store = "My"
    +    }
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -      url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      url   = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/secret.key_vault_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,9 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      store = "My"
    +    }
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/secure_boot_enabled-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  secure_boot_enabled   = true
  edit: |
    @@ -45,1 +44,0 @@
    -  secure_boot_enabled   = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [secure_boot_enabled]}

single/windows-vm/secure_boot_enabled-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  secure_boot_enabled   = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [secure_boot_enabled]}

single/windows-vm/size-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: restart}

single/windows-vm/size-series-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_E2s_v5"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate}

single/windows-vm/source_image_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -50,7 +50,0 @@
    -
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
  edit: |
    @@ -45,1 +45,1 @@
    -  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [source_image_id]}

single/windows-vm/source_image_reference.offer-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -53,1 +53,1 @@
    -    offer     = "WindowsServer"
    +    offer     = "other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.offer]}

single/windows-vm/source_image_reference.publisher-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -52,1 +52,1 @@
    -    publisher = "MicrosoftWindowsServer"
    +    publisher = "Other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.publisher]}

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

single/windows-vm/source_image_reference.sku-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -54,1 +54,1 @@
    -    sku       = "2019-Datacenter"
    +    sku       = "other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}

single/windows-vm/source_image_reference.version-changed:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -55,1 +55,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.version]}

single/windows-vm/tags-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  tags                  = { team = "web" }
  edit: |
    @@ -45,1 +44,0 @@
    -  tags                  = { team = "web" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/tags-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  tags                  = { team = "web" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/termination_notification-added:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -56,0 +57,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/termination_notification-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -57,4 +56,0 @@
    -
    -  termination_notification {
    -    enabled = true
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

single/windows-vm/termination_notification.enabled-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/termination_notification.timeout-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    timeout = "PT10M"
    +    timeout = "PT15M"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/termination_notification.timeout-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -60,1 +59,0 @@
    -    timeout = "PT10M"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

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

single/windows-vm/timezone-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  timezone              = "UTC"
  edit: |
    @@ -45,1 +45,1 @@
    -  timezone              = "UTC"
    +  timezone              = "GMT Standard Time"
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

single/windows-vm/user_data-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  user_data             = base64encode("one")
  edit: |
    @@ -45,1 +44,0 @@
    -  user_data             = base64encode("one")
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/user_data-set:
  provider: 4.74.0
  base: windows-vm
  edit: |
    @@ -44,0 +45,1 @@
    +  user_data             = base64encode("one")
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/virtual_machine_scale_set_id-set:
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
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/vm_agent_platform_updates_enabled-set:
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
    +  name                              = "vm-app"
    +  resource_group_name               = azurerm_resource_group.main.name
    +  location                          = azurerm_resource_group.main.location
    +  size                              = "Standard_D2s_v5"
    +  admin_username                    = "azureuser"
    +  admin_password                    = "Example-Passw0rd-1"
    +  network_interface_ids             = [azurerm_network_interface.main.id]
    +  vm_agent_platform_updates_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

single/windows-vm/vtpm_enabled-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  vtpm_enabled          = true
  edit: |
    @@ -45,1 +45,1 @@
    -  vtpm_enabled          = true
    +  vtpm_enabled          = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [vtpm_enabled]}

single/windows-vm/vtpm_enabled-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  vtpm_enabled          = true
  edit: |
    @@ -45,1 +44,0 @@
    -  vtpm_enabled          = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [vtpm_enabled]}

single/windows-vm/winrm_listener-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  winrm_listener {
    +    protocol = "Http"
    +  }
  edit: |
    @@ -57,4 +56,0 @@
    -
    -  winrm_listener {
    -    protocol = "Http"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [winrm_listener]}

single/windows-vm/winrm_listener.certificate_url-removed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,5 @@
    +
    +  winrm_listener {
    +    protocol        = "Https"
    +    certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +  }
  edit: |
    @@ -59,2 +59,1 @@
    -    protocol        = "Https"
    -    certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    protocol = "Https"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [winrm_listener]}

single/windows-vm/winrm_listener.protocol-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  winrm_listener {
    +    protocol = "Http"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    protocol = "Http"
    +    protocol = "Https"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [winrm_listener]}

single/windows-vm/zone-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  zone                  = "1"
  edit: |
    @@ -45,1 +45,1 @@
    -  zone                  = "1"
    +  zone                  = "2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [zone]}
