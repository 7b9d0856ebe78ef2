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

single/orchestrated-vmss/automatic_instance_repair.action-set:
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
    @@ -76,0 +77,1 @@
    +    action  = "Restart"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/automatic_instance_repair.enabled-changed:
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
    @@ -76,1 +76,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/boot_diagnostics-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,2 @@
    +
    +  boot_diagnostics {}
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/boot_diagnostics.storage_account_uri-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -68,1 +68,3 @@
    -  boot_diagnostics {}
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/data_disk-second-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -73,0 +74,7 @@
    +
    +  data_disk {
    +    lun                  = 1
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.caching-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.create_option-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +    create_option        = "FromImage"
    +  }
  edit: |
    @@ -73,1 +72,0 @@
    -    create_option        = "FromImage"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.disk_encryption_set_id-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  data_disk {
    +    lun                    = 0
    +    caching                = "ReadWrite"
    +    disk_size_gb           = 64
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  }
  edit: |
    @@ -69,5 +69,4 @@
    -    lun                    = 0
    -    caching                = "ReadWrite"
    -    disk_size_gb           = 64
    -    storage_account_type   = "Standard_LRS"
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [data_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.disk_size_gb-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    disk_size_gb         = 64
    +    disk_size_gb         = 128
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.lun-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    lun                  = 0
    +    lun                  = 1
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.storage_account_type-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.ultra_ssd_disk_iops_read_write-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,12 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
    +
    +  data_disk {
    +    lun                            = 0
    +    caching                        = "None"
    +    disk_size_gb                   = 64
    +    storage_account_type           = "PremiumV2_LRS"
    +    ultra_ssd_disk_iops_read_write = 3000
    +  }
  edit: |
    @@ -77,1 +77,1 @@
    -    ultra_ssd_disk_iops_read_write = 3000
    +    ultra_ssd_disk_iops_read_write = 4000
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.ultra_ssd_disk_mbps_read_write-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,12 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
    +
    +  data_disk {
    +    lun                            = 0
    +    caching                        = "ReadWrite"
    +    disk_size_gb                   = 64
    +    storage_account_type           = "UltraSSD_LRS"
    +    ultra_ssd_disk_mbps_read_write = 50
    +  }
  edit: |
    @@ -73,5 +73,4 @@
    -    lun                            = 0
    -    caching                        = "ReadWrite"
    -    disk_size_gb                   = 64
    -    storage_account_type           = "UltraSSD_LRS"
    -    ultra_ssd_disk_mbps_read_write = 50
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "UltraSSD_LRS"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/data_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  data_disk {
    +    lun                       = 0
    +    caching                   = "ReadWrite"
    +    disk_size_gb              = 64
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
    +  }
  edit: |
    @@ -69,5 +69,4 @@
    -    lun                       = 0
    -    caching                   = "ReadWrite"
    -    disk_size_gb              = 64
    -    storage_account_type      = "Standard_LRS"
    -    write_accelerator_enabled = true
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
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

single/orchestrated-vmss/encryption_at_host_enabled-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  encryption_at_host_enabled  = true
  edit: |
    @@ -32,1 +32,1 @@
    -  encryption_at_host_enabled  = true
    +  encryption_at_host_enabled  = false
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

single/orchestrated-vmss/extension.auto_upgrade_minor_version_enabled-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  extension {
    +    name                               = "script"
    +    publisher                          = "Microsoft.Azure.Extensions"
    +    type                               = "CustomScript"
    +    type_handler_version               = "2.0"
    +    auto_upgrade_minor_version_enabled = false
    +  }
  edit: |
    @@ -69,5 +69,4 @@
    -    name                               = "script"
    -    publisher                          = "Microsoft.Azure.Extensions"
    -    type                               = "CustomScript"
    -    type_handler_version               = "2.0"
    -    auto_upgrade_minor_version_enabled = false
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.extensions_to_provision_after_vm_creation-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -69,4 +69,5 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    +    name                                      = "script"
    +    publisher                                 = "Microsoft.Azure.Extensions"
    +    type                                      = "CustomScript"
    +    type_handler_version                      = "2.0"
    +    extensions_to_provision_after_vm_creation = ["one"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.failure_suppression_enabled-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  extension {
    +    name                        = "script"
    +    publisher                   = "Microsoft.Azure.Extensions"
    +    type                        = "CustomScript"
    +    type_handler_version        = "2.0"
    +    failure_suppression_enabled = true
    +  }
  edit: |
    @@ -69,5 +69,4 @@
    -    name                        = "script"
    -    publisher                   = "Microsoft.Azure.Extensions"
    -    type                        = "CustomScript"
    -    type_handler_version        = "2.0"
    -    failure_suppression_enabled = true
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.force_extension_execution_on_change-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -69,4 +69,5 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    +    name                                = "script"
    +    publisher                           = "Microsoft.Azure.Extensions"
    +    type                                = "CustomScript"
    +    type_handler_version                = "2.0"
    +    force_extension_execution_on_change = "one"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    name                 = "script"
    +    name                 = "other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.protected_settings-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -73,1 +72,0 @@
    -    protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.protected_settings_from_key_vault-added:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -72,0 +73,5 @@
    +
    +    protected_settings_from_key_vault {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.protected_settings_from_key_vault.secret_url-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,12 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +
    +    protected_settings_from_key_vault {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -75,1 +75,1 @@
    -      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      secret_url      = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.protected_settings_from_key_vault.source_vault_id-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,12 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +
    +    protected_settings_from_key_vault {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
    +  }
  edit: |
    @@ -76,1 +76,1 @@
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.publisher-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    publisher            = "Microsoft.Azure.Extensions"
    +    publisher            = "Other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.settings-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -72,0 +73,1 @@
    +    settings             = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.settings-spelling-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    settings             = jsonencode({ commandToExecute = "one" })
    +    settings             = "{ \"commandToExecute\": \"one\" }"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.type-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    type                 = "CustomScript"
    +    type                 = "Other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extension.type_handler_version-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    type_handler_version = "2.0"
    +    type_handler_version = "2.1"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/extensions_time_budget-with-extension-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  extensions_time_budget      = "PT30M"
    @@ -66,0 +68,7 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
  edit: |
    @@ -32,1 +32,1 @@
    -  extensions_time_budget      = "PT30M"
    +  extensions_time_budget      = "PT1H"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extensions_time_budget-with-extension-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  extensions_time_budget      = "PT30M"
    @@ -66,0 +68,7 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
  edit: |
    @@ -32,1 +31,0 @@
    -  extensions_time_budget      = "PT30M"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/extensions_time_budget-with-extension-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
  edit: |
    @@ -31,0 +32,1 @@
    +  extensions_time_budget      = "PT30M"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/identity.identity_ids-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one", "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/two"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/image-reference-to-id:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  source_image_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -50,7 +50,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer, source_image_reference.publisher]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/instances-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,1 +31,1 @@
    -  instances                   = 2
    +  instances                   = 3
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/instances-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,1 +30,0 @@
    -  instances                   = 2
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/license_type-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -31,0 +32,1 @@
    +  license_type                = "Windows_Server"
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

single/orchestrated-vmss/max_bid_price-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,3 @@
    +  priority                    = "Spot"
    +  eviction_policy             = "Deallocate"
    +  max_bid_price               = 0.5
  edit: |
    @@ -34,1 +33,0 @@
    -  max_bid_price               = 0.5
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/network_api_version-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  network_api_version         = "2022-11-01"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface-fewer-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,11 @@
    +
    +  network_interface {
    +    name    = "second"
    +    primary = false
    +
    +    ip_configuration {
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
    +    }
    +  }
  edit: |
    @@ -67,11 +66,0 @@
    -
    -  network_interface {
    -    name    = "second"
    -    primary = false
    -
    -    ip_configuration {
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    -    }
    -  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.auxiliary_mode-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  network_api_version         = "2022-11-01"
    @@ -58,2 +59,4 @@
    -    name    = "primary"
    -    primary = true
    +    name           = "primary"
    +    primary        = true
    +    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_sku  = "A1"
  edit: |
    @@ -61,1 +61,1 @@
    -    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_mode = "Floating"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.auxiliary_sku-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  network_api_version         = "2022-11-01"
    @@ -58,2 +59,4 @@
    -    name    = "primary"
    -    primary = true
    +    name           = "primary"
    +    primary        = true
    +    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_sku  = "A1"
  edit: |
    @@ -62,1 +62,1 @@
    -    auxiliary_sku  = "A1"
    +    auxiliary_sku  = "A2"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.dns_servers-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -58,2 +58,3 @@
    -    name    = "primary"
    -    primary = true
    +    name        = "primary"
    +    primary     = true
    +    dns_servers = ["10.0.0.4"]
  edit: |
    @@ -60,1 +60,1 @@
    -    dns_servers = ["10.0.0.4"]
    +    dns_servers = ["10.0.0.5"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.enable_accelerated_networking-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -58,2 +58,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                          = "primary"
    +    primary                       = true
    +    enable_accelerated_networking = true
  edit: |
    @@ -58,3 +58,2 @@
    -    name                          = "primary"
    -    primary                       = true
    -    enable_accelerated_networking = true
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.enable_ip_forwarding-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -58,2 +58,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                 = "primary"
    +    primary              = true
    +    enable_ip_forwarding = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration-ipv6-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -65,0 +66,6 @@
    +
    +    ip_configuration {
    +      name      = "six"
    +      version   = "IPv6"
    +      subnet_id = var.subnet_id
    +    }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.application_gateway_backend_address_pool_ids-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -62,3 +62,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.application_security_group_ids-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -62,3 +62,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  edit: |
    @@ -62,4 +62,3 @@
    -      name                           = "internal"
    -      primary                        = true
    -      subnet_id                      = var.subnet_id
    -      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.load_balancer_backend_address_pool_ids-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -62,3 +62,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  edit: |
    @@ -65,1 +65,1 @@
    -      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/two"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -62,1 +62,1 @@
    -      name      = "internal"
    +      name      = "other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.primary-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -63,1 +63,1 @@
    -      primary   = true
    +      primary   = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -65,4 +64,0 @@
    -
    -      public_ip_address {
    -        name = "public"
    -      }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.domain_name_label-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,5 @@
    +
    +      public_ip_address {
    +        name              = "public"
    +        domain_name_label = "one"
    +      }
  edit: |
    @@ -67,2 +67,1 @@
    -        name              = "public"
    -        domain_name_label = "one"
    +        name = "public"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.idle_timeout_in_minutes-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,5 @@
    +
    +      public_ip_address {
    +        name                    = "public"
    +        idle_timeout_in_minutes = 10
    +      }
  edit: |
    @@ -68,1 +68,1 @@
    -        idle_timeout_in_minutes = 10
    +        idle_timeout_in_minutes = 20
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.ip_tag-added:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -67,0 +68,5 @@
    +
    +        ip_tag {
    +          tag  = "Sql"
    +          type = "FirstPartyUsage"
    +        }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag, network_interface.ip_configuration.public_ip_address.ip_tag.tag, network_interface.ip_configuration.public_ip_address.ip_tag.type]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.ip_tag.tag-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,9 @@
    +
    +      public_ip_address {
    +        name = "public"
    +
    +        ip_tag {
    +          tag  = "Sql"
    +          type = "FirstPartyUsage"
    +        }
    +      }
  edit: |
    @@ -70,1 +70,1 @@
    -          tag  = "Sql"
    +          tag  = "Storage"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag.tag]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.ip_tag.type-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,9 @@
    +
    +      public_ip_address {
    +        name = "public"
    +
    +        ip_tag {
    +          tag  = "Sql"
    +          type = "FirstPartyUsage"
    +        }
    +      }
  edit: |
    @@ -71,1 +71,1 @@
    -          type = "FirstPartyUsage"
    +          type = "RoutingPreference"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag.type]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -67,1 +67,1 @@
    -        name = "public"
    +        name = "other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.public_ip_prefix_id-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -67,1 +67,2 @@
    -        name = "public"
    +        name                = "public"
    +        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.public_ip_prefix_id]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.sku_name-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,5 @@
    +
    +      public_ip_address {
    +        name     = "public"
    +        sku_name = "Standard_Regional"
    +      }
  edit: |
    @@ -67,2 +67,1 @@
    -        name     = "public"
    -        sku_name = "Standard_Regional"
    +        name = "public"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.sku_name]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.public_ip_address.version-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -64,0 +65,5 @@
    +
    +      public_ip_address {
    +        name    = "public"
    +        version = "IPv6"
    +      }
  edit: |
    @@ -67,2 +67,1 @@
    -        name    = "public"
    -        version = "IPv6"
    +        name = "public"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.version]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.subnet_id-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -64,1 +64,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.ip_configuration.version-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -65,0 +66,5 @@
    +
    +    ip_configuration {
    +      name      = "second"
    +      subnet_id = var.subnet_id
    +    }
  edit: |
    @@ -69,0 +70,1 @@
    +      version   = "IPv6"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -58,1 +58,1 @@
    -    name    = "primary"
    +    name    = "other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.network_security_group_id-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -58,2 +58,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  edit: |
    @@ -60,1 +60,1 @@
    -    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/network_interface.primary-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -59,1 +59,1 @@
    -    primary = true
    +    primary = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_disk.caching-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -46,1 +46,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/os_disk.disk_size_gb-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -47,0 +48,1 @@
    +    disk_size_gb         = 200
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

