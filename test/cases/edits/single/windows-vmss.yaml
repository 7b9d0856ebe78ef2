single/windows-vmss/additional_capabilities-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,2 @@
    +
    +  additional_capabilities {}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/windows-vmss/additional_capabilities-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -56,2 +55,0 @@
    -
    -  additional_capabilities {}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/additional_capabilities-with-ultra-ssd-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/windows-vmss/additional_capabilities-with-ultra-ssd-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -56,4 +55,0 @@
    -
    -  additional_capabilities {
    -    ultra_ssd_enabled = true
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/windows-vmss/additional_capabilities.ultra_ssd_enabled-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/windows-vmss/additional_capabilities.ultra_ssd_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -57,1 +57,3 @@
    -  additional_capabilities {}
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/windows-vmss/additional_unattend_content-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,5 @@
    +
    +  additional_unattend_content {
    +    content = "<AutoLogon/>"
    +    setting = "AutoLogon"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_unattend_content, additional_unattend_content.content, additional_unattend_content.setting]}

single/windows-vmss/additional_unattend_content.content-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  additional_unattend_content {
    +    content = "<AutoLogon/>"
    +    setting = "AutoLogon"
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    content = "<AutoLogon/>"
    +    content = "<AutoLogon></AutoLogon>"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_unattend_content.content]}

single/windows-vmss/additional_unattend_content.setting-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  additional_unattend_content {
    +    content = "<AutoLogon/>"
    +    setting = "AutoLogon"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    setting = "AutoLogon"
    +    setting = "FirstLogonCommands"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_unattend_content.setting]}

single/windows-vmss/admin_password-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,1 +32,1 @@
    -  admin_password      = "Example-Passw0rd-1"
    +  admin_password      = "Example-Passw0rd-2"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [admin_password]}

single/windows-vmss/admin_username-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -31,1 +31,1 @@
    -  admin_username      = "azureuser"
    +  admin_username      = "ops"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [admin_username]}

single/windows-vmss/automatic_instance_repair-added:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  edit: |
    @@ -56,0 +57,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/automatic_instance_repair-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +57,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -57,4 +56,0 @@
    -
    -  automatic_instance_repair {
    -    enabled = true
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/automatic_instance_repair.action-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +57,5 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +    action  = "Restart"
    +  }
  edit: |
    @@ -60,1 +59,0 @@
    -    action  = "Restart"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/automatic_instance_repair.action-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +57,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -59,0 +60,1 @@
    +    action  = "Restart"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/automatic_instance_repair.enabled-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +57,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/automatic_instance_repair.grace_period-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +57,5 @@
    +
    +  automatic_instance_repair {
    +    enabled      = true
    +    grace_period = "PT40M"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    grace_period = "PT40M"
    +    grace_period = "PT50M"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/automatic_instance_repair.grace_period-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +57,5 @@
    +
    +  automatic_instance_repair {
    +    enabled      = true
    +    grace_period = "PT40M"
    +  }
  edit: |
    @@ -59,2 +59,1 @@
    -    enabled      = true
    -    grace_period = "PT40M"
    +    enabled = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/automatic_os_upgrade_policy.disable_automatic_rollback-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
    @@ -55,0 +58,12 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
    +
    +  automatic_os_upgrade_policy {
    +    disable_automatic_rollback  = false
    +    enable_automatic_os_upgrade = true
    +  }
  edit: |
    @@ -67,1 +67,1 @@
    -    disable_automatic_rollback  = false
    +    disable_automatic_rollback  = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/automatic_os_upgrade_policy.enable_automatic_os_upgrade-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
    @@ -55,0 +58,12 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
    +
    +  automatic_os_upgrade_policy {
    +    disable_automatic_rollback  = false
    +    enable_automatic_os_upgrade = true
    +  }
  edit: |
    @@ -68,1 +68,1 @@
    -    enable_automatic_os_upgrade = true
    +    enable_automatic_os_upgrade = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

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

single/windows-vmss/boot_diagnostics-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -56,2 +55,0 @@
    -
    -  boot_diagnostics {}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/boot_diagnostics.storage_account_uri-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -57,3 +57,1 @@
    -  boot_diagnostics {
    -    storage_account_uri = "https://one.blob.example.com/"
    -  }
    +  boot_diagnostics {}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/boot_diagnostics.storage_account_uri-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -57,1 +57,3 @@
    -  boot_diagnostics {}
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/capacity_reservation_group_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -26,7 +26,9 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -  admin_password      = "Example-Passw0rd-1"
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  admin_password                = "Example-Passw0rd-1"
    +  single_placement_group        = false
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -34,1 +34,1 @@
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [capacity_reservation_group_id]}

