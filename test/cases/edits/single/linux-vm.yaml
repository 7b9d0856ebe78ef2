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