single/orchestrated-vmss/os_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -46,2 +46,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.custom_data-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -33,0 +34,2 @@
    +    custom_data = base64encode("one")
    +
  edit: |
    @@ -34,1 +34,1 @@
    -    custom_data = base64encode("one")
    +    custom_data = base64encode("two")
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.admin_password-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -36,0 +37,1 @@
    +      admin_password       = "Example-Passw0rd-1"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.linux_configuration.admin_password]}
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

single/orchestrated-vmss/os_profile.linux_configuration.admin_ssh_key.username-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -39,1 +39,1 @@
    -        username   = "azureuser"
    +        username   = "ops"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.admin_username-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -35,1 +35,1 @@
    -      admin_username       = "azureuser"
    +      admin_username       = "ops"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.linux_configuration.admin_username]}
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

single/orchestrated-vmss/os_profile.linux_configuration.computer_name_prefix-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -35,2 +35,1 @@
    -      admin_username       = "azureuser"
    -      computer_name_prefix = "app"
    +      admin_username = "azureuser"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.disable_password_authentication-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -36,0 +37,1 @@
    +      admin_password       = "Example-Passw0rd-1"
  edit: |
    @@ -35,3 +35,4 @@
    -      admin_username       = "azureuser"
    -      computer_name_prefix = "app"
    -      admin_password       = "Example-Passw0rd-1"
    +      admin_username                  = "azureuser"
    +      computer_name_prefix            = "app"
    +      admin_password                  = "Example-Passw0rd-1"
    +      disable_password_authentication = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.patch_assessment_mode-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -35,2 +35,3 @@
    -      admin_username       = "azureuser"
    -      computer_name_prefix = "app"
    +      admin_username        = "azureuser"
    +      computer_name_prefix  = "app"
    +      patch_assessment_mode = "AutomaticByPlatform"
  edit: |
    @@ -35,3 +35,2 @@
    -      admin_username        = "azureuser"
    -      computer_name_prefix  = "app"
    -      patch_assessment_mode = "AutomaticByPlatform"
    +      admin_username       = "azureuser"
    +      computer_name_prefix = "app"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.patch_mode-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,7 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
  edit: |
    @@ -36,0 +37,1 @@
    +      patch_mode           = "AutomaticByPlatform"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.provision_vm_agent-removed:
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
    @@ -36,0 +38,1 @@
    +      provision_vm_agent   = false
  edit: |
    @@ -38,1 +37,0 @@
    -      provision_vm_agent   = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.linux_configuration.provision_vm_agent]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.secret-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -41,0 +42,8 @@
    +
    +      secret {
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +        certificate {
    +          url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +        }
    +      }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.secret.certificate.url-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -41,0 +42,8 @@
    +
    +      secret {
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +        certificate {
    +          url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +        }
    +      }
  edit: |
    @@ -47,1 +47,1 @@
    -          url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +          url = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.secret.key_vault_id-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -41,0 +42,8 @@
    +
    +      secret {
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +        certificate {
    +          url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +        }
    +      }
  edit: |
    @@ -44,1 +44,1 @@
    -        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.additional_unattend_content-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,3 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      additional_unattend_content {
    +        content = "<AutoLogon/>"
    +        setting = "AutoLogon"
    @@ -51,3 +52,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -38,5 +37,0 @@
    -
    -      additional_unattend_content {
    -        content = "<AutoLogon/>"
    -        setting = "AutoLogon"
    -      }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.additional_unattend_content, os_profile.windows_configuration.additional_unattend_content.content, os_profile.windows_configuration.additional_unattend_content.setting]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.additional_unattend_content.content-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,3 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      additional_unattend_content {
    +        content = "<AutoLogon/>"
    +        setting = "AutoLogon"
    @@ -51,3 +52,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -40,1 +40,1 @@
    -        content = "<AutoLogon/>"
    +        content = "<AutoLogon></AutoLogon>"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.additional_unattend_content.content]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.additional_unattend_content.setting-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,3 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      additional_unattend_content {
    +        content = "<AutoLogon/>"
    +        setting = "AutoLogon"
    @@ -51,3 +52,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -41,1 +41,1 @@
    -        setting = "AutoLogon"
    +        setting = "FirstLogonCommands"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.additional_unattend_content.setting]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.admin_password-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -36,1 +36,1 @@
    -      admin_password       = "Example-Passw0rd-1"
    +      admin_password       = "Example-Passw0rd-2"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.admin_password]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.admin_username-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -35,1 +35,1 @@
    -      admin_username       = "azureuser"
    +      admin_username       = "ops"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.admin_username]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.computer_name_prefix-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -37,1 +37,1 @@
    -      computer_name_prefix = "app"
    +      computer_name_prefix = "other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.computer_name_prefix]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.enable_automatic_updates-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,8 +34,5 @@
    -    linux_configuration {
    -      admin_username       = "azureuser"
    -      computer_name_prefix = "app"
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    +    windows_configuration {
    +      admin_username           = "azureuser"
    +      admin_password           = "Example-Passw0rd-1"
    +      computer_name_prefix     = "app"
    +      enable_automatic_updates = false
    @@ -51,3 +48,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -35,4 +35,3 @@
    -      admin_username           = "azureuser"
    -      admin_password           = "Example-Passw0rd-1"
    -      computer_name_prefix     = "app"
    -      enable_automatic_updates = false
    +      admin_username       = "azureuser"
    +      admin_password       = "Example-Passw0rd-1"
    +      computer_name_prefix = "app"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.hotpatching_enabled-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -37,0 +38,1 @@
    +      hotpatching_enabled  = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.patch_assessment_mode-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -35,3 +35,4 @@
    -      admin_username       = "azureuser"
    -      admin_password       = "Example-Passw0rd-1"
    -      computer_name_prefix = "app"
    +      admin_username        = "azureuser"
    +      admin_password        = "Example-Passw0rd-1"
    +      computer_name_prefix  = "app"
    +      patch_assessment_mode = "AutomaticByPlatform"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.patch_mode-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +38,1 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    +      patch_mode           = "Manual"
    @@ -51,3 +48,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -38,1 +37,0 @@
    -      patch_mode           = "Manual"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.provision_vm_agent-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -25,8 +25,8 @@
    -resource "azurerm_windows_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -  admin_password      = "Example-Passw0rd-1"
    +resource "azurerm_orchestrated_virtual_machine_scale_set" "app" {
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  platform_fault_domain_count  = 1
    +  sku_name                     = "Standard_D2s_v5"
    +  instances                    = 2
    +  extension_operations_enabled = false
    @@ -33,0 +34,9 @@
    +  os_profile {
    +    windows_configuration {
    +      admin_username       = "azureuser"
    +      admin_password       = "Example-Passw0rd-1"
    +      computer_name_prefix = "app"
    +      provision_vm_agent   = false
    +    }
    +  }
    +
  edit: |
    @@ -39,1 +38,0 @@
    -      provision_vm_agent   = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.provision_vm_agent]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.secret-added:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -37,0 +38,9 @@
    +
    +      secret {
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +        certificate {
    +          url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +          store = "My"
    +        }
    +      }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.secret.certificate.store-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,7 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      secret {
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +        certificate {
    +          url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +          store = "My"
    +        }
    @@ -51,3 +56,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -44,1 +44,1 @@
    -          store = "My"
    +          store = "Root"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.secret.certificate.url-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,7 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      secret {
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +        certificate {
    +          url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +          store = "My"
    +        }
    @@ -51,3 +56,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -43,1 +43,1 @@
    -          url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +          url   = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.secret.key_vault_id-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,7 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      secret {
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +        certificate {
    +          url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +          store = "My"
    +        }
    @@ -51,3 +56,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -40,1 +40,1 @@
    -        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +        key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.timezone-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -37,5 +37,0 @@
    -
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -      }
    @@ -51,3 +47,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -37,0 +38,1 @@
    +      timezone             = "UTC"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.winrm_listener-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,2 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      winrm_listener {
    +        protocol = "Http"
    @@ -51,3 +51,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -38,4 +37,0 @@
    -
    -      winrm_listener {
    -        protocol = "Http"
    -      }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.winrm_listener]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.winrm_listener.certificate_url-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,3 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      winrm_listener {
    +        protocol        = "Https"
    +        certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    @@ -51,3 +52,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -41,1 +41,1 @@
    -        certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +        certificate_url = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.winrm_listener]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.windows_configuration.winrm_listener.protocol-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -34,1 +34,1 @@
    -    linux_configuration {
    +    windows_configuration {
    @@ -35,0 +36,1 @@
    +      admin_password       = "Example-Passw0rd-1"
    @@ -38,3 +39,2 @@
    -      admin_ssh_key {
    -        username   = "azureuser"
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      winrm_listener {
    +        protocol = "Http"
    @@ -51,3 +51,3 @@
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
  edit: |
    @@ -40,1 +40,1 @@
    -        protocol = "Http"
    +        protocol = "Https"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.windows_configuration.winrm_listener]}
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

single/orchestrated-vmss/priority-to-spot:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,2 @@
    +  priority                    = "Spot"
    +  eviction_policy             = "Deallocate"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy, priority]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/priority_mix-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority                    = "Spot"
    +  eviction_policy             = "Deallocate"
    @@ -66,0 +69,5 @@
    +
    +  priority_mix {
    +    base_regular_count            = 1
    +    regular_percentage_above_base = 50
    +  }
  edit: |
    @@ -69,5 +68,0 @@
    -
    -  priority_mix {
    -    base_regular_count            = 1
    -    regular_percentage_above_base = 50
    -  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/priority_mix.base_regular_count-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority                    = "Spot"
    +  eviction_policy             = "Deallocate"
    @@ -66,0 +69,5 @@
    +
    +  priority_mix {
    +    base_regular_count            = 1
    +    regular_percentage_above_base = 50
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    base_regular_count            = 1
    +    base_regular_count            = 2
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/priority_mix.regular_percentage_above_base-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority                    = "Spot"
    +  eviction_policy             = "Deallocate"
    @@ -66,0 +69,5 @@
    +
    +  priority_mix {
    +    base_regular_count            = 1
    +    regular_percentage_above_base = 50
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    regular_percentage_above_base = 50
    +    regular_percentage_above_base = 25
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/rolling_upgrade_policy.cross_zone_upgrades_enabled-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode                = "Rolling"
    +  zones                       = ["1", "2"]
    @@ -66,0 +69,15 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    cross_zone_upgrades_enabled             = true
    +  }
  edit: |
    @@ -82,1 +81,0 @@
    -    cross_zone_upgrades_enabled             = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/rolling_upgrade_policy.max_batch_instance_percent-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode                = "Rolling"
    +  zones                       = ["1", "2"]
    @@ -66,0 +69,14 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -78,1 +78,1 @@
    -    max_batch_instance_percent              = 20
    +    max_batch_instance_percent              = 30
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/rolling_upgrade_policy.max_unhealthy_instance_percent-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode                = "Rolling"
    +  zones                       = ["1", "2"]
    @@ -66,0 +69,14 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -79,1 +79,1 @@
    -    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_instance_percent          = 30
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/rolling_upgrade_policy.max_unhealthy_upgraded_instance_percent-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode                = "Rolling"
    +  zones                       = ["1", "2"]
    @@ -66,0 +69,14 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -80,1 +80,1 @@
    -    max_unhealthy_upgraded_instance_percent = 20
    +    max_unhealthy_upgraded_instance_percent = 30
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/rolling_upgrade_policy.maximum_surge_instances_enabled-set:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode                = "Rolling"
    +  zones                       = ["1", "2"]
    @@ -66,0 +69,14 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -81,0 +82,1 @@
    +    maximum_surge_instances_enabled         = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/rolling_upgrade_policy.pause_time_between_batches-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode                = "Rolling"
    +  zones                       = ["1", "2"]
    @@ -66,0 +69,14 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -81,1 +81,1 @@
    -    pause_time_between_batches              = "PT0S"
    +    pause_time_between_batches              = "PT30S"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/rolling_upgrade_policy.prioritize_unhealthy_instances_enabled-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode                = "Rolling"
    +  zones                       = ["1", "2"]
    @@ -66,0 +69,15 @@
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    prioritize_unhealthy_instances_enabled  = true
    +  }
  edit: |
    @@ -82,1 +81,0 @@
    -    prioritize_unhealthy_instances_enabled  = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/single_placement_group-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  single_placement_group      = true
  edit: |
    @@ -32,1 +32,1 @@
    -  single_placement_group      = true
    +  single_placement_group      = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/sku_name-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -30,1 +30,1 @@
    -  sku_name                    = "Standard_D2s_v5"
    +  sku_name                    = "Standard_D4s_v5"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/sku_profile.allocation_strategy-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -30,1 +30,1 @@
    -  sku_name                    = "Standard_D2s_v5"
    +  sku_name                    = "Mix"
    @@ -66,0 +67,5 @@
    +
    +  sku_profile {
    +    allocation_strategy = "LowestPrice"
    +    vm_sizes            = ["Standard_D2s_v5"]
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    allocation_strategy = "LowestPrice"
    +    allocation_strategy = "CapacityOptimized"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/sku_profile.vm_sizes-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -30,1 +30,1 @@
    -  sku_name                    = "Standard_D2s_v5"
    +  sku_name                    = "Mix"
    @@ -66,0 +67,5 @@
    +
    +  sku_profile {
    +    allocation_strategy = "LowestPrice"
    +    vm_sizes            = ["Standard_D2s_v5"]
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    vm_sizes            = ["Standard_D2s_v5"]
    +    vm_sizes            = ["Standard_D2s_v5", "Standard_D4s_v5"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/source_image_id-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  source_image_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -50,7 +50,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -32,1 +32,1 @@
    -  source_image_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  source_image_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/two"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/source_image_reference.sku-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -53,1 +53,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "other"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/source_image_reference.version-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -54,1 +54,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/tags-set:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  tags                        = { team = "web" }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/termination_notification-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/termination_notification.enabled-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/termination_notification.timeout-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -66,0 +67,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -70,1 +69,0 @@
    -    timeout = "PT10M"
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

single/orchestrated-vmss/user_data_base64-changed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  user_data_base64            = base64encode("one")
  edit: |
    @@ -32,1 +32,1 @@
    -  user_data_base64            = base64encode("one")
    +  user_data_base64            = base64encode("two")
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

single/orchestrated-vmss/zones-emptied:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones                       = ["1"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones                       = ["1"]
    +  zones                       = []
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/zones-grown:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones                       = ["1"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones                       = ["1"]
    +  zones                       = ["1", "2", "3"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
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

single/orchestrated-vmss/zones-swapped:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones                       = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones                       = ["1", "2"]
    +  zones                       = ["1", "3"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