single/windows-vmss/capacity_reservation_group_id-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -26,7 +26,9 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -  admin_password      = "Example-Passw0rd-1"
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  admin_password                = "Example-Passw0rd-1"
    +  single_placement_group        = false
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -26,9 +26,8 @@
    -  name                          = "vmss-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  sku                           = "Standard_D2s_v5"
    -  instances                     = 2
    -  admin_username                = "azureuser"
    -  admin_password                = "Example-Passw0rd-1"
    -  single_placement_group        = false
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  sku                    = "Standard_D2s_v5"
    +  instances              = 2
    +  admin_username         = "azureuser"
    +  admin_password         = "Example-Passw0rd-1"
    +  single_placement_group = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [capacity_reservation_group_id]}

single/windows-vmss/computer_name_prefix-set:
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
    +  name                 = "vmss-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  sku                  = "Standard_D2s_v5"
    +  instances            = 2
    +  admin_username       = "azureuser"
    +  admin_password       = "Example-Passw0rd-1"
    +  computer_name_prefix = "one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [computer_name_prefix]}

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

single/windows-vmss/custom_data-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  custom_data         = base64encode("one")
  edit: |
    @@ -33,1 +32,0 @@
    -  custom_data         = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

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

single/windows-vmss/data_disk-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -56,7 +55,0 @@
    -
    -  data_disk {
    -    lun                  = 0
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 64
    -    storage_account_type = "Standard_LRS"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk-second-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -62,0 +63,7 @@
    +
    +  data_disk {
    +    lun                  = 1
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.caching-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.create_option-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +    create_option        = "FromImage"
    +  }
  edit: |
    @@ -62,1 +61,0 @@
    -    create_option        = "FromImage"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.create_option-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -61,0 +62,1 @@
    +    create_option        = "FromImage"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.disk_encryption_set_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  data_disk {
    +    lun                    = 0
    +    caching                = "ReadWrite"
    +    disk_size_gb           = 64
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [data_disk.disk_encryption_set_id]}

single/windows-vmss/data_disk.disk_encryption_set_id-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  data_disk {
    +    lun                    = 0
    +    caching                = "ReadWrite"
    +    disk_size_gb           = 64
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  }
  edit: |
    @@ -58,5 +58,4 @@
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
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [data_disk.disk_encryption_set_id]}

single/windows-vmss/data_disk.disk_size_gb-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    disk_size_gb         = 64
    +    disk_size_gb         = 128
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.lun-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    lun                  = 0
    +    lun                  = 1
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.name-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -61,0 +62,1 @@
    +    name                 = "one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.storage_account_type-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -61,1 +61,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.ultra_ssd_disk_iops_read_write-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,12 @@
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
    +    ultra_ssd_disk_iops_read_write = 500
    +  }
  edit: |
    @@ -62,5 +62,4 @@
    -    lun                            = 0
    -    caching                        = "ReadWrite"
    -    disk_size_gb                   = 64
    -    storage_account_type           = "UltraSSD_LRS"
    -    ultra_ssd_disk_iops_read_write = 500
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "UltraSSD_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/data_disk.ultra_ssd_disk_iops_read_write-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,11 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "UltraSSD_LRS"
    +  }
  edit: |
    @@ -62,4 +62,5 @@
    -    lun                  = 0
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 64
    -    storage_account_type = "UltraSSD_LRS"
    +    lun                            = 0
    +    caching                        = "ReadWrite"
    +    disk_size_gb                   = 64
    +    storage_account_type           = "UltraSSD_LRS"
    +    ultra_ssd_disk_iops_read_write = 500
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.ultra_ssd_disk_mbps_read_write-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,12 @@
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
    @@ -66,1 +66,1 @@
    -    ultra_ssd_disk_mbps_read_write = 50
    +    ultra_ssd_disk_mbps_read_write = 60
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.ultra_ssd_disk_mbps_read_write-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,12 @@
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
    @@ -62,5 +62,4 @@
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
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/data_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  data_disk {
    +    lun                       = 0
    +    caching                   = "ReadWrite"
    +    disk_size_gb              = 64
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
    +  }
  edit: |
    @@ -58,5 +58,4 @@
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
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/data_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -58,4 +58,5 @@
    -    lun                  = 0
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 64
    -    storage_account_type = "Standard_LRS"
    +    lun                       = 0
    +    caching                   = "ReadWrite"
    +    disk_size_gb              = 64
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/do_not_run_extensions_on_overprovisioned_machines-set:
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
    +  name                                              = "vmss-app"
    +  resource_group_name                               = azurerm_resource_group.main.name
    +  location                                          = azurerm_resource_group.main.location
    +  sku                                               = "Standard_D2s_v5"
    +  instances                                         = 2
    +  admin_username                                    = "azureuser"
    +  admin_password                                    = "Example-Passw0rd-1"
    +  do_not_run_extensions_on_overprovisioned_machines = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/edge_zone-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  edge_zone           = "one"
  edit: |
    @@ -33,1 +32,0 @@
    -  edge_zone           = "one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [edge_zone]}

