single/linux-vmss/additional_capabilities-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,2 @@
    +
    +  additional_capabilities {}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/additional_capabilities-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -60,2 +59,0 @@
    -
    -  additional_capabilities {}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/additional_capabilities-with-ultra-ssd-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/additional_capabilities-with-ultra-ssd-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -60,4 +59,0 @@
    -
    -  additional_capabilities {
    -    ultra_ssd_enabled = true
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/additional_capabilities.ultra_ssd_enabled-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/additional_capabilities.ultra_ssd_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -61,3 +61,1 @@
    -  additional_capabilities {
    -    ultra_ssd_enabled = true
    -  }
    +  additional_capabilities {}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/additional_capabilities.ultra_ssd_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,2 @@
    +
    +  additional_capabilities {}
  edit: |
    @@ -61,1 +61,3 @@
    -  additional_capabilities {}
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/admin_password:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                            = "vmss-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  sku                             = "Standard_D2s_v5"
    +  instances                       = 2
    +  admin_username                  = "azureuser"
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
  edit: |
    @@ -32,1 +32,1 @@
    -  admin_password                  = "Example-Passw0rd-1"
    +  admin_password                  = "Example-Passw0rd-2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [admin_password]}
    azurerm_resource_group.main: no-op

single/linux-vmss/admin_password-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                            = "vmss-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  sku                             = "Standard_D2s_v5"
    +  instances                       = 2
    +  admin_username                  = "azureuser"
    +  disable_password_authentication = false
    +  admin_password                  = "Example-Passw0rd-1"
  edit: |
    @@ -33,1 +33,1 @@
    -  admin_password                  = "Example-Passw0rd-1"
    +  admin_password                  = "Example-Passw0rd-2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [admin_password]}
    azurerm_resource_group.main: no-op

single/linux-vmss/admin_ssh_key-second-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -37,0 +38,5 @@
    +  admin_ssh_key {
    +    username   = "azureuser"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1x"
    +  }
    +
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/admin_ssh_key.public_key-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -35,1 +35,1 @@
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1x"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/admin_ssh_key.username-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -34,1 +34,1 @@
    -    username   = "azureuser"
    +    username   = "ops"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/admin_username-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,1 +31,1 @@
    -  admin_username      = "azureuser"
    +  admin_username      = "ops"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [admin_username]}
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
  edit: |
    @@ -60,0 +61,5 @@
    +
    +  automatic_instance_repair {
    +    enabled      = true
    +    grace_period = "PT30M"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -61,4 +60,0 @@
    -
    -  automatic_instance_repair {
    -    enabled = true
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair.action-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,5 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +    action  = "Restart"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    action  = "Restart"
    +    action  = "Reimage"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair.action-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,5 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +    action  = "Restart"
    +  }
  edit: |
    @@ -64,1 +63,0 @@
    -    action  = "Restart"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair.action-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -63,0 +64,1 @@
    +    action  = "Restart"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair.enabled-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair.grace_period-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,5 @@
    +
    +  automatic_instance_repair {
    +    enabled      = true
    +    grace_period = "PT40M"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    grace_period = "PT40M"
    +    grace_period = "PT50M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair.grace_period-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,5 @@
    +
    +  automatic_instance_repair {
    +    enabled      = true
    +    grace_period = "PT40M"
    +  }
  edit: |
    @@ -63,2 +63,1 @@
    -    enabled      = true
    -    grace_period = "PT40M"
    +    enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair.grace_period-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +61,4 @@
    +
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  edit: |
    @@ -63,1 +63,2 @@
    -    enabled = true
    +    enabled      = true
    +    grace_period = "PT40M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_os_upgrade_policy-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
    @@ -59,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -68,0 +69,5 @@
    +
    +  automatic_os_upgrade_policy {
    +    disable_automatic_rollback  = false
    +    enable_automatic_os_upgrade = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_os_upgrade_policy.disable_automatic_rollback-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
    @@ -59,0 +62,12 @@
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
    @@ -71,1 +71,1 @@
    -    disable_automatic_rollback  = false
    +    disable_automatic_rollback  = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_os_upgrade_policy.enable_automatic_os_upgrade-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
    @@ -59,0 +62,12 @@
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
    @@ -72,1 +72,1 @@
    -    enable_automatic_os_upgrade = true
    +    enable_automatic_os_upgrade = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/boot_diagnostics-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,2 @@
    +
    +  boot_diagnostics {}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/boot_diagnostics-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -60,2 +59,0 @@
    -
    -  boot_diagnostics {}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/boot_diagnostics.storage_account_uri-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    storage_account_uri = "https://one.blob.example.com/"
    +    storage_account_uri = "https://two.blob.example.com/"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/boot_diagnostics.storage_account_uri-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -61,3 +61,1 @@
    -  boot_diagnostics {
    -    storage_account_uri = "https://one.blob.example.com/"
    -  }
    +  boot_diagnostics {}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/boot_diagnostics.storage_account_uri-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,2 @@
    +
    +  boot_diagnostics {}
  edit: |
    @@ -61,1 +61,3 @@
    -  boot_diagnostics {}
    +  boot_diagnostics {
    +    storage_account_uri = "https://one.blob.example.com/"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/capacity_reservation_group_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  single_placement_group        = false
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -33,1 +33,1 @@
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [capacity_reservation_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/capacity_reservation_group_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  single_placement_group        = false
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  edit: |
    @@ -26,8 +26,7 @@
    -  name                          = "vmss-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  sku                           = "Standard_D2s_v5"
    -  instances                     = 2
    -  admin_username                = "azureuser"
    -  single_placement_group        = false
    -  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  sku                    = "Standard_D2s_v5"
    +  instances              = 2
    +  admin_username         = "azureuser"
    +  single_placement_group = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [capacity_reservation_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/capacity_reservation_group_id-set:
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
    @@ -26,7 +26,8 @@
    -  name                   = "vmss-app"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  sku                    = "Standard_D2s_v5"
    -  instances              = 2
    -  admin_username         = "azureuser"
    -  single_placement_group = false
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  single_placement_group        = false
    +  capacity_reservation_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/capacityReservationGroups/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [capacity_reservation_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/computer_name_prefix:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                 = "vmss-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  sku                  = "Standard_D2s_v5"
    +  instances            = 2
    +  admin_username       = "azureuser"
    +  computer_name_prefix = "web"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [computer_name_prefix]}
    azurerm_resource_group.main: no-op

single/linux-vmss/computer_name_prefix-changed:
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
    +  name                 = "vmss-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  sku                  = "Standard_D2s_v5"
    +  instances            = 2
    +  admin_username       = "azureuser"
    +  computer_name_prefix = "one"
  edit: |
    @@ -32,1 +32,1 @@
    -  computer_name_prefix = "one"
    +  computer_name_prefix = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [computer_name_prefix]}
    azurerm_resource_group.main: no-op

single/linux-vmss/computer_name_prefix-removed:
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
    +  name                 = "vmss-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  sku                  = "Standard_D2s_v5"
    +  instances            = 2
    +  admin_username       = "azureuser"
    +  computer_name_prefix = "one"
  edit: |
    @@ -26,7 +26,6 @@
    -  name                 = "vmss-app"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  sku                  = "Standard_D2s_v5"
    -  instances            = 2
    -  admin_username       = "azureuser"
    -  computer_name_prefix = "one"
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/computer_name_prefix-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                 = "vmss-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  sku                  = "Standard_D2s_v5"
    +  instances            = 2
    +  admin_username       = "azureuser"
    +  computer_name_prefix = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [computer_name_prefix]}
    azurerm_resource_group.main: no-op

single/linux-vmss/custom_data-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -32,1 +32,1 @@
    -  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/custom_data-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  custom_data         = base64encode("one")
  edit: |
    @@ -32,1 +31,0 @@
    -  custom_data         = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/custom_data-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  custom_data         = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -60,7 +59,0 @@
    -
    -  data_disk {
    -    lun                  = 0
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 64
    -    storage_account_type = "Standard_LRS"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk-second-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 1
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.caching-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.create_option-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +    create_option        = "FromImage"
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    create_option        = "FromImage"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.create_option-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    create_option        = "FromImage"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.disk_encryption_set_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  data_disk {
    +    lun                    = 0
    +    caching                = "ReadWrite"
    +    disk_size_gb           = 64
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [data_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.disk_encryption_set_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  data_disk {
    +    lun                    = 0
    +    caching                = "ReadWrite"
    +    disk_size_gb           = 64
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +  }
  edit: |
    @@ -62,5 +62,4 @@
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
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [data_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.disk_encryption_set_id-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -62,4 +62,5 @@
    -    lun                  = 0
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 64
    -    storage_account_type = "Standard_LRS"
    +    lun                    = 0
    +    caching                = "ReadWrite"
    +    disk_size_gb           = 64
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [data_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.disk_size_gb:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    disk_size_gb         = 64
    +    disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.lun-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    lun                  = 0
    +    lun                  = 1
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +    name                 = "one"
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    name                 = "one"
    +    name                 = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.name-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +    name                 = "one"
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    name                 = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.name-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    name                 = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.storage_account_type-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -65,1 +65,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.ultra_ssd_disk_iops_read_write-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,12 @@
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
    @@ -70,1 +70,1 @@
    -    ultra_ssd_disk_iops_read_write = 500
    +    ultra_ssd_disk_iops_read_write = 600
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.ultra_ssd_disk_iops_read_write-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,12 @@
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
    @@ -66,5 +66,4 @@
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
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.ultra_ssd_disk_iops_read_write-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,11 @@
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
    @@ -66,4 +66,5 @@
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
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.ultra_ssd_disk_mbps_read_write-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,12 @@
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
    @@ -70,1 +70,1 @@
    -    ultra_ssd_disk_mbps_read_write = 50
    +    ultra_ssd_disk_mbps_read_write = 60
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.ultra_ssd_disk_mbps_read_write-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,12 @@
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
    @@ -66,5 +66,4 @@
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
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.ultra_ssd_disk_mbps_read_write-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,11 @@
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
    @@ -66,4 +66,5 @@
    -    lun                  = 0
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 64
    -    storage_account_type = "UltraSSD_LRS"
    +    lun                            = 0
    +    caching                        = "ReadWrite"
    +    disk_size_gb                   = 64
    +    storage_account_type           = "UltraSSD_LRS"
    +    ultra_ssd_disk_mbps_read_write = 50
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  data_disk {
    +    lun                       = 0
    +    caching                   = "ReadWrite"
    +    disk_size_gb              = 64
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
    +  }
  edit: |
    @@ -62,5 +62,4 @@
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
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -62,4 +62,5 @@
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
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/disable_password_authentication-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                            = "vmss-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  sku                             = "Standard_D2s_v5"
    +  instances                       = 2
    +  admin_username                  = "azureuser"
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
  edit: |
    @@ -33,1 +33,1 @@
    -  disable_password_authentication = false
    +  disable_password_authentication = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/disable_password_authentication-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                            = "vmss-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  sku                             = "Standard_D2s_v5"
    +  instances                       = 2
    +  admin_username                  = "azureuser"
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
  edit: |
    @@ -26,8 +26,7 @@
    -  name                            = "vmss-app"
    -  resource_group_name             = azurerm_resource_group.main.name
    -  location                        = azurerm_resource_group.main.location
    -  sku                             = "Standard_D2s_v5"
    -  instances                       = 2
    -  admin_username                  = "azureuser"
    -  admin_password                  = "Example-Passw0rd-1"
    -  disable_password_authentication = false
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
    +  admin_password      = "Example-Passw0rd-1"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/do_not_run_extensions_on_overprovisioned_machines-removed:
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
    +  name                                              = "vmss-app"
    +  resource_group_name                               = azurerm_resource_group.main.name
    +  location                                          = azurerm_resource_group.main.location
    +  sku                                               = "Standard_D2s_v5"
    +  instances                                         = 2
    +  admin_username                                    = "azureuser"
    +  do_not_run_extensions_on_overprovisioned_machines = true
  edit: |
    @@ -26,7 +26,6 @@
    -  name                                              = "vmss-app"
    -  resource_group_name                               = azurerm_resource_group.main.name
    -  location                                          = azurerm_resource_group.main.location
    -  sku                                               = "Standard_D2s_v5"
    -  instances                                         = 2
    -  admin_username                                    = "azureuser"
    -  do_not_run_extensions_on_overprovisioned_machines = true
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/do_not_run_extensions_on_overprovisioned_machines-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                                              = "vmss-app"
    +  resource_group_name                               = azurerm_resource_group.main.name
    +  location                                          = azurerm_resource_group.main.location
    +  sku                                               = "Standard_D2s_v5"
    +  instances                                         = 2
    +  admin_username                                    = "azureuser"
    +  do_not_run_extensions_on_overprovisioned_machines = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/edge_zone-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  edge_zone           = "one"
  edit: |
    @@ -32,1 +32,1 @@
    -  edge_zone           = "one"
    +  edge_zone           = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [edge_zone]}
    azurerm_resource_group.main: no-op

single/linux-vmss/edge_zone-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  edge_zone           = "one"
  edit: |
    @@ -32,1 +31,0 @@
    -  edge_zone           = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [edge_zone]}
    azurerm_resource_group.main: no-op

single/linux-vmss/edge_zone-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  edge_zone           = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [edge_zone]}
    azurerm_resource_group.main: no-op

single/linux-vmss/encryption_at_host_enabled-changed:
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
    +  name                       = "vmss-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  sku                        = "Standard_D2s_v5"
    +  instances                  = 2
    +  admin_username             = "azureuser"
    +  encryption_at_host_enabled = true
  edit: |
    @@ -32,1 +32,1 @@
    -  encryption_at_host_enabled = true
    +  encryption_at_host_enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/encryption_at_host_enabled-removed:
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
    +  name                       = "vmss-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  sku                        = "Standard_D2s_v5"
    +  instances                  = 2
    +  admin_username             = "azureuser"
    +  encryption_at_host_enabled = true
  edit: |
    @@ -26,7 +26,6 @@
    -  name                       = "vmss-app"
    -  resource_group_name        = azurerm_resource_group.main.name
    -  location                   = azurerm_resource_group.main.location
    -  sku                        = "Standard_D2s_v5"
    -  instances                  = 2
    -  admin_username             = "azureuser"
    -  encryption_at_host_enabled = true
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/encryption_at_host_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                       = "vmss-app"
    +  resource_group_name        = azurerm_resource_group.main.name
    +  location                   = azurerm_resource_group.main.location
    +  sku                        = "Standard_D2s_v5"
    +  instances                  = 2
    +  admin_username             = "azureuser"
    +  encryption_at_host_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/eviction_policy-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  edit: |
    @@ -33,1 +33,1 @@
    -  eviction_policy     = "Deallocate"
    +  eviction_policy     = "Delete"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy]}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "setup"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.1"
    +    settings             = jsonencode({ commandToExecute = "echo one" })
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension-fewer-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,14 @@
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
    @@ -67,7 +66,0 @@
    -
    -  extension {
    -    name                 = "health"
    -    publisher            = "Microsoft.ManagedServices"
    -    type                 = "ApplicationHealthLinux"
    -    type_handler_version = "1.0"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension-order-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,14 @@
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
    @@ -62,7 +61,0 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    -  }
    -
    -  extension {
    @@ -73,0 +67,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/extension-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -60,7 +59,0 @@
    -
    -  extension {
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.auto_upgrade_minor_version-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    auto_upgrade_minor_version = false
    +  }
  edit: |
    @@ -62,5 +62,4 @@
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
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.auto_upgrade_minor_version-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -62,4 +62,5 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    auto_upgrade_minor_version = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.automatic_upgrade_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                      = "script"
    +    publisher                 = "Microsoft.Azure.Extensions"
    +    type                      = "CustomScript"
    +    type_handler_version      = "2.0"
    +    automatic_upgrade_enabled = true
    +  }
  edit: |
    @@ -62,5 +62,4 @@
    -    name                      = "script"
    -    publisher                 = "Microsoft.Azure.Extensions"
    -    type                      = "CustomScript"
    -    type_handler_version      = "2.0"
    -    automatic_upgrade_enabled = true
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.automatic_upgrade_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -62,4 +62,5 @@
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
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.force_update_tag-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    force_update_tag     = "one"
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    force_update_tag     = "one"
    +    force_update_tag     = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.force_update_tag-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    force_update_tag     = "one"
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    force_update_tag     = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.force_update_tag-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    force_update_tag     = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    name                 = "script"
    +    name                 = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.protected_settings-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    protected_settings   = jsonencode({ commandToExecute = "one" })
    +    protected_settings   = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.protected_settings-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.protected_settings-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.protected_settings_from_key_vault-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -65,0 +66,5 @@
    +
    +    protected_settings_from_key_vault {
    +      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.protected_settings_from_key_vault-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,12 @@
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
    @@ -66,5 +65,0 @@
    -
    -    protected_settings_from_key_vault {
    -      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -    }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.protected_settings_from_key_vault.secret_url-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,12 @@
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
    @@ -68,1 +68,1 @@
    -      secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      secret_url      = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.protected_settings_from_key_vault.source_vault_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,12 @@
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
    @@ -69,1 +69,1 @@
    -      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +      source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.provision_after_extensions-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    provision_after_extensions = ["one"]
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    provision_after_extensions = ["one"]
    +    provision_after_extensions = ["two"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.provision_after_extensions-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    provision_after_extensions = ["one"]
    +  }
  edit: |
    @@ -62,5 +62,4 @@
    -    name                       = "script"
    -    publisher                  = "Microsoft.Azure.Extensions"
    -    type                       = "CustomScript"
    -    type_handler_version       = "2.0"
    -    provision_after_extensions = ["one"]
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.provision_after_extensions-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -62,4 +62,5 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    provision_after_extensions = ["one"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.publisher-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    publisher            = "Microsoft.Azure.Extensions"
    +    publisher            = "Other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.settings:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "setup"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.1"
    +    settings             = jsonencode({ commandToExecute = "echo one" })
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    settings             = jsonencode({ commandToExecute = "echo one" })
    +    settings             = jsonencode({ commandToExecute = "echo two" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.settings-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    settings             = jsonencode({ commandToExecute = "one" })
    +    settings             = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.settings-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -66,1 +65,0 @@
    -    settings             = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.settings-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -65,0 +66,1 @@
    +    settings             = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.settings-spelling-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    settings             = jsonencode({ commandToExecute = "one" })
    +    settings             = "{ \"commandToExecute\": \"one\" }"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.type-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    type                 = "CustomScript"
    +    type                 = "Other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.type_handler_version-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -65,1 +65,1 @@
    -    type_handler_version = "2.0"
    +    type_handler_version = "2.1"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension_operations_enabled-removed:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  extension_operations_enabled = false
  edit: |
    @@ -26,7 +26,6 @@
    -  name                         = "vmss-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  sku                          = "Standard_D2s_v5"
    -  instances                    = 2
    -  admin_username               = "azureuser"
    -  extension_operations_enabled = false
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [extension_operations_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension_operations_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  extension_operations_enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [extension_operations_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/extensions_time_budget-changed:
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
    +  extensions_time_budget = "PT30M"
  edit: |
    @@ -32,1 +32,1 @@
    -  extensions_time_budget = "PT30M"
    +  extensions_time_budget = "PT1H"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extensions_time_budget-removed:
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
    +  extensions_time_budget = "PT30M"
  edit: |
    @@ -26,7 +26,6 @@
    -  name                   = "vmss-app"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  sku                    = "Standard_D2s_v5"
    -  instances              = 2
    -  admin_username         = "azureuser"
    -  extensions_time_budget = "PT30M"
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extensions_time_budget-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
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
    +  extensions_time_budget = "PT30M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.order, gallery_application.version_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -60,4 +59,0 @@
    -
    -  gallery_application {
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.version_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.configuration_blob_uri-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  gallery_application {
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    configuration_blob_uri = "https://one.blob.example.com/"
    +    configuration_blob_uri = "https://two.blob.example.com/"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.configuration_blob_uri]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.configuration_blob_uri-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  gallery_application {
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -62,2 +62,1 @@
    -    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    -    configuration_blob_uri = "https://one.blob.example.com/"
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.configuration_blob_uri]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.configuration_blob_uri-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -62,1 +62,2 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    configuration_blob_uri = "https://one.blob.example.com/"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.configuration_blob_uri]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.order-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    order      = 1
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    order      = 1
    +    order      = 2
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.order]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.order-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    order      = 1
    +  }
  edit: |
    @@ -63,1 +62,0 @@
    -    order      = 1
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.order]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.order-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -62,0 +63,1 @@
    +    order      = 1
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.order]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.tag-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    tag        = "one"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    tag        = "one"
    +    tag        = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.tag]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.tag-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    tag        = "one"
    +  }
  edit: |
    @@ -63,1 +62,0 @@
    -    tag        = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.tag]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.tag-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -62,0 +63,1 @@
    +    tag        = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.tag]}
    azurerm_resource_group.main: no-op

single/linux-vmss/gallery_application.version_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  gallery_application {
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/one"
    +    version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/galleries/apps/applications/tool/versions/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [gallery_application.version_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/health_probe_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  edit: |
    @@ -32,1 +32,1 @@
    -  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/health_probe_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  edit: |
    @@ -32,1 +31,0 @@
    -  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/health_probe_id-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/host_group_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  host_group_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  edit: |
    @@ -32,1 +32,1 @@
    -  host_group_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
    +  host_group_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [host_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/host_group_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  host_group_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  edit: |
    @@ -32,1 +31,0 @@
    -  host_group_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [host_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/host_group_id-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  host_group_id       = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/hostGroups/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [host_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/identity-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/identity-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -60,4 +59,0 @@
    -
    -  identity {
    -    type = "SystemAssigned"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/identity.identity_ids-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one", "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/two"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/identity.type-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    type         = "UserAssigned"
    +    type         = "SystemAssigned, UserAssigned"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/image-reference-to-id:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -43,7 +43,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer, source_image_reference.publisher]}
    azurerm_resource_group.main: no-op

single/linux-vmss/instances:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 4
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/instances-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 3
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/instances-removed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -30,1 +29,0 @@
    -  instances           = 2
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/location-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "northeurope"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
    azurerm_resource_group.main: no-op

single/linux-vmss/max_bid_price:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,3 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    +  max_bid_price       = 0.2
  edit: |
    @@ -34,1 +34,1 @@
    -  max_bid_price       = 0.2
    +  max_bid_price       = 0.5
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/max_bid_price-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,3 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    +  max_bid_price       = 0.5
  edit: |
    @@ -34,1 +34,1 @@
    -  max_bid_price       = 0.5
    +  max_bid_price       = 0.6
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/max_bid_price-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,3 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    +  max_bid_price       = 0.5
  edit: |
    @@ -34,1 +33,0 @@
    -  max_bid_price       = 0.5
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/max_bid_price-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  edit: |
    @@ -33,0 +34,1 @@
    +  max_bid_price       = 0.5
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/name-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "renamed"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,11 @@
    +
    +  network_interface {
    +    name    = "backend"
    +    primary = false
    +
    +    ip_configuration {
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
    +    }
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface-fewer-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,11 @@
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
    @@ -60,11 +59,0 @@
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
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.auxiliary_mode-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,4 @@
    -    name    = "primary"
    -    primary = true
    +    name           = "primary"
    +    primary        = true
    +    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_sku  = "A1"
  edit: |
    @@ -53,1 +53,1 @@
    -    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_mode = "Floating"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.auxiliary_sku-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,4 @@
    -    name    = "primary"
    -    primary = true
    +    name           = "primary"
    +    primary        = true
    +    auxiliary_mode = "AcceleratedConnections"
    +    auxiliary_sku  = "A1"
  edit: |
    @@ -54,1 +54,1 @@
    -    auxiliary_sku  = "A1"
    +    auxiliary_sku  = "A2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.dns_servers-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name        = "primary"
    +    primary     = true
    +    dns_servers = ["10.0.0.4"]
  edit: |
    @@ -53,1 +53,1 @@
    -    dns_servers = ["10.0.0.4"]
    +    dns_servers = ["10.0.0.5"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.dns_servers-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name        = "primary"
    +    primary     = true
    +    dns_servers = ["10.0.0.4"]
  edit: |
    @@ -51,3 +51,2 @@
    -    name        = "primary"
    -    primary     = true
    -    dns_servers = ["10.0.0.4"]
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.dns_servers-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name        = "primary"
    +    primary     = true
    +    dns_servers = ["10.0.0.4"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.enable_accelerated_networking-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                          = "primary"
    +    primary                       = true
    +    enable_accelerated_networking = true
  edit: |
    @@ -51,3 +51,2 @@
    -    name                          = "primary"
    -    primary                       = true
    -    enable_accelerated_networking = true
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.enable_accelerated_networking-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                          = "primary"
    +    primary                       = true
    +    enable_accelerated_networking = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.enable_ip_forwarding-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                 = "primary"
    +    primary              = true
    +    enable_ip_forwarding = true
  edit: |
    @@ -51,3 +51,2 @@
    -    name                 = "primary"
    -    primary              = true
    -    enable_ip_forwarding = true
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.enable_ip_forwarding-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                 = "primary"
    +    primary              = true
    +    enable_ip_forwarding = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration-ipv6-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -58,0 +59,6 @@
    +
    +    ip_configuration {
    +      name      = "six"
    +      version   = "IPv6"
    +      subnet_id = var.subnet_id
    +    }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.application_gateway_backend_address_pool_ids-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  edit: |
    @@ -58,1 +58,1 @@
    -      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/two"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.application_gateway_backend_address_pool_ids-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  edit: |
    @@ -55,4 +55,3 @@
    -      name                                         = "internal"
    -      primary                                      = true
    -      subnet_id                                    = var.subnet_id
    -      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.application_gateway_backend_address_pool_ids-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.application_security_group_ids-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  edit: |
    @@ -58,1 +58,1 @@
    -      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/two"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.application_security_group_ids-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  edit: |
    @@ -55,4 +55,3 @@
    -      name                           = "internal"
    -      primary                        = true
    -      subnet_id                      = var.subnet_id
    -      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.application_security_group_ids-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.load_balancer_backend_address_pool_ids-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  edit: |
    @@ -58,1 +58,1 @@
    -      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/two"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.load_balancer_backend_address_pool_ids-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  edit: |
    @@ -55,4 +55,3 @@
    -      name                                   = "internal"
    -      primary                                = true
    -      subnet_id                              = var.subnet_id
    -      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.load_balancer_backend_address_pool_ids-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.load_balancer_inbound_nat_rules_ids-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                = "internal"
    +      primary                             = true
    +      subnet_id                           = var.subnet_id
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
  edit: |
    @@ -58,1 +58,1 @@
    -      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/two"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.load_balancer_inbound_nat_rules_ids-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                = "internal"
    +      primary                             = true
    +      subnet_id                           = var.subnet_id
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
  edit: |
    @@ -55,4 +55,3 @@
    -      name                                = "internal"
    -      primary                             = true
    -      subnet_id                           = var.subnet_id
    -      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.load_balancer_inbound_nat_rules_ids-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -55,3 +55,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                = "internal"
    +      primary                             = true
    +      subnet_id                           = var.subnet_id
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.name-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -55,1 +55,1 @@
    -      name      = "internal"
    +      name      = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.primary-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -56,1 +56,1 @@
    -      primary   = true
    +      primary   = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.version]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -58,4 +57,0 @@
    -
    -      public_ip_address {
    -        name = "public"
    -      }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.domain_name_label-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +      public_ip_address {
    +        name              = "public"
    +        domain_name_label = "one"
    +      }
  edit: |
    @@ -61,1 +61,1 @@
    -        domain_name_label = "one"
    +        domain_name_label = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.domain_name_label-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +      public_ip_address {
    +        name              = "public"
    +        domain_name_label = "one"
    +      }
  edit: |
    @@ -60,2 +60,1 @@
    -        name              = "public"
    -        domain_name_label = "one"
    +        name = "public"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.domain_name_label-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -60,1 +60,2 @@
    -        name = "public"
    +        name              = "public"
    +        domain_name_label = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.idle_timeout_in_minutes-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +      public_ip_address {
    +        name                    = "public"
    +        idle_timeout_in_minutes = 10
    +      }
  edit: |
    @@ -61,1 +61,1 @@
    -        idle_timeout_in_minutes = 10
    +        idle_timeout_in_minutes = 20
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.idle_timeout_in_minutes-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +      public_ip_address {
    +        name                    = "public"
    +        idle_timeout_in_minutes = 10
    +      }
  edit: |
    @@ -60,2 +60,1 @@
    -        name                    = "public"
    -        idle_timeout_in_minutes = 10
    +        name = "public"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.idle_timeout_in_minutes-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -60,1 +60,2 @@
    -        name = "public"
    +        name                    = "public"
    +        idle_timeout_in_minutes = 10
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.ip_tag-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -60,0 +61,5 @@
    +
    +        ip_tag {
    +          tag  = "Sql"
    +          type = "FirstPartyUsage"
    +        }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag, network_interface.ip_configuration.public_ip_address.ip_tag.tag, network_interface.ip_configuration.public_ip_address.ip_tag.type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.ip_tag-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,9 @@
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
    @@ -61,5 +60,0 @@
    -
    -        ip_tag {
    -          tag  = "Sql"
    -          type = "FirstPartyUsage"
    -        }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag, network_interface.ip_configuration.public_ip_address.ip_tag.tag, network_interface.ip_configuration.public_ip_address.ip_tag.type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.ip_tag.tag-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,9 @@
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
    @@ -63,1 +63,1 @@
    -          tag  = "Sql"
    +          tag  = "Storage"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag.tag]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.ip_tag.type-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,9 @@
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
    @@ -64,1 +64,1 @@
    -          type = "FirstPartyUsage"
    +          type = "RoutingPreference"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.ip_tag.type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -60,1 +60,1 @@
    -        name = "public"
    +        name = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.public_ip_prefix_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +      public_ip_address {
    +        name                = "public"
    +        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
    +      }
  edit: |
    @@ -61,1 +61,1 @@
    -        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
    +        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.public_ip_prefix_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.public_ip_prefix_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +      public_ip_address {
    +        name                = "public"
    +        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
    +      }
  edit: |
    @@ -60,2 +60,1 @@
    -        name                = "public"
    -        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
    +        name = "public"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.public_ip_prefix_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.public_ip_prefix_id-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -60,1 +60,2 @@
    -        name = "public"
    +        name                = "public"
    +        public_ip_prefix_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPPrefixes/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.public_ip_prefix_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.version-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +      public_ip_address {
    +        name    = "public"
    +        version = "IPv6"
    +      }
  edit: |
    @@ -60,2 +60,1 @@
    -        name    = "public"
    -        version = "IPv6"
    +        name = "public"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.version]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.public_ip_address.version-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -57,0 +58,4 @@
    +
    +      public_ip_address {
    +        name = "public"
    +      }
  edit: |
    @@ -60,1 +60,2 @@
    -        name = "public"
    +        name    = "public"
    +        version = "IPv6"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.ip_configuration.public_ip_address.version]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.subnet_id-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -57,1 +57,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.ip_configuration.version-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -58,0 +59,5 @@
    +
    +    ip_configuration {
    +      name      = "second"
    +      subnet_id = var.subnet_id
    +    }
  edit: |
    @@ -62,0 +63,1 @@
    +      version   = "IPv6"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.name-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -51,1 +51,1 @@
    -    name    = "primary"
    +    name    = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.network_security_group_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  edit: |
    @@ -53,1 +53,1 @@
    -    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.network_security_group_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  edit: |
    @@ -51,3 +51,2 @@
    -    name                      = "primary"
    -    primary                   = true
    -    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.network_security_group_id-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -51,2 +51,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface.primary-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -52,1 +52,1 @@
    -    primary = true
    +    primary = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.caching-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -39,1 +39,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.diff_disk_settings-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,1 +39,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  edit: |
    @@ -40,0 +41,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option, os_disk.diff_disk_settings.placement]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.diff_disk_settings-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,1 +39,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -40,0 +41,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -41,4 +40,0 @@
    -
    -    diff_disk_settings {
    -      option = "Local"
    -    }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.diff_disk_settings.placement-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,1 +39,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -40,0 +41,5 @@
    +
    +    diff_disk_settings {
    +      option    = "Local"
    +      placement = "ResourceDisk"
    +    }
  edit: |
    @@ -43,2 +43,1 @@
    -      option    = "Local"
    -      placement = "ResourceDisk"
    +      option = "Local"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.diff_disk_settings.placement-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,1 +39,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -40,0 +41,4 @@
    +
    +    diff_disk_settings {
    +      option = "Local"
    +    }
  edit: |
    @@ -43,1 +43,2 @@
    -      option = "Local"
    +      option    = "Local"
    +      placement = "ResourceDisk"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_encryption_set_id:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/des"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_encryption_set_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -41,1 +41,1 @@
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_encryption_set_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -39,3 +39,2 @@
    -    caching                = "ReadWrite"
    -    storage_account_type   = "Standard_LRS"
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_encryption_set_id-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_size_gb-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -40,0 +41,1 @@
    +    disk_size_gb         = 200
  edit: |
    @@ -41,1 +41,1 @@
    -    disk_size_gb         = 200
    +    disk_size_gb         = 256
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_size_gb-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -40,0 +41,1 @@
    +    disk_size_gb         = 200
  edit: |
    @@ -41,1 +40,0 @@
    -    disk_size_gb         = 200
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_size_gb-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -40,0 +41,1 @@
    +    disk_size_gb         = 200
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.secure_vm_disk_encryption_set_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -39,2 +41,4 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -44,1 +44,1 @@
    -    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.secure_vm_disk_encryption_set_id-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -39,2 +41,4 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -41,4 +41,3 @@
    -    caching                          = "ReadWrite"
    -    storage_account_type             = "Standard_LRS"
    -    security_encryption_type         = "DiskWithVMGuestState"
    -    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "DiskWithVMGuestState"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.secure_vm_disk_encryption_set_id-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -39,2 +41,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "DiskWithVMGuestState"
  edit: |
    @@ -41,3 +41,4 @@
    -    caching                  = "ReadWrite"
    -    storage_account_type     = "Standard_LRS"
    -    security_encryption_type = "DiskWithVMGuestState"
    +    caching                          = "ReadWrite"
    +    storage_account_type             = "Standard_LRS"
    +    security_encryption_type         = "DiskWithVMGuestState"
    +    secure_vm_disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.secure_vm_disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.security_encryption_type-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -39,2 +41,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  edit: |
    @@ -43,1 +43,1 @@
    -    security_encryption_type = "VMGuestStateOnly"
    +    security_encryption_type = "DiskWithVMGuestState"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.security_encryption_type-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
    @@ -39,2 +41,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  edit: |
    @@ -41,3 +41,2 @@
    -    caching                  = "ReadWrite"
    -    storage_account_type     = "Standard_LRS"
    -    security_encryption_type = "VMGuestStateOnly"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.security_encryption_type-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  vtpm_enabled        = true
    +  secure_boot_enabled = true
  edit: |
    @@ -41,2 +41,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                  = "ReadWrite"
    +    storage_account_type     = "Standard_LRS"
    +    security_encryption_type = "VMGuestStateOnly"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.security_encryption_type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.storage_account_type:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.storage_account_type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  edit: |
    @@ -39,3 +39,2 @@
    -    caching                   = "ReadWrite"
    -    storage_account_type      = "Standard_LRS"
    -    write_accelerator_enabled = true
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/overprovision:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  overprovision       = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/overprovision-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  overprovision       = false
  edit: |
    @@ -32,1 +32,1 @@
    -  overprovision       = false
    +  overprovision       = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/overprovision-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  overprovision       = false
  edit: |
    @@ -32,1 +31,0 @@
    -  overprovision       = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/plan-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,6 @@
    +
    +  plan {
    +    name      = "gold"
    +    product   = "appliance"
    +    publisher = "contoso"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}
    azurerm_resource_group.main: no-op

single/linux-vmss/plan-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -60,6 +59,0 @@
    -
    -  plan {
    -    name      = "one"
    -    product   = "one"
    -    publisher = "one"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}
    azurerm_resource_group.main: no-op

single/linux-vmss/plan.name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    name      = "one"
    +    name      = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.name]}
    azurerm_resource_group.main: no-op

single/linux-vmss/plan.product-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    product   = "one"
    +    product   = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.product]}
    azurerm_resource_group.main: no-op

