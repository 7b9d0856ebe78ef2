single/linux-vm/additional_capabilities-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,2 @@
    +
    +  additional_capabilities {}
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -61,2 +60,0 @@
    -
    -  additional_capabilities {}
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities-with-ultra-ssd-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities-with-ultra-ssd-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -61,4 +60,0 @@
    -
    -  additional_capabilities {
    -    ultra_ssd_enabled = true
    -  }
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities.hibernation_enabled:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  additional_capabilities {
    +    hibernation_enabled = false
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    hibernation_enabled = false
    +    hibernation_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities.hibernation_enabled-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled   = true
    +    hibernation_enabled = true
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    hibernation_enabled = true
    +    hibernation_enabled = false
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities.hibernation_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled   = true
    +    hibernation_enabled = true
    +  }
  edit: |
    @@ -63,2 +63,1 @@
    -    ultra_ssd_enabled   = true
    -    hibernation_enabled = true
    +    ultra_ssd_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities.hibernation_enabled-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -63,1 +63,2 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled   = true
    +    hibernation_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities.ultra_ssd_enabled-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled = false
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities.ultra_ssd_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -62,3 +62,1 @@
    -  additional_capabilities {
    -    ultra_ssd_enabled = true
    -  }
    +  additional_capabilities {}
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/additional_capabilities.ultra_ssd_enabled-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -62,1 +62,3 @@
    -  additional_capabilities {}
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/admin_password-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,8 @@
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
    +  disable_password_authentication = false
    +  admin_password                  = "Example-Passw0rd-1"
  edit: |
    @@ -45,1 +45,1 @@
    -  admin_password                  = "Example-Passw0rd-1"
    +  admin_password                  = "Example-Passw0rd-2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_password]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/admin_ssh_key-second-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -49,0 +50,5 @@
    +  admin_ssh_key {
    +    username   = "azureuser"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1x"
    +  }
    +
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_ssh_key]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/admin_ssh_key.public_key-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -47,1 +47,1 @@
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1x"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_ssh_key]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/admin_ssh_key.username-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -46,1 +46,1 @@
    -    username   = "azureuser"
    +    username   = "ops"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_ssh_key]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/admin_username:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -42,1 +42,1 @@
    -  admin_username        = "azureuser"
    +  admin_username        = "ops"
    @@ -46,1 +46,1 @@
    -    username   = "azureuser"
    +    username   = "ops"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_ssh_key, admin_username]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/allow_extension_operations-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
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
    +  allow_extension_operations = false
  edit: |
    @@ -44,1 +44,1 @@
    -  allow_extension_operations = false
    +  allow_extension_operations = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/allow_extension_operations-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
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
    +  allow_extension_operations = false
  edit: |
    @@ -38,7 +38,6 @@
    -  name                       = "vm-app"
    -  resource_group_name        = azurerm_resource_group.main.name
    -  location                   = azurerm_resource_group.main.location
    -  size                       = "Standard_D2s_v5"
    -  admin_username             = "azureuser"
    -  network_interface_ids      = [azurerm_network_interface.main.id]
    -  allow_extension_operations = false
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/allow_extension_operations-set:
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
    +  allow_extension_operations = false
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/availability_set_id:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/avail"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/availability_set_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  edit: |
    @@ -44,1 +44,1 @@
    -  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/availability_set_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  edit: |
    @@ -44,1 +43,0 @@
    -  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/availability_set_id-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/boot_diagnostics-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,2 @@
    +
    +  boot_diagnostics {}
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/boot_diagnostics-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -61,2 +60,0 @@
    -
    -  boot_diagnostics {}
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/boot_diagnostics.storage_account_uri-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    storage_account_uri = "https://one.blob.example.com/"
    +    storage_account_uri = "https://two.blob.example.com/"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/boot_diagnostics.storage_account_uri-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -62,3 +62,1 @@
    -  boot_diagnostics {
    -    storage_account_uri = "https://one.blob.example.com/"
    -  }
    +  boot_diagnostics {}
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/boot_diagnostics.storage_account_uri-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -62,1 +62,3 @@
    -  boot_diagnostics {}
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/bypass_platform_safety_checks_on_user_schedule_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                                                   = "vm-app"
    +  resource_group_name                                    = azurerm_resource_group.main.name
    +  location                                               = azurerm_resource_group.main.location
    +  size                                                   = "Standard_D2s_v5"
    +  admin_username                                         = "azureuser"
    +  network_interface_ids                                  = [azurerm_network_interface.main.id]
    +  patch_mode                                             = "AutomaticByPlatform"
    +  bypass_platform_safety_checks_on_user_schedule_enabled = true
  edit: |
    @@ -38,8 +38,7 @@
    -  name                                                   = "vm-app"
    -  resource_group_name                                    = azurerm_resource_group.main.name
    -  location                                               = azurerm_resource_group.main.location
    -  size                                                   = "Standard_D2s_v5"
    -  admin_username                                         = "azureuser"
    -  network_interface_ids                                  = [azurerm_network_interface.main.id]
    -  patch_mode                                             = "AutomaticByPlatform"
    -  bypass_platform_safety_checks_on_user_schedule_enabled = true
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
    +  patch_mode            = "AutomaticByPlatform"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/bypass_platform_safety_checks_on_user_schedule_enabled-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  patch_mode            = "AutomaticByPlatform"
  edit: |
    @@ -38,7 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    -  patch_mode            = "AutomaticByPlatform"
    +  name                                                   = "vm-app"
    +  resource_group_name                                    = azurerm_resource_group.main.name
    +  location                                               = azurerm_resource_group.main.location
    +  size                                                   = "Standard_D2s_v5"
    +  admin_username                                         = "azureuser"
    +  network_interface_ids                                  = [azurerm_network_interface.main.id]
    +  patch_mode                                             = "AutomaticByPlatform"
    +  bypass_platform_safety_checks_on_user_schedule_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/capacity_reservation_group_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  size                          = "Standard_D2s_v5"
    +  admin_username                = "azureuser"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -44,1 +44,1 @@
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/capacity_reservation_group_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  size                          = "Standard_D2s_v5"
    +  admin_username                = "azureuser"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -38,7 +38,6 @@
    -  name                          = "vm-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  size                          = "Standard_D2s_v5"
    -  admin_username                = "azureuser"
    -  network_interface_ids         = [azurerm_network_interface.main.id]
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/capacity_reservation_group_id-set:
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
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  size                          = "Standard_D2s_v5"
    +  admin_username                = "azureuser"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/computer_name:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  computer_name         = "web01"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/computer_name-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  computer_name         = "one"
  edit: |
    @@ -44,1 +44,1 @@
    -  computer_name         = "one"
    +  computer_name         = "two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/computer_name-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  computer_name         = "one"
  edit: |
    @@ -44,1 +43,0 @@
    -  computer_name         = "one"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/computer_name-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  computer_name         = "one"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/custom_data-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -44,1 +44,1 @@
    -  custom_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  custom_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/custom_data-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode("one")
  edit: |
    @@ -44,1 +43,0 @@
    -  custom_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/custom_data-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/dedicated_host_group_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                    = "vm-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  size                    = "Standard_D2s_v5"
    +  admin_username          = "azureuser"
    +  network_interface_ids   = [azurerm_network_interface.main.id]
    +  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  edit: |
    @@ -44,1 +44,1 @@
    -  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
    +  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/dedicated_host_group_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                    = "vm-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  size                    = "Standard_D2s_v5"
    +  admin_username          = "azureuser"
    +  network_interface_ids   = [azurerm_network_interface.main.id]
    +  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  edit: |
    @@ -38,7 +38,6 @@
    -  name                    = "vm-app"
    -  resource_group_name     = azurerm_resource_group.main.name
    -  location                = azurerm_resource_group.main.location
    -  size                    = "Standard_D2s_v5"
    -  admin_username          = "azureuser"
    -  network_interface_ids   = [azurerm_network_interface.main.id]
    -  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/dedicated_host_group_id-set:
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
    +  name                    = "vm-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  size                    = "Standard_D2s_v5"
    +  admin_username          = "azureuser"
    +  network_interface_ids   = [azurerm_network_interface.main.id]
    +  dedicated_host_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/dedicated_host_id:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/hosts/hosts/host1"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/dedicated_host_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/group/hosts/one"
  edit: |
    @@ -44,1 +44,1 @@
    -  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/group/hosts/one"
    +  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/group/hosts/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/dedicated_host_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/group/hosts/one"
  edit: |
    @@ -44,1 +43,0 @@
    -  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/group/hosts/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/dedicated_host_id-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  dedicated_host_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/group/hosts/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/disable_password_authentication-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,8 @@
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
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
  edit: |
    @@ -45,1 +45,1 @@
    -  disable_password_authentication = false
    +  disable_password_authentication = true
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [disable_password_authentication]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/disable_password_authentication-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,8 @@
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
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
  edit: |
    @@ -38,8 +38,7 @@
    -  name                            = "vm-app"
    -  resource_group_name             = azurerm_resource_group.main.name
    -  location                        = azurerm_resource_group.main.location
    -  size                            = "Standard_D2s_v5"
    -  admin_username                  = "azureuser"
    -  network_interface_ids           = [azurerm_network_interface.main.id]
    -  admin_password                  = "Example-Passw0rd-1"
    -  disable_password_authentication = false
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
    +  admin_password        = "Example-Passw0rd-1"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/disk_controller_type-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  disk_controller_type  = "SCSI"
  edit: |
    @@ -44,1 +44,1 @@
    -  disk_controller_type  = "SCSI"
    +  disk_controller_type  = "NVMe"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/disk_controller_type-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  disk_controller_type  = "SCSI"
  edit: |
    @@ -44,1 +43,0 @@
    -  disk_controller_type  = "SCSI"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/disk_controller_type-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  disk_controller_type  = "SCSI"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/edge_zone-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  edge_zone             = "one"
  edit: |
    @@ -44,1 +44,1 @@
    -  edge_zone             = "one"
    +  edge_zone             = "two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [edge_zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/edge_zone-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  edge_zone             = "one"
  edit: |
    @@ -44,1 +43,0 @@
    -  edge_zone             = "one"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [edge_zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/edge_zone-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  edge_zone             = "one"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [edge_zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/encryption_at_host_enabled:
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
    +  encryption_at_host_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/encryption_at_host_enabled-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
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
    +  encryption_at_host_enabled = true
  edit: |
    @@ -44,1 +44,1 @@
    -  encryption_at_host_enabled = true
    +  encryption_at_host_enabled = false
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/encryption_at_host_enabled-ephemeral-disk:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D2ds_v5"
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -52,0 +53,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2ds_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                       = "vm-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  size                       = "Standard_D2ds_v5"
    +  admin_username             = "azureuser"
    +  network_interface_ids      = [azurerm_network_interface.main.id]
    +  encryption_at_host_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/encryption_at_host_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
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
    +  encryption_at_host_enabled = true
  edit: |
    @@ -38,7 +38,6 @@
    -  name                       = "vm-app"
    -  resource_group_name        = azurerm_resource_group.main.name
    -  location                   = azurerm_resource_group.main.location
    -  size                       = "Standard_D2s_v5"
    -  admin_username             = "azureuser"
    -  network_interface_ids      = [azurerm_network_interface.main.id]
    -  encryption_at_host_enabled = true
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/eviction_policy-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
  edit: |
    @@ -45,1 +45,1 @@
    -  eviction_policy       = "Deallocate"
    +  eviction_policy       = "Delete"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [eviction_policy]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/extensions_time_budget-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                   = "vm-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  size                   = "Standard_D2s_v5"
    +  admin_username         = "azureuser"
    +  network_interface_ids  = [azurerm_network_interface.main.id]
    +  extensions_time_budget = "PT30M"
  edit: |
    @@ -44,1 +44,1 @@
    -  extensions_time_budget = "PT30M"
    +  extensions_time_budget = "PT1H"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/extensions_time_budget-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                   = "vm-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  size                   = "Standard_D2s_v5"
    +  admin_username         = "azureuser"
    +  network_interface_ids  = [azurerm_network_interface.main.id]
    +  extensions_time_budget = "PT30M"
  edit: |
    @@ -38,7 +38,6 @@
    -  name                   = "vm-app"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  size                   = "Standard_D2s_v5"
    -  admin_username         = "azureuser"
    -  network_interface_ids  = [azurerm_network_interface.main.id]
    -  extensions_time_budget = "PT30M"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/extensions_time_budget-set:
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
    +  name                   = "vm-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  size                   = "Standard_D2s_v5"
    +  admin_username         = "azureuser"
    +  network_interface_ids  = [azurerm_network_interface.main.id]
    +  extensions_time_budget = "PT30M"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -61,4 +60,0 @@
    -
    -  gallery_application {
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.automatic_upgrade_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    automatic_upgrade_enabled = true
    +  }
  edit: |
    @@ -63,2 +63,1 @@
    -    version_id                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -    automatic_upgrade_enabled = true
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.automatic_upgrade_enabled-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -63,1 +63,2 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    automatic_upgrade_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.configuration_blob_uri-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    configuration_blob_uri = "https://one.blob.example.com/"
    +    configuration_blob_uri = "https://two.blob.example.com/"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.configuration_blob_uri-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -63,2 +63,1 @@
    -    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -    configuration_blob_uri = "https://one.blob.example.com/"
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.configuration_blob_uri-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -63,1 +63,2 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.order-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    order      = 1
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    order      = 1
    +    order      = 2
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.order-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    order      = 1
    +  }
  edit: |
    @@ -64,1 +63,0 @@
    -    order      = 1
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.order-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -63,0 +64,1 @@
    +    order      = 1
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.tag-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    tag        = "one"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    tag        = "one"
    +    tag        = "two"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.tag-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    tag        = "one"
    +  }
  edit: |
    @@ -64,1 +63,0 @@
    -    tag        = "one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.tag-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -63,0 +64,1 @@
    +    tag        = "one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.treat_failure_as_deployment_failure_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  gallery_application {
    +    version_id                                  = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    treat_failure_as_deployment_failure_enabled = true
    +  }
  edit: |
    @@ -63,2 +63,1 @@
    -    version_id                                  = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -    treat_failure_as_deployment_failure_enabled = true
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.treat_failure_as_deployment_failure_enabled-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -63,1 +63,2 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id                                  = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    treat_failure_as_deployment_failure_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/gallery_application.version_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/two"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/identity-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/identity-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -61,4 +60,0 @@
    -
    -  identity {
    -    type = "SystemAssigned"
    -  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/identity.identity_ids-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one", "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/two"]
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/identity.type-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    type         = "UserAssigned"
    +    type         = "SystemAssigned, UserAssigned"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/license_type:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  license_type          = "UBUNTU_PRO"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/license_type-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  license_type          = "RHEL_BYOS"
  edit: |
    @@ -44,1 +44,1 @@
    -  license_type          = "RHEL_BYOS"
    +  license_type          = "SLES_BYOS"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/license_type-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  license_type          = "RHEL_BYOS"
  edit: |
    @@ -44,1 +43,0 @@
    -  license_type          = "RHEL_BYOS"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/license_type-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  license_type          = "RHEL_BYOS"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/location-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -40,1 +40,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = "northeurope"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/max_bid_price-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,3 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
    +  max_bid_price         = 0.5
  edit: |
    @@ -46,1 +46,1 @@
    -  max_bid_price         = 0.5
    +  max_bid_price         = 0.6
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/max_bid_price-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,3 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
    +  max_bid_price         = 0.5
  edit: |
    @@ -46,1 +45,0 @@
    -  max_bid_price         = 0.5
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/max_bid_price-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
  edit: |
    @@ -45,0 +46,1 @@
    +  max_bid_price         = 0.5
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/name-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "renamed"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/network_interface_ids-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,1 +43,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main.id, "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkInterfaces/nic-backend"]
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/network_interface_ids-order-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,1 +43,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main.id, "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkInterfaces/one"]
  edit: |
    @@ -43,1 +43,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id, "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkInterfaces/one"]
    +  network_interface_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkInterfaces/one", azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.caching:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.diff_disk_settings-added:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  edit: |
    @@ -52,0 +53,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option, os_disk.diff_disk_settings.placement]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.diff_disk_settings-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -52,0 +53,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -53,4 +52,0 @@
    -
    -    diff_disk_settings {
    -      option = "Local"
    -    }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.diff_disk_settings.placement-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -52,0 +53,5 @@
    +
    +    diff_disk_settings {
    +      option    = "Local"
    +      placement = "ResourceDisk"
    +    }
  edit: |
    @@ -55,2 +55,1 @@
    -      option    = "Local"
    -      placement = "ResourceDisk"
    +      option = "Local"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.diff_disk_settings.placement-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -52,0 +53,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -55,1 +55,2 @@
    -      option = "Local"
    +      option    = "Local"
    +      placement = "ResourceDisk"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.disk_encryption_set_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -51,2 +51,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -53,1 +53,1 @@
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.disk_encryption_set_id-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -51,2 +51,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.disk_size_gb-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -52,0 +53,1 @@
    +    disk_size_gb         = 200
  edit: |
    @@ -53,1 +53,1 @@
    -    disk_size_gb         = 200
    +    disk_size_gb         = 256
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.disk_size_gb-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -52,0 +53,1 @@
    +    disk_size_gb         = 200
  edit: |
    @@ -53,1 +52,0 @@
    -    disk_size_gb         = 200
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.disk_size_gb-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -52,0 +53,1 @@
    +    disk_size_gb         = 200
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.name:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -52,0 +53,1 @@
    +    name                 = "vm-app-os"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.name-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -52,0 +53,1 @@
    +    name                 = "one"
  edit: |
    @@ -53,1 +53,1 @@
    -    name                 = "one"
    +    name                 = "two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.name-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -52,0 +53,1 @@
    +    name                 = "one"
  edit: |
    @@ -53,1 +52,0 @@
    -    name                 = "one"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.name-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -52,0 +53,1 @@
    +    name                 = "one"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.secure_vm_disk_encryption_set_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -51,2 +53,4 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -56,1 +56,1 @@
    -    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.secure_vm_disk_encryption_set_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -51,2 +53,4 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -53,4 +53,3 @@
    -    caching                          = "ReadWrite"
    -    storage_account_type             = "Standard_LRS"
    -    security_encryption_type         = "DiskWithVMGuestState"
    -    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "DiskWithVMGuestState"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.secure_vm_disk_encryption_set_id-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -51,2 +53,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "DiskWithVMGuestState"
  edit: |
    @@ -53,3 +53,4 @@
    -    caching                  = "ReadWrite"
    -    storage_account_type     = "Standard_LRS"
    -    security_encryption_type = "DiskWithVMGuestState"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.security_encryption_type-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -51,2 +53,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  edit: |
    @@ -55,1 +55,1 @@
    -    security_encryption_type = "VMGuestStateOnly"
    +    security_encryption_type = "DiskWithVMGuestState"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.security_encryption_type-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
    @@ -51,2 +53,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  edit: |
    @@ -53,3 +53,2 @@
    -    caching                  = "ReadWrite"
    -    storage_account_type     = "Standard_LRS"
    -    security_encryption_type = "VMGuestStateOnly"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.security_encryption_type-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  vtpm_enabled          = true
    +  secure_boot_enabled   = true
  edit: |
    @@ -53,2 +53,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.storage_account_type:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -52,1 +52,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.storage_account_type]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -51,2 +51,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  edit: |
    @@ -51,3 +51,2 @@
    -    caching                   = "ReadWrite"
    -    storage_account_type      = "Standard_LRS"
    -    write_accelerator_enabled = true
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -51,2 +51,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_image_notification-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,2 @@
    +
    +  os_image_notification {}
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_image_notification-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,2 @@
    +
    +  os_image_notification {}
  edit: |
    @@ -61,2 +60,0 @@
    -
    -  os_image_notification {}
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_image_notification.timeout-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  os_image_notification {
    +    timeout = "PT15M"
    +  }
  edit: |
    @@ -62,3 +62,1 @@
    -  os_image_notification {
    -    timeout = "PT15M"
    -  }
    +  os_image_notification {}
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_image_notification.timeout-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,2 @@
    +
    +  os_image_notification {}
  edit: |
    @@ -62,1 +62,3 @@
    -  os_image_notification {}
    +  os_image_notification {
    +    timeout = "PT15M"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/os_managed_disk_id-changed:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -37,1 +37,21 @@
    -resource "azurerm_windows_virtual_machine" "app" {
    +resource "azurerm_managed_disk" "one" {
    +  name                 = "one"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +  os_type              = "Linux"
    +}
    +
    +resource "azurerm_managed_disk" "two" {
    +  name                 = "two"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +  os_type              = "Linux"
    +}
    +
    +resource "azurerm_linux_virtual_machine" "app" {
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
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_managed_disk_id]}
    azurerm_managed_disk.one: no-op
    azurerm_managed_disk.two: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/patch_assessment_mode:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  patch_assessment_mode = "AutomaticByPlatform"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/patch_assessment_mode-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  patch_assessment_mode = "AutomaticByPlatform"
  edit: |
    @@ -44,1 +44,1 @@
    -  patch_assessment_mode = "AutomaticByPlatform"
    +  patch_assessment_mode = "ImageDefault"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/patch_assessment_mode-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  patch_assessment_mode = "AutomaticByPlatform"
  edit: |
    @@ -44,1 +43,0 @@
    -  patch_assessment_mode = "AutomaticByPlatform"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/patch_mode-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  patch_mode            = "AutomaticByPlatform"
  edit: |
    @@ -44,1 +43,0 @@
    -  patch_mode            = "AutomaticByPlatform"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/patch_mode-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  patch_mode            = "AutomaticByPlatform"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/plan-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,6 @@
    +
    +  plan {
    +    name      = "gold"
    +    product   = "appliance"
    +    publisher = "contoso"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/plan-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -61,6 +60,0 @@
    -
    -  plan {
    -    name      = "one"
    -    product   = "one"
    -    publisher = "one"
    -  }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/plan.name-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    name      = "one"
    +    name      = "two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [plan.name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/plan.product-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    product   = "one"
    +    product   = "two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [plan.product]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/plan.publisher-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -65,1 +65,1 @@
    -    publisher = "one"
    +    publisher = "two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [plan.publisher]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/platform_fault_domain-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
    +  platform_fault_domain        = 0
  edit: |
    @@ -45,1 +45,1 @@
    -  platform_fault_domain        = 0
    +  platform_fault_domain        = 1
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [platform_fault_domain]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/platform_fault_domain-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
    +  platform_fault_domain        = 0
  edit: |
    @@ -45,1 +44,0 @@
    -  platform_fault_domain        = 0
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [platform_fault_domain]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/platform_fault_domain-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
  edit: |
    @@ -44,0 +45,1 @@
    +  platform_fault_domain        = 0
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [platform_fault_domain]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/priority:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,2 @@
    +  priority              = "Spot"
    +  eviction_policy       = "Deallocate"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [eviction_policy, priority]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/priority-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  priority              = "Regular"
  edit: |
    @@ -44,1 +43,0 @@
    -  priority              = "Regular"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/priority-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  priority              = "Regular"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/provision_vm_agent-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,8 @@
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
    +  allow_extension_operations = false
    +  provision_vm_agent         = false
  edit: |
    @@ -45,1 +44,0 @@
    -  provision_vm_agent         = false
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/provision_vm_agent-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  provision_vm_agent    = false
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [provision_vm_agent]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/proximity_placement_group_id:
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
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/ppg"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/proximity_placement_group_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -44,1 +44,1 @@
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/proximity_placement_group_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -38,7 +38,6 @@
    -  name                         = "vm-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  size                         = "Standard_D2s_v5"
    -  admin_username               = "azureuser"
    -  network_interface_ids        = [azurerm_network_interface.main.id]
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/proximity_placement_group_id-set:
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
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/reboot_setting-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  patch_mode            = "AutomaticByPlatform"
    +  reboot_setting        = "Never"
  edit: |
    @@ -45,1 +45,1 @@
    -  reboot_setting        = "Never"
    +  reboot_setting        = "Always"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/reboot_setting-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  patch_mode            = "AutomaticByPlatform"
    +  reboot_setting        = "Never"
  edit: |
    @@ -45,1 +44,0 @@
    -  reboot_setting        = "Never"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/reboot_setting-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  patch_mode            = "AutomaticByPlatform"
  edit: |
    @@ -44,0 +45,1 @@
    +  reboot_setting        = "Never"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/resource_group_name-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -39,1 +39,1 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    +  resource_group_name   = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [resource_group_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/secret-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/secret-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -61,8 +60,0 @@
    -
    -  secret {
    -    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -
    -    certificate {
    -      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -    }
    -  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/secret.certificate.url-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      url = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/secret.key_vault_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/secure_boot_enabled:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  secure_boot_enabled   = true
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [secure_boot_enabled]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/secure_boot_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  secure_boot_enabled   = true
  edit: |
    @@ -44,1 +43,0 @@
    -  secure_boot_enabled   = true
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [secure_boot_enabled]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/size:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/size-ephemeral-disk:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D2ds_v5"
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -52,0 +53,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2ds_v5"
    +  size                  = "Standard_D4ds_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/size-series-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_E2s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/source_image_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -54,7 +54,0 @@
    -
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
  edit: |
    @@ -44,1 +44,1 @@
    -  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  source_image_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/source_image_reference.offer-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -57,1 +57,1 @@
    -    offer     = "0001-com-ubuntu-server-jammy"
    +    offer     = "other"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.offer]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/source_image_reference.publisher-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -56,1 +56,1 @@
    -    publisher = "Canonical"
    +    publisher = "Other"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.publisher]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/source_image_reference.sku-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "other"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/source_image_reference.version-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -59,1 +59,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.version]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/tags:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  tags                  = { environment = "prod" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/tags-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  tags                  = { team = "web" }
  edit: |
    @@ -44,1 +44,1 @@
    -  tags                  = { team = "web" }
    +  tags                  = { team = "data" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/tags-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  tags                  = { team = "web" }
  edit: |
    @@ -44,1 +43,0 @@
    -  tags                  = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/tags-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  tags                  = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/termination_notification-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -60,0 +61,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/termination_notification-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -61,4 +60,0 @@
    -
    -  termination_notification {
    -    enabled = true
    -  }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/termination_notification.enabled-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/termination_notification.timeout-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    timeout = "PT10M"
    +    timeout = "PT15M"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/termination_notification.timeout-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -64,1 +63,0 @@
    -    timeout = "PT10M"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/termination_notification.timeout-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -63,0 +64,1 @@
    +    timeout = "PT10M"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/user_data-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  user_data             = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -44,1 +44,1 @@
    -  user_data             = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  user_data             = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/user_data-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  user_data             = base64encode("one")
  edit: |
    @@ -44,1 +43,0 @@
    -  user_data             = base64encode("one")
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/user_data-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  user_data             = base64encode("one")
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/virtual_machine_scale_set_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
  edit: |
    @@ -44,1 +44,1 @@
    -  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/two"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/virtual_machine_scale_set_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -38,6 +38,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
  edit: |
    @@ -38,7 +38,6 @@
    -  name                         = "vm-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  size                         = "Standard_D2s_v5"
    -  admin_username               = "azureuser"
    -  network_interface_ids        = [azurerm_network_interface.main.id]
    -  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/virtual_machine_scale_set_id-set:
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
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/virtualMachineScaleSets/one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/vm_agent_platform_updates_enabled-set:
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
    +  name                              = "vm-app"
    +  resource_group_name               = azurerm_resource_group.main.name
    +  location                          = azurerm_resource_group.main.location
    +  size                              = "Standard_D2s_v5"
    +  admin_username                    = "azureuser"
    +  network_interface_ids             = [azurerm_network_interface.main.id]
    +  vm_agent_platform_updates_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/vtpm_enabled-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  vtpm_enabled          = true
  edit: |
    @@ -44,1 +44,1 @@
    -  vtpm_enabled          = true
    +  vtpm_enabled          = false
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [vtpm_enabled]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/vtpm_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  vtpm_enabled          = true
  edit: |
    @@ -44,1 +43,0 @@
    -  vtpm_enabled          = true
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [vtpm_enabled]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/vtpm_enabled-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  vtpm_enabled          = true
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [vtpm_enabled]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/zone-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
  edit: |
    @@ -44,1 +44,1 @@
    -  zone                  = "1"
    +  zone                  = "2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/zone-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
  edit: |
    @@ -44,1 +43,0 @@
    -  zone                  = "1"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/linux-vm/zone-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