single/windows-vmss/edge_zone-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  edge_zone           = "one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [edge_zone]}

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

single/windows-vmss/encryption_at_host_enabled-changed:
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
    +  name                       = "vmss-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  sku                        = "Standard_D2s_v5"
    +  instances                  = 2
    +  admin_username             = "azureuser"
    +  admin_password             = "Example-Passw0rd-1"
    +  encryption_at_host_enabled = true
  edit: |
    @@ -33,1 +33,1 @@
    -  encryption_at_host_enabled = true
    +  encryption_at_host_enabled = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/encryption_at_host_enabled-set:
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
    +  name                       = "vmss-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  sku                        = "Standard_D2s_v5"
    +  instances                  = 2
    +  admin_username             = "azureuser"
    +  admin_password             = "Example-Passw0rd-1"
    +  encryption_at_host_enabled = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/eviction_policy-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  edit: |
    @@ -34,1 +34,1 @@
    -  eviction_policy     = "Deallocate"
    +  eviction_policy     = "Delete"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy]}

single/windows-vmss/extension-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension-fewer-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,14 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
  edit: |
    @@ -63,7 +62,0 @@
    -
    -  extension {
    -    name                 = "health"
    -    publisher            = "Microsoft.ManagedServices"
    -    type                 = "ApplicationHealthLinux"
    -    type_handler_version = "1.0"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension-order-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,14 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
    +
    +  extension {
    +    name                 = "health"
    +    publisher            = "Microsoft.ManagedServices"
    +    type                 = "ApplicationHealthLinux"
    +    type_handler_version = "1.0"
    +  }
  edit: |
    @@ -58,7 +57,0 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    -  }
    -
    -  extension {
    @@ -69,0 +63,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/extension.auto_upgrade_minor_version-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    auto_upgrade_minor_version = false
    +  }
  edit: |
    @@ -58,5 +58,4 @@
    -    name                       = "script"
    -    publisher                  = "Microsoft.Azure.Extensions"
    -    type                       = "CustomScript"
    -    type_handler_version       = "2.0"
    -    auto_upgrade_minor_version = false
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.automatic_upgrade_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -58,4 +58,5 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    +    name                      = "script"
    +    publisher                 = "Microsoft.Azure.Extensions"
    +    type                      = "CustomScript"
    +    type_handler_version      = "2.0"
    +    automatic_upgrade_enabled = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/extension.force_update_tag-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    force_update_tag     = "one"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    force_update_tag     = "one"
    +    force_update_tag     = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.name-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    name                 = "script"
    +    name                 = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.protected_settings-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -61,0 +62,1 @@
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.protected_settings_from_key_vault-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,12 @@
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
    @@ -62,5 +61,0 @@
    -
    -    protected_settings_from_key_vault {
    -      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -    }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.protected_settings_from_key_vault.secret_url-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,12 @@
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
    @@ -64,1 +64,1 @@
    -      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      secret_url      = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.protected_settings_from_key_vault.source_vault_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,12 @@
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
    @@ -65,1 +65,1 @@
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.provision_after_extensions-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    provision_after_extensions = ["one"]
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    provision_after_extensions = ["one"]
    +    provision_after_extensions = ["two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.publisher-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    publisher            = "Microsoft.Azure.Extensions"
    +    publisher            = "Other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.settings-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    settings             = jsonencode({ commandToExecute = "one" })
    +    settings             = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.settings-spelling-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    settings             = jsonencode({ commandToExecute = "one" })
    +    settings             = "{ \"commandToExecute\": \"one\" }"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/extension.type-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    type                 = "CustomScript"
    +    type                 = "Other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension.type_handler_version-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -61,1 +61,1 @@
    -    type_handler_version = "2.0"
    +    type_handler_version = "2.1"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extension_operations_enabled-removed:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  extension_operations_enabled = false
  edit: |
    @@ -26,8 +26,7 @@
    -  name                         = "vmss-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  sku                          = "Standard_D2s_v5"
    -  instances                    = 2
    -  admin_username               = "azureuser"
    -  admin_password               = "Example-Passw0rd-1"
    -  extension_operations_enabled = false
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
    +  admin_password      = "Example-Passw0rd-1"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [extension_operations_enabled]}

single/windows-vmss/extension_operations_enabled-set:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  extension_operations_enabled = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [extension_operations_enabled]}