single/linux-vmss/plan.publisher-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    publisher = "one"
    +    publisher = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan.publisher]}
    azurerm_resource_group.main: no-op

single/linux-vmss/platform_fault_domain_count-changed:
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
    +  name                        = "vmss-app"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  sku                         = "Standard_D2s_v5"
    +  instances                   = 2
    +  admin_username              = "azureuser"
    +  platform_fault_domain_count = 2
  edit: |
    @@ -32,1 +32,1 @@
    -  platform_fault_domain_count = 2
    +  platform_fault_domain_count = 3
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_resource_group.main: no-op

single/linux-vmss/platform_fault_domain_count-removed:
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
    +  name                        = "vmss-app"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  sku                         = "Standard_D2s_v5"
    +  instances                   = 2
    +  admin_username              = "azureuser"
    +  platform_fault_domain_count = 2
  edit: |
    @@ -26,7 +26,6 @@
    -  name                        = "vmss-app"
    -  resource_group_name         = azurerm_resource_group.main.name
    -  location                    = azurerm_resource_group.main.location
    -  sku                         = "Standard_D2s_v5"
    -  instances                   = 2
    -  admin_username              = "azureuser"
    -  platform_fault_domain_count = 2
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/platform_fault_domain_count-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                        = "vmss-app"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  sku                         = "Standard_D2s_v5"
    +  instances                   = 2
    +  admin_username              = "azureuser"
    +  platform_fault_domain_count = 2
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_resource_group.main: no-op

