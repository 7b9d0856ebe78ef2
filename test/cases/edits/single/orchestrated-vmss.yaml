single/orchestrated-vmss/additional_capabilities-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,2 @@
    +
    +  additional_capabilities {}
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/additional_capabilities-with-ultra-ssd-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/additional_capabilities.ultra_ssd_enabled-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/automatic_instance_repair-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,11 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -74,4 +73,0 @@
    -
    -  automatic_instance_repair {
    -    enabled = true
    -  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/automatic_instance_repair.grace_period-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,12 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  automatic_instance_repair {
    +    enabled      = true
    +    grace_period = "PT40M"
    +  }
  edit: |
    @@ -76,2 +76,1 @@
    -    enabled      = true
    -    grace_period = "PT40M"
    +    enabled = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/capacity_reservation_group_id-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                        = "vmss-app"
    -  resource_group_name         = azurerm_resource_group.main.name
    -  location                    = azurerm_resource_group.main.location
    -  platform_fault_domain_count = 1
    -  sku_name                    = "Standard_D2s_v5"
    -  instances                   = 2
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  platform_fault_domain_count   = 1
    +  sku_name                      = "Standard_D2s_v5"
    +  instances                     = 2
    +  single_placement_group        = false
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -26,8 +26,7 @@
    -  name                          = "vmss-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  platform_fault_domain_count   = 1
    -  sku_name                      = "Standard_D2s_v5"
    -  instances                     = 2
    -  single_placement_group        = false
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  name                        = "vmss-app"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 1
    +  sku_name                    = "Standard_D2s_v5"
    +  instances                   = 2
    +  single_placement_group      = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [capacity_reservation_group_id]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/encryption_at_host_enabled:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  encryption_at_host_enabled  = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/eviction_policy-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority                    = "Spot"
    +  eviction_policy             = "Deallocate"
  edit: |
    @@ -33,1 +33,1 @@
    -  eviction_policy             = "Deallocate"
    +  eviction_policy             = "Delete"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension_operations_enabled-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -26,6 +26,7 @@
    -  name                        = "vmss-app"
    -  resource_group_name         = azurerm_resource_group.main.name
    -  location                    = azurerm_resource_group.main.location
    -  platform_fault_domain_count = 1
    -  sku_name                    = "Standard_D2s_v5"
    -  instances                   = 2
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  platform_fault_domain_count  = 1
    +  sku_name                     = "Standard_D2s_v5"
    +  instances                    = 2
    +  extension_operations_enabled = false
  edit: |
    @@ -26,7 +26,6 @@
    -  name                         = "vmss-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  platform_fault_domain_count  = 1
    -  sku_name                     = "Standard_D2s_v5"
    -  instances                    = 2
    -  extension_operations_enabled = false
    +  name                        = "vmss-app"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 1
    +  sku_name                    = "Standard_D2s_v5"
    +  instances                   = 2
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [extension_operations_enabled]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/identity-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app"]
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/location-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -28,1 +28,1 @@
    -  location                    = azurerm_resource_group.main.location
    +  location                    = "northeurope"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                        = "vmss-app"
    +  name                        = "renamed"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_disk.diff_disk_settings-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -46,1 +46,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -47,0 +48,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -48,4 +47,0 @@
    -
    -    diff_disk_settings {
    -      option = "Local"
    -    }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_disk.diff_disk_settings.placement-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -46,1 +46,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -47,0 +48,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -50,1 +50,2 @@
    -      option = "Local"
    +      option    = "Local"
    +      placement = "ResourceDisk"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_disk.disk_encryption_set_id-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -46,2 +46,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -46,3 +46,2 @@
    -    caching                = "ReadWrite"
    -    storage_account_type   = "Standard_LRS"
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_disk.disk_size_gb-grown:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -47,0 +48,1 @@
    +    disk_size_gb         = 128
  edit: |
    @@ -48,1 +48,1 @@
    -    disk_size_gb         = 128
    +    disk_size_gb         = 256
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_disk.storage_account_type-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -47,1 +47,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.storage_account_type]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.admin_ssh_key.public_key:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYmV4YW1wbGUtYmV4YW1wbGUtYmV4YW1w"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.computer_name_prefix:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -36,1 +36,1 @@
    -      computer_name_prefix = "app"
    +      computer_name_prefix = "web"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.linux_configuration.computer_name_prefix]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/plan-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -67,6 +66,0 @@
    -
    -  plan {
    -    name      = "one"
    -    product   = "one"
    -    publisher = "one"
    -  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/plan.name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    name      = "one"
    +    name      = "two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.name]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/plan.product-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    product   = "one"
    +    product   = "two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.product]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/plan.publisher-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    publisher = "one"
    +    publisher = "two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.publisher]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/platform_fault_domain_count:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -29,1 +29,1 @@
    -  platform_fault_domain_count = 1
    +  platform_fault_domain_count = 2
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/proximity_placement_group_id-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -26,6 +26,7 @@
    -  name                        = "vmss-app"
    -  resource_group_name         = azurerm_resource_group.main.name
    -  location                    = azurerm_resource_group.main.location
    -  platform_fault_domain_count = 1
    -  sku_name                    = "Standard_D2s_v5"
    -  instances                   = 2
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  platform_fault_domain_count  = 1
    +  sku_name                     = "Standard_D2s_v5"
    +  instances                    = 2
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -32,1 +32,1 @@
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/resource_group_name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -27,1 +27,1 @@
    -  resource_group_name         = azurerm_resource_group.main.name
    +  resource_group_name         = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/source_image_reference.offer-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -52,1 +52,1 @@
    -    offer     = "0001-com-ubuntu-server-jammy"
    +    offer     = "other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/source_image_reference.publisher-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -51,1 +51,1 @@
    -    publisher = "Canonical"
    +    publisher = "Other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.publisher]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/source_image_reference.sku:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -53,1 +53,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/upgrade_mode-manual-to-automatic:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode                = "Manual"
  edit: |
    @@ -32,1 +32,1 @@
    -  upgrade_mode                = "Manual"
    +  upgrade_mode                = "Automatic"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/upgrade_mode-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode                = "Automatic"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/user_data_base64:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  user_data_base64            = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -32,1 +32,1 @@
    -  user_data_base64            = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  user_data_base64            = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/zone_balance-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  zones                       = ["1", "2"]
    +  zone_balance                = true
  edit: |
    @@ -33,1 +32,0 @@
    -  zone_balance                = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [zone_balance]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/zones-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones                       = ["1"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones                       = ["1"]
    +  zones                       = ["2"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/zones-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones                       = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones                       = ["1", "2"]
    +  zones                       = ["1"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