single/windows-vmss/extensions_time_budget-removed:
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
    +  extensions_time_budget = "PT30M"
  edit: |
    @@ -26,8 +26,7 @@
    -  name                   = "vmss-app"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  sku                    = "Standard_D2s_v5"
    -  instances              = 2
    -  admin_username         = "azureuser"
    -  admin_password         = "Example-Passw0rd-1"
    -  extensions_time_budget = "PT30M"
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
    +  admin_password      = "Example-Passw0rd-1"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/extensions_time_budget-set:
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
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  sku                    = "Standard_D2s_v5"
    +  instances              = 2
    +  admin_username         = "azureuser"
    +  admin_password         = "Example-Passw0rd-1"
    +  extensions_time_budget = "PT30M"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/gallery_application-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.order, gallery_application.version_id]}

single/windows-vmss/gallery_application.configuration_blob_uri-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  gallery_application {
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -58,2 +58,1 @@
    -    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -    configuration_blob_uri = "https://one.blob.example.com/"
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.configuration_blob_uri]}

single/windows-vmss/gallery_application.order-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    order      = 1
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    order      = 1
    +    order      = 2
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.order]}

single/windows-vmss/gallery_application.tag-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -58,0 +59,1 @@
    +    tag        = "one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.tag]}

single/windows-vmss/gallery_application.version_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.version_id]}

single/windows-vmss/health_probe_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  edit: |
    @@ -33,1 +33,1 @@
    -  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/host_group_id-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  host_group_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [host_group_id]}

single/windows-vmss/identity-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/identity.identity_ids-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one", "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/identity.type-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    type         = "UserAssigned"
    +    type         = "SystemAssigned, UserAssigned"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/image-reference-to-id:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -39,7 +39,0 @@
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
    -
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer, source_image_reference.publisher]}

single/windows-vmss/instances-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 3
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/license_type-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  license_type        = "Windows_Server"
  edit: |
    @@ -33,1 +33,1 @@
    -  license_type        = "Windows_Server"
    +  license_type        = "Windows_Client"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/license_type-none-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  license_type        = "None"
  edit: |
    @@ -33,1 +32,0 @@
    -  license_type        = "None"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/location-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "northeurope"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}

single/windows-vmss/max_bid_price-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,3 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    +  max_bid_price       = 0.5
  edit: |
    @@ -35,1 +35,1 @@
    -  max_bid_price       = 0.5
    +  max_bid_price       = 0.6
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/max_bid_price-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,3 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    +  max_bid_price       = 0.5
  edit: |
    @@ -35,1 +34,0 @@
    -  max_bid_price       = 0.5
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

single/windows-vmss/name-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "renamed"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}

single/windows-vmss/network_interface-fewer-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,11 @@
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
    @@ -56,11 +55,0 @@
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
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}