single/linux-vmss/priority:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy, priority]}
    azurerm_resource_group.main: no-op

single/linux-vmss/provision_vm_agent-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  extension_operations_enabled = false
    +  provision_vm_agent           = false
  edit: |
    @@ -33,1 +32,0 @@
    -  provision_vm_agent           = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [provision_vm_agent]}
    azurerm_resource_group.main: no-op

single/linux-vmss/provision_vm_agent-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  provision_vm_agent  = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [provision_vm_agent]}
    azurerm_resource_group.main: no-op

single/linux-vmss/proximity_placement_group_id-changed:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -32,1 +32,1 @@
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/proximity_placement_group_id-removed:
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
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -26,7 +26,6 @@
    -  name                         = "vmss-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  sku                          = "Standard_D2s_v5"
    -  instances                    = 2
    -  admin_username               = "azureuser"
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/proximity_placement_group_id-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/resilient_vm_creation_enabled-changed:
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
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  resilient_vm_creation_enabled = true
  edit: |
    @@ -32,1 +32,1 @@
    -  resilient_vm_creation_enabled = true
    +  resilient_vm_creation_enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/resilient_vm_creation_enabled-removed:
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
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  resilient_vm_creation_enabled = true
  edit: |
    @@ -26,7 +26,6 @@
    -  name                          = "vmss-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  sku                           = "Standard_D2s_v5"
    -  instances                     = 2
    -  admin_username                = "azureuser"
    -  resilient_vm_creation_enabled = true
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/resilient_vm_creation_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  resilient_vm_creation_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/resilient_vm_deletion_enabled-changed:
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
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  resilient_vm_deletion_enabled = true
  edit: |
    @@ -32,1 +32,1 @@
    -  resilient_vm_deletion_enabled = true
    +  resilient_vm_deletion_enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/resilient_vm_deletion_enabled-removed:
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
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  resilient_vm_deletion_enabled = true
  edit: |
    @@ -26,7 +26,6 @@
    -  name                          = "vmss-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  sku                           = "Standard_D2s_v5"
    -  instances                     = 2
    -  admin_username                = "azureuser"
    -  resilient_vm_deletion_enabled = true
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = "Standard_D2s_v5"
    +  instances           = 2
    +  admin_username      = "azureuser"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/resilient_vm_deletion_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                          = "vmss-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  sku                           = "Standard_D2s_v5"
    +  instances                     = 2
    +  admin_username                = "azureuser"
    +  resilient_vm_deletion_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/resource_group_name-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -27,1 +27,1 @@
    -  resource_group_name = azurerm_resource_group.main.name
    +  resource_group_name = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -61,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [rolling_upgrade_policy]}
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Automatic"
    @@ -59,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -62,7 +61,0 @@
    -
    -  rolling_upgrade_policy {
    -    max_batch_instance_percent              = 20
    -    max_unhealthy_instance_percent          = 20
    -    max_unhealthy_upgraded_instance_percent = 20
    -    pause_time_between_batches              = "PT0S"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [rolling_upgrade_policy]}
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.cross_zone_upgrades_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,8 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    cross_zone_upgrades_enabled             = true
    +  }
  edit: |
    @@ -70,1 +69,0 @@
    -    cross_zone_upgrades_enabled             = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.cross_zone_upgrades_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -69,0 +70,1 @@
    +    cross_zone_upgrades_enabled             = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.max_batch_instance_percent-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    max_batch_instance_percent              = 20
    +    max_batch_instance_percent              = 30
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.max_unhealthy_instance_percent-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -67,1 +67,1 @@
    -    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_instance_percent          = 30
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.max_unhealthy_upgraded_instance_percent-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -68,1 +68,1 @@
    -    max_unhealthy_upgraded_instance_percent = 20
    +    max_unhealthy_upgraded_instance_percent = 30
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.maximum_surge_instances_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,8 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    maximum_surge_instances_enabled         = true
    +  }
  edit: |
    @@ -70,1 +69,0 @@
    -    maximum_surge_instances_enabled         = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.maximum_surge_instances_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -69,0 +70,1 @@
    +    maximum_surge_instances_enabled         = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.pause_time_between_batches-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    pause_time_between_batches              = "PT0S"
    +    pause_time_between_batches              = "PT30S"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.prioritize_unhealthy_instances_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,8 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +    prioritize_unhealthy_instances_enabled  = true
    +  }
  edit: |
    @@ -70,1 +69,0 @@
    -    prioritize_unhealthy_instances_enabled  = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/rolling_upgrade_policy.prioritize_unhealthy_instances_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,4 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  upgrade_mode        = "Rolling"
    +  zones               = ["1", "2"]
    +  overprovision       = false
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -69,0 +70,1 @@
    +    prioritize_unhealthy_instances_enabled  = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/scale_in-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  scale_in {
    +    rule = "OldestVM"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/scale_in-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  scale_in {
    +    rule = "NewestVM"
    +  }
  edit: |
    @@ -60,4 +59,0 @@
    -
    -  scale_in {
    -    rule = "NewestVM"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/scale_in.force_deletion_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  scale_in {
    +    rule                   = "NewestVM"
    +    force_deletion_enabled = true
    +  }
  edit: |
    @@ -62,2 +62,1 @@
    -    rule                   = "NewestVM"
    -    force_deletion_enabled = true
    +    rule = "NewestVM"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/scale_in.force_deletion_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  scale_in {
    +    rule = "NewestVM"
    +  }
  edit: |
    @@ -62,1 +62,2 @@
    -    rule = "NewestVM"
    +    rule                   = "NewestVM"
    +    force_deletion_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/scale_in.rule-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  scale_in {
    +    rule = "NewestVM"
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    rule = "NewestVM"
    +    rule = "OldestVM"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/secret-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/secret-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -60,8 +59,0 @@
    -
    -  secret {
    -    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -
    -    certificate {
    -      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -    }
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/secret.certificate.url-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -65,1 +65,1 @@
    -      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      url = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/secret.key_vault_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  secret {
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    certificate {
    +      url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/secure_boot_enabled:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  secure_boot_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [secure_boot_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/secure_boot_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  secure_boot_enabled = true
  edit: |
    @@ -32,1 +31,0 @@
    -  secure_boot_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [secure_boot_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/single_placement_group-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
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
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/sku-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/sku-with-no-instances:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 0
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_id:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/app-1"
    @@ -43,7 +43,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -32,1 +32,1 @@
    -  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/app-1"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/app-2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -43,7 +43,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -32,1 +32,1 @@
    -  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_reference.offer:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -45,1 +45,1 @@
    -    offer     = "0001-com-ubuntu-server-jammy"
    +    offer     = "0001-com-ubuntu-server-focal"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer]}
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_reference.offer-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -45,1 +45,1 @@
    -    offer     = "0001-com-ubuntu-server-jammy"
    +    offer     = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer]}
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_reference.publisher-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -44,1 +44,1 @@
    -    publisher = "Canonical"
    +    publisher = "Other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.publisher]}
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_reference.sku-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -46,1 +46,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_reference.version-changed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -47,1 +47,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/spot_restore-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  edit: |
    @@ -61,0 +62,4 @@
    +
    +  spot_restore {
    +    enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [spot_restore.enabled, spot_restore.timeout]}
    azurerm_resource_group.main: no-op

single/linux-vmss/spot_restore-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    @@ -59,0 +62,4 @@
    +
    +  spot_restore {
    +    enabled = true
    +  }
  edit: |
    @@ -62,4 +61,0 @@
    -
    -  spot_restore {
    -    enabled = true
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/spot_restore.enabled-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    @@ -59,0 +62,4 @@
    +
    +  spot_restore {
    +    enabled = true
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [spot_restore.enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/spot_restore.timeout-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    @@ -59,0 +62,5 @@
    +
    +  spot_restore {
    +    enabled = true
    +    timeout = "PT30M"
    +  }
  edit: |
    @@ -65,1 +64,0 @@
    -    timeout = "PT30M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [spot_restore.timeout]}
    azurerm_resource_group.main: no-op

single/linux-vmss/spot_restore.timeout-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    @@ -59,0 +62,4 @@
    +
    +  spot_restore {
    +    enabled = true
    +  }
  edit: |
    @@ -64,0 +65,1 @@
    +    timeout = "PT30M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [spot_restore.timeout]}
    azurerm_resource_group.main: no-op

single/linux-vmss/tags:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  tags                = { environment = "prod" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/tags-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = { team = "web" }
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/tags-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = { team = "web" }
  edit: |
    @@ -32,1 +31,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/tags-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/termination_notification-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/termination_notification-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -60,4 +59,0 @@
    -
    -  termination_notification {
    -    enabled = true
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/linux-vmss/termination_notification.enabled-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -62,1 +62,1 @@
    -    enabled = true
    +    enabled = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/termination_notification.timeout-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -63,1 +63,1 @@
    -    timeout = "PT10M"
    +    timeout = "PT15M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/termination_notification.timeout-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,5 @@
    +
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT10M"
    +  }
  edit: |
    @@ -63,1 +62,0 @@
    -    timeout = "PT10M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/termination_notification.timeout-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  edit: |
    @@ -62,0 +63,1 @@
    +    timeout = "PT10M"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/upgrade_mode-automatic-to-rolling:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode        = "Automatic"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
    @@ -59,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -32,1 +32,1 @@
    -  upgrade_mode        = "Automatic"
    +  upgrade_mode        = "Rolling"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}
    azurerm_resource_group.main: no-op

single/linux-vmss/upgrade_mode-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -32,1 +31,0 @@
    -  upgrade_mode        = "Automatic"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}
    azurerm_resource_group.main: no-op

single/linux-vmss/upgrade_mode-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}
    azurerm_resource_group.main: no-op

single/linux-vmss/user_data-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  user_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -32,1 +32,1 @@
    -  user_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  user_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/user_data-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  user_data           = base64encode("one")
  edit: |
    @@ -32,1 +31,0 @@
    -  user_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/user_data-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/vtpm_enabled-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  vtpm_enabled        = true
  edit: |
    @@ -32,1 +32,1 @@
    -  vtpm_enabled        = true
    +  vtpm_enabled        = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [vtpm_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/vtpm_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  vtpm_enabled        = true
  edit: |
    @@ -32,1 +31,0 @@
    -  vtpm_enabled        = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [vtpm_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/vtpm_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  vtpm_enabled        = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [vtpm_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zone_balance:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,0 +33,1 @@
    +  zone_balance        = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zone_balance]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zone_balance-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  zones               = ["1", "2"]
    +  zone_balance        = true
  edit: |
    @@ -33,1 +32,0 @@
    -  zone_balance        = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zone_balance]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1", "2"]
    +  zones               = ["1", "2", "3"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-all-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,1 +31,0 @@
    -  zones               = ["1", "2"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1"]
    +  zones               = ["2"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-emptied:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1"]
    +  zones               = []
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-grown:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1"]
    +  zones               = ["1", "2", "3"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1", "2"]
    +  zones               = ["1"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-set:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-swapped:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1", "2"]
    +  zones               = ["1", "3"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