single/windows-vmss/network_interface.auxiliary_mode-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -47,2 +47,4 @@
    -    name    = "primary"
    -    primary = true
    +    name           = "primary"
    +    primary        = true
    +    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_sku  = "A1"
  edit: |
    @@ -49,1 +49,1 @@
    -    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_mode = "Floating"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.auxiliary_sku-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -47,2 +47,4 @@
    -    name    = "primary"
    -    primary = true
    +    name           = "primary"
    +    primary        = true
    +    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_sku  = "A1"
  edit: |
    @@ -50,1 +50,1 @@
    -    auxiliary_sku  = "A1"
    +    auxiliary_sku  = "A2"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.dns_servers-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name        = "primary"
    +    primary     = true
    +    dns_servers = ["10.0.0.4"]
  edit: |
    @@ -49,1 +49,1 @@
    -    dns_servers = ["10.0.0.4"]
    +    dns_servers = ["10.0.0.5"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.dns_servers-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name        = "primary"
    +    primary     = true
    +    dns_servers = ["10.0.0.4"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.enable_accelerated_networking-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                          = "primary"
    +    primary                       = true
    +    enable_accelerated_networking = true
  edit: |
    @@ -47,3 +47,2 @@
    -    name                          = "primary"
    -    primary                       = true
    -    enable_accelerated_networking = true
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.enable_accelerated_networking-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                          = "primary"
    +    primary                       = true
    +    enable_accelerated_networking = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.enable_ip_forwarding-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                 = "primary"
    +    primary              = true
    +    enable_ip_forwarding = true
  edit: |
    @@ -47,3 +47,2 @@
    -    name                 = "primary"
    -    primary              = true
    -    enable_ip_forwarding = true
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.enable_ip_forwarding-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                 = "primary"
    +    primary              = true
    +    enable_ip_forwarding = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration-ipv6-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -54,0 +55,6 @@
    +
    +    ip_configuration {
    +      name      = "six"
    +      version   = "IPv6"
    +      subnet_id = var.subnet_id
    +    }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.application_gateway_backend_address_pool_ids-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -51,3 +51,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  edit: |
    @@ -51,4 +51,3 @@
    -      name                                         = "internal"
    -      primary                                      = true
    -      subnet_id                                    = var.subnet_id
    -      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.application_gateway_backend_address_pool_ids-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -51,3 +51,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.application_security_group_ids-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -51,3 +51,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  edit: |
    @@ -54,1 +54,1 @@
    -      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.application_security_group_ids-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -51,3 +51,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  edit: |
    @@ -51,4 +51,3 @@
    -      name                           = "internal"
    -      primary                        = true
    -      subnet_id                      = var.subnet_id
    -      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.load_balancer_backend_address_pool_ids-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -51,3 +51,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  edit: |
    @@ -54,1 +54,1 @@
    -      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.load_balancer_backend_address_pool_ids-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -51,3 +51,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.load_balancer_inbound_nat_rules_ids-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -51,3 +51,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                = "internal"
    +      primary                             = true
    +      subnet_id                           = var.subnet_id
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
  edit: |
    @@ -51,4 +51,3 @@
    -      name                                = "internal"
    -      primary                             = true
    -      subnet_id                           = var.subnet_id
    -      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.name-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -51,1 +51,1 @@
    -      name      = "internal"
    +      name      = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.primary-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -52,1 +52,1 @@
    -      primary   = true
    +      primary   = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.public_ip_address-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -53,0 +54,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.version]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -54,4 +53,0 @@
    -
    -      public_ip_address {
    -        name = "public"
    -      }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.public_ip_address.domain_name_label-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,5 @@
    +
    +      public_ip_address {
    +        name              = "public"
    +        domain_name_label = "one"
    +      }
  edit: |
    @@ -57,1 +57,1 @@
    -        domain_name_label = "one"
    +        domain_name_label = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.public_ip_address.domain_name_label-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,5 @@
    +
    +      public_ip_address {
    +        name              = "public"
    +        domain_name_label = "one"
    +      }
  edit: |
    @@ -56,2 +56,1 @@
    -        name              = "public"
    -        domain_name_label = "one"
    +        name = "public"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.public_ip_address.idle_timeout_in_minutes-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,5 @@
    +
    +      public_ip_address {
    +        name                    = "public"
    +        idle_timeout_in_minutes = 10
    +      }
  edit: |
    @@ -57,1 +57,1 @@
    -        idle_timeout_in_minutes = 10
    +        idle_timeout_in_minutes = 20
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.public_ip_address.idle_timeout_in_minutes-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -56,1 +56,2 @@
    -        name = "public"
    +        name                    = "public"
    +        idle_timeout_in_minutes = 10
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.public_ip_address.ip_tag-added:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -56,0 +57,5 @@
    +
    +        ip_tag {
    +          tag  = "Sql"
    +          type = "FirstPartyUsage"
    +        }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag, network_interface.ip_configuration.public_ip_address.ip_tag.tag, network_interface.ip_configuration.public_ip_address.ip_tag.type]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address.ip_tag-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,9 @@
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
    @@ -57,5 +56,0 @@
    -
    -        ip_tag {
    -          tag  = "Sql"
    -          type = "FirstPartyUsage"
    -        }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag, network_interface.ip_configuration.public_ip_address.ip_tag.tag, network_interface.ip_configuration.public_ip_address.ip_tag.type]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address.ip_tag.tag-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,9 @@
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
    @@ -59,1 +59,1 @@
    -          tag  = "Sql"
    +          tag  = "Storage"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag.tag]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address.ip_tag.type-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,9 @@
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
    @@ -60,1 +60,1 @@
    -          type = "FirstPartyUsage"
    +          type = "RoutingPreference"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag.type]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address.name-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -56,1 +56,1 @@
    -        name = "public"
    +        name = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.public_ip_address.public_ip_prefix_id-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,5 @@
    +
    +      public_ip_address {
    +        name                = "public"
    +        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
    +      }
  edit: |
    @@ -56,2 +56,1 @@
    -        name                = "public"
    -        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
    +        name = "public"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.public_ip_prefix_id]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address.public_ip_prefix_id-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -56,1 +56,2 @@
    -        name = "public"
    +        name                = "public"
    +        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.public_ip_prefix_id]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address.version-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,5 @@
    +
    +      public_ip_address {
    +        name    = "public"
    +        version = "IPv6"
    +      }
  edit: |
    @@ -56,2 +56,1 @@
    -        name    = "public"
    -        version = "IPv6"
    +        name = "public"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.version]}

single/windows-vmss/network_interface.ip_configuration.public_ip_address.version-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -53,0 +54,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -56,1 +56,2 @@
    -        name = "public"
    +        name    = "public"
    +        version = "IPv6"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.version]}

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

single/windows-vmss/network_interface.ip_configuration.subnet_id-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -53,1 +53,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.ip_configuration.version-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -54,0 +55,5 @@
    +
    +    ip_configuration {
    +      name      = "second"
    +      subnet_id = var.subnet_id
    +    }
  edit: |
    @@ -58,0 +59,1 @@
    +      version   = "IPv6"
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

single/windows-vmss/network_interface.name-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -47,1 +47,1 @@
    -    name    = "primary"
    +    name    = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}

single/windows-vmss/network_interface.network_security_group_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  edit: |
    @@ -49,1 +49,1 @@
    -    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.network_security_group_id-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -47,2 +47,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/network_interface.primary-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -48,1 +48,1 @@
    -    primary = true
    +    primary = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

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

single/windows-vmss/os_disk.diff_disk_settings-added:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -35,1 +35,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  edit: |
    @@ -36,0 +37,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option, os_disk.diff_disk_settings.placement]}

single/windows-vmss/os_disk.diff_disk_settings-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -35,1 +35,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -36,0 +37,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -37,4 +36,0 @@
    -
    -    diff_disk_settings {
    -      option = "Local"
    -    }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option]}

single/windows-vmss/os_disk.diff_disk_settings.placement-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -35,1 +35,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -36,0 +37,5 @@
    +
    +    diff_disk_settings {
    +      option    = "Local"
    +      placement = "ResourceDisk"
    +    }
  edit: |
    @@ -39,2 +39,1 @@
    -      option    = "Local"
    -      placement = "ResourceDisk"
    +      option = "Local"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}

single/windows-vmss/os_disk.diff_disk_settings.placement-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -35,1 +35,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -36,0 +37,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -39,1 +39,2 @@
    -      option = "Local"
    +      option    = "Local"
    +      placement = "ResourceDisk"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}

single/windows-vmss/os_disk.disk_encryption_set_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -35,2 +35,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -37,1 +37,1 @@
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}

single/windows-vmss/os_disk.disk_encryption_set_id-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -35,2 +35,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -35,3 +35,2 @@
    -    caching                = "ReadWrite"
    -    storage_account_type   = "Standard_LRS"
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}

single/windows-vmss/os_disk.disk_size_gb-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -36,0 +37,1 @@
    +    disk_size_gb         = 200
  edit: |
    @@ -37,1 +36,0 @@
    -    disk_size_gb         = 200
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/os_disk.disk_size_gb-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -36,0 +37,1 @@
    +    disk_size_gb         = 200
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/os_disk.secure_vm_disk_encryption_set_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -35,2 +37,4 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -40,1 +40,1 @@
    -    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}

single/windows-vmss/os_disk.secure_vm_disk_encryption_set_id-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -35,2 +37,4 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -37,4 +37,3 @@
    -    caching                          = "ReadWrite"
    -    storage_account_type             = "Standard_LRS"
    -    security_encryption_type         = "DiskWithVMGuestState"
    -    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "DiskWithVMGuestState"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}

single/windows-vmss/os_disk.security_encryption_type-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -35,2 +37,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  edit: |
    @@ -37,3 +37,2 @@
    -    caching                  = "ReadWrite"
    -    storage_account_type     = "Standard_LRS"
    -    security_encryption_type = "VMGuestStateOnly"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}

single/windows-vmss/os_disk.security_encryption_type-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
  edit: |
    @@ -37,2 +37,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}

single/windows-vmss/os_disk.storage_account_type-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -36,1 +36,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.storage_account_type]}

single/windows-vmss/os_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -35,2 +35,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  edit: |
    @@ -35,3 +35,2 @@
    -    caching                   = "ReadWrite"
    -    storage_account_type      = "Standard_LRS"
    -    write_accelerator_enabled = true
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/os_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -35,2 +35,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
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

single/windows-vmss/overprovision-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  overprovision       = false
  edit: |
    @@ -33,1 +32,0 @@
    -  overprovision       = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/plan-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}

single/windows-vmss/plan-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -56,6 +55,0 @@
    -
    -  plan {
    -    name      = "one"
    -    product   = "one"
    -    publisher = "one"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}

single/windows-vmss/plan.name-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    name      = "one"
    +    name      = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.name]}

single/windows-vmss/plan.product-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    product   = "one"
    +    product   = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.product]}

single/windows-vmss/plan.publisher-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    publisher = "one"
    +    publisher = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.publisher]}

single/windows-vmss/platform_fault_domain_count-changed:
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
    +  name                        = "vmss-app"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  sku                         = "Standard_D2s_v5"
    +  instances                   = 2
    +  admin_username              = "azureuser"
    +  admin_password              = "Example-Passw0rd-1"
    +  platform_fault_domain_count = 2
  edit: |
    @@ -33,1 +33,1 @@
    -  platform_fault_domain_count = 2
    +  platform_fault_domain_count = 3
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [platform_fault_domain_count]}

single/windows-vmss/priority-to-spot:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy, priority]}

single/windows-vmss/provision_vm_agent-set:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  extension_operations_enabled = false
  edit: |
    @@ -33,0 +34,1 @@
    +  provision_vm_agent           = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [provision_vm_agent]}

single/windows-vmss/proximity_placement_group_id-changed:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -33,1 +33,1 @@
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/windows-vmss/proximity_placement_group_id-set:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  admin_password               = "Example-Passw0rd-1"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/windows-vmss/resilient_vm_creation_enabled-set:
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
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  admin_password                = "Example-Passw0rd-1"
    +  resilient_vm_creation_enabled = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/resilient_vm_deletion_enabled-removed:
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
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  admin_password                = "Example-Passw0rd-1"
    +  resilient_vm_deletion_enabled = true
  edit: |
    @@ -26,8 +26,7 @@
    -  name                          = "vmss-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  sku                           = "Standard_D2s_v5"
    -  instances                     = 2
    -  admin_username                = "azureuser"
    -  admin_password                = "Example-Passw0rd-1"
    -  resilient_vm_deletion_enabled = true
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
    +  admin_password      = "Example-Passw0rd-1"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/resource_group_name-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -27,1 +27,1 @@
    -  resource_group_name = azurerm_resource_group.main.name
    +  resource_group_name = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}

single/windows-vmss/rolling_upgrade_policy-added:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -57,0 +58,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [rolling_upgrade_policy]}

single/windows-vmss/rolling_upgrade_policy.cross_zone_upgrades_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,8 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    cross_zone_upgrades_enabled             = true
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    cross_zone_upgrades_enabled             = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.cross_zone_upgrades_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    cross_zone_upgrades_enabled             = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.max_batch_instance_percent-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    max_batch_instance_percent              = 20
    +    max_batch_instance_percent              = 30
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.max_unhealthy_instance_percent-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_instance_percent          = 30
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.max_unhealthy_upgraded_instance_percent-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    max_unhealthy_upgraded_instance_percent = 20
    +    max_unhealthy_upgraded_instance_percent = 30
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.maximum_surge_instances_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,8 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    maximum_surge_instances_enabled         = true
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    maximum_surge_instances_enabled         = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.maximum_surge_instances_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    maximum_surge_instances_enabled         = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.pause_time_between_batches-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -65,1 +65,1 @@
    -    pause_time_between_batches              = "PT0S"
    +    pause_time_between_batches              = "PT30S"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.prioritize_unhealthy_instances_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,8 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    prioritize_unhealthy_instances_enabled  = true
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    prioritize_unhealthy_instances_enabled  = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/rolling_upgrade_policy.prioritize_unhealthy_instances_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    prioritize_unhealthy_instances_enabled  = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/scale_in-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,4 @@
    +
    +  scale_in {
    +    rule = "NewestVM"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/scale_in.force_deletion_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  scale_in {
    +    rule                   = "NewestVM"
    +    force_deletion_enabled = true
    +  }
  edit: |
    @@ -58,2 +58,1 @@
    -    rule                   = "NewestVM"
    -    force_deletion_enabled = true
    +    rule = "NewestVM"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/scale_in.rule-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  scale_in {
    +    rule = "NewestVM"
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    rule = "NewestVM"
    +    rule = "OldestVM"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/secret-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,9 @@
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
    @@ -56,9 +55,0 @@
    -
    -  secret {
    -    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -
    -    certificate {
    -      url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -      store = "My"
    -    }
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/secret.certificate.store-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,9 @@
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
    -      store = "My"
    +      store = "Root"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/secret.certificate.url-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,9 @@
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
    @@ -61,1 +61,1 @@
    -      url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      url   = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/secret.key_vault_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,9 @@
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
    @@ -58,1 +58,1 @@
    -    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/secure_boot_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  secure_boot_enabled = true
  edit: |
    @@ -33,1 +32,0 @@
    -  secure_boot_enabled = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [secure_boot_enabled]}

single/windows-vmss/secure_boot_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  secure_boot_enabled = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [secure_boot_enabled]}

single/windows-vmss/single_placement_group-set:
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
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  sku                    = "Standard_D2s_v5"
    +  instances              = 2
    +  admin_username         = "azureuser"
    +  admin_password         = "Example-Passw0rd-1"
    +  single_placement_group = false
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

single/windows-vmss/source_image_id-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -39,7 +39,0 @@
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -33,1 +33,1 @@
    -  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/source_image_reference.offer-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -41,1 +41,1 @@
    -    offer     = "WindowsServer"
    +    offer     = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer]}

single/windows-vmss/source_image_reference.publisher-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -    publisher = "MicrosoftWindowsServer"
    +    publisher = "Other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.publisher]}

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

single/windows-vmss/source_image_reference.sku-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -42,1 +42,1 @@
    -    sku       = "2019-Datacenter"
    +    sku       = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/source_image_reference.version-changed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -43,1 +43,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/spot_restore-added:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  edit: |
    @@ -57,0 +58,4 @@
    +
    +  spot_restore {
    +    enabled = true
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [spot_restore.enabled, spot_restore.timeout]}

single/windows-vmss/spot_restore.enabled-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    @@ -55,0 +58,4 @@
    +
    +  spot_restore {
    +    enabled = true
    +  }
  edit: |
    @@ -60,1 +60,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [spot_restore.enabled]}

single/windows-vmss/spot_restore.timeout-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    @@ -55,0 +58,5 @@
    +
    +  spot_restore {
    +    enabled = true
    +    timeout = "PT30M"
    +  }
  edit: |
    @@ -61,1 +60,0 @@
    -    timeout = "PT30M"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [spot_restore.timeout]}

single/windows-vmss/tags-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  tags                = { team = "web" }
  edit: |
    @@ -33,1 +32,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/tags-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/termination_notification-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/termination_notification-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -56,4 +55,0 @@
    -
    -  termination_notification {
    -    enabled = true
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

single/windows-vmss/termination_notification.enabled-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/termination_notification.timeout-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -59,1 +59,1 @@
    -    timeout = "PT10M"
    +    timeout = "PT15M"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/termination_notification.timeout-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -59,1 +58,0 @@
    -    timeout = "PT10M"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/timezone-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  timezone            = "UTC"
  edit: |
    @@ -33,1 +33,1 @@
    -  timezone            = "UTC"
    +  timezone            = "GMT Standard Time"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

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

single/windows-vmss/upgrade_mode-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -33,1 +32,0 @@
    -  upgrade_mode        = "Automatic"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}

single/windows-vmss/upgrade_mode-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Automatic"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}

single/windows-vmss/user_data-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  user_data           = base64encode("one")
  edit: |
    @@ -33,1 +33,1 @@
    -  user_data           = base64encode("one")
    +  user_data           = base64encode("two")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/user_data-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/windows-vmss/vtpm_enabled-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  vtpm_enabled        = true
  edit: |
    @@ -33,1 +32,0 @@
    -  vtpm_enabled        = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [vtpm_enabled]}

single/windows-vmss/vtpm_enabled-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  vtpm_enabled        = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [vtpm_enabled]}

single/windows-vmss/winrm_listener-added:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,4 @@
    +
    +  winrm_listener {
    +    protocol = "Http"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [winrm_listener]}

single/windows-vmss/winrm_listener.certificate_url-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,5 @@
    +
    +  winrm_listener {
    +    protocol        = "Https"
    +    certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +  }
  edit: |
    @@ -58,2 +58,1 @@
    -    protocol        = "Https"
    -    certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    protocol = "Https"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [winrm_listener]}

single/windows-vmss/winrm_listener.protocol-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  winrm_listener {
    +    protocol = "Http"
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    protocol = "Http"
    +    protocol = "Https"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [winrm_listener]}

single/windows-vmss/zone_balance-removed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  zones               = ["1", "2"]
    +  zone_balance        = true
  edit: |
    @@ -34,1 +33,0 @@
    -  zone_balance        = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [zone_balance]}

single/windows-vmss/zone_balance-set:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -33,0 +34,1 @@
    +  zone_balance        = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [zone_balance]}

single/windows-vmss/zones-changed:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1"]
  edit: |
    @@ -33,1 +33,1 @@
    -  zones               = ["1"]
    +  zones               = ["2"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}

single/windows-vmss/zones-emptied:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1"]
  edit: |
    @@ -33,1 +33,1 @@
    -  zones               = ["1"]
    +  zones               = []
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}

single/windows-vmss/zones-grown:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1"]
  edit: |
    @@ -33,1 +33,1 @@
    -  zones               = ["1"]
    +  zones               = ["1", "2", "3"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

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

single/windows-vmss/zones-set:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/windows-vmss/zones-swapped:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -33,1 +33,1 @@
    -  zones               = ["1", "2"]
    +  zones               = ["1", "3"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
