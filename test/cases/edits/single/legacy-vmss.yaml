single/legacy-vmss/automatic_os_upgrade-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -26,4 +26,5 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  upgrade_policy_mode = "Manual"
    +  name                 = "vmss-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  upgrade_policy_mode  = "Manual"
    +  automatic_os_upgrade = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/boot_diagnostics-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -69,0 +70,5 @@
    +
    +  boot_diagnostics {
    +    enabled     = true
    +    storage_uri = "https://one.blob.example.com/"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/boot_diagnostics.enabled-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,5 @@
    +
    +  boot_diagnostics {
    +    enabled     = true
    +    storage_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    enabled     = true
    +    enabled     = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/boot_diagnostics.storage_uri-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,5 @@
    +
    +  boot_diagnostics {
    +    enabled     = true
    +    storage_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    storage_uri = "https://one.blob.example.com/"
    +    storage_uri = "https://two.blob.example.com/"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/eviction_policy-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,0 +30,2 @@
    +  priority            = "Low"
    +  eviction_policy     = "Deallocate"
  edit: |
    @@ -31,1 +31,1 @@
    -  eviction_policy     = "Deallocate"
    +  eviction_policy     = "Delete"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy]}

single/legacy-vmss/extension-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                 = "setup"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.1"
    +    settings             = jsonencode({ commandToExecute = "echo one" })
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.auto_upgrade_minor_version-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    auto_upgrade_minor_version = true
    +  }
  edit: |
    @@ -72,5 +72,4 @@
    -    name                       = "script"
    -    publisher                  = "Microsoft.Azure.Extensions"
    -    type                       = "CustomScript"
    -    type_handler_version       = "2.0"
    -    auto_upgrade_minor_version = true
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.auto_upgrade_minor_version-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -72,4 +72,5 @@
    -    name                 = "script"
    -    publisher            = "Microsoft.Azure.Extensions"
    -    type                 = "CustomScript"
    -    type_handler_version = "2.0"
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    auto_upgrade_minor_version = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.name-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    name                 = "script"
    +    name                 = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.protected_settings-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -76,1 +76,1 @@
    -    protected_settings   = jsonencode({ commandToExecute = "one" })
    +    protected_settings   = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/extension.protected_settings-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -76,1 +75,0 @@
    -    protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/extension.protected_settings-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -75,0 +76,1 @@
    +    protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/extension.provision_after_extensions-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    provision_after_extensions = ["one"]
    +  }
  edit: |
    @@ -76,1 +76,1 @@
    -    provision_after_extensions = ["one"]
    +    provision_after_extensions = ["two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.provision_after_extensions-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                       = "script"
    +    publisher                  = "Microsoft.Azure.Extensions"
    +    type                       = "CustomScript"
    +    type_handler_version       = "2.0"
    +    provision_after_extensions = ["one"]
    +  }
  edit: |
    @@ -72,5 +72,4 @@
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
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.provision_after_extensions-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -72,4 +72,5 @@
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
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.publisher-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    publisher            = "Microsoft.Azure.Extensions"
    +    publisher            = "Other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.settings-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -75,0 +76,1 @@
    +    settings             = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.settings-spelling-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ commandToExecute = "one" })
    +  }
  edit: |
    @@ -76,1 +76,1 @@
    -    settings             = jsonencode({ commandToExecute = "one" })
    +    settings             = "{ \"commandToExecute\": \"one\" }"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/extension.type-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -74,1 +74,1 @@
    -    type                 = "CustomScript"
    +    type                 = "Other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/extension.type_handler_version-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  edit: |
    @@ -75,1 +75,1 @@
    -    type_handler_version = "2.0"
    +    type_handler_version = "2.1"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/health_probe_id-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,0 +30,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  edit: |
    @@ -30,1 +30,1 @@
    -  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/identity-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -69,0 +70,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/identity.identity_ids-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one", "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/identity.type-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    type         = "UserAssigned"
    +    type         = "SystemAssigned, UserAssigned"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/license_type-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,0 +30,1 @@
    +  license_type        = "Windows_Server"
  edit: |
    @@ -30,1 +29,0 @@
    -  license_type        = "Windows_Server"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/location-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "northeurope"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}

single/legacy-vmss/name-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "renamed"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}

single/legacy-vmss/network_profile.accelerated_networking-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -61,2 +61,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                   = "primary"
    +    primary                = true
    +    accelerated_networking = true
  edit: |
    @@ -61,3 +61,2 @@
    -    name                   = "primary"
    -    primary                = true
    -    accelerated_networking = true
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.accelerated_networking-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -61,2 +61,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                   = "primary"
    +    primary                = true
    +    accelerated_networking = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.dns_settings-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -68,0 +69,4 @@
    +
    +    dns_settings {
    +      dns_servers = ["10.0.0.4"]
    +    }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/network_profile.dns_settings-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -68,0 +69,4 @@
    +
    +    dns_settings {
    +      dns_servers = ["10.0.0.4"]
    +    }
  edit: |
    @@ -69,4 +68,0 @@
    -
    -    dns_settings {
    -      dns_servers = ["10.0.0.4"]
    -    }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/network_profile.dns_settings.dns_servers-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -68,0 +69,4 @@
    +
    +    dns_settings {
    +      dns_servers = ["10.0.0.4"]
    +    }
  edit: |
    @@ -71,1 +71,1 @@
    -      dns_servers = ["10.0.0.4"]
    +      dns_servers = ["10.0.0.5"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/network_profile.ip_configuration.application_gateway_backend_address_pool_ids-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  edit: |
    @@ -68,1 +68,1 @@
    -      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.application_gateway_backend_address_pool_ids-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  edit: |
    @@ -65,4 +65,3 @@
    -      name                                         = "internal"
    -      primary                                      = true
    -      subnet_id                                    = var.subnet_id
    -      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.application_gateway_backend_address_pool_ids-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                         = "internal"
    +      primary                                      = true
    +      subnet_id                                    = var.subnet_id
    +      application_gateway_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationGateways/gw/backendAddressPools/one"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.application_security_group_ids-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  edit: |
    @@ -68,1 +68,1 @@
    -      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.application_security_group_ids-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  edit: |
    @@ -65,4 +65,3 @@
    -      name                           = "internal"
    -      primary                        = true
    -      subnet_id                      = var.subnet_id
    -      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.application_security_group_ids-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                           = "internal"
    +      primary                        = true
    +      subnet_id                      = var.subnet_id
    +      application_security_group_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/applicationSecurityGroups/one"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.load_balancer_backend_address_pool_ids-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  edit: |
    @@ -68,1 +68,1 @@
    -      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.load_balancer_backend_address_pool_ids-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  edit: |
    @@ -65,4 +65,3 @@
    -      name                                   = "internal"
    -      primary                                = true
    -      subnet_id                              = var.subnet_id
    -      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.load_balancer_backend_address_pool_ids-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/backendAddressPools/one"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.load_balancer_inbound_nat_rules_ids-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                = "internal"
    +      primary                             = true
    +      subnet_id                           = var.subnet_id
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
  edit: |
    @@ -68,1 +68,1 @@
    -      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/two"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.load_balancer_inbound_nat_rules_ids-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                = "internal"
    +      primary                             = true
    +      subnet_id                           = var.subnet_id
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
  edit: |
    @@ -65,4 +65,3 @@
    -      name                                = "internal"
    -      primary                             = true
    -      subnet_id                           = var.subnet_id
    -      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.load_balancer_inbound_nat_rules_ids-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -65,3 +65,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                = "internal"
    +      primary                             = true
    +      subnet_id                           = var.subnet_id
    +      load_balancer_inbound_nat_rules_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/inboundNatPools/one"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.name-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -65,1 +65,1 @@
    -      name      = "internal"
    +      name      = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.primary-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -66,1 +66,1 @@
    -      primary   = true
    +      primary   = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.public_ip_address_configuration-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -67,0 +68,6 @@
    +
    +      public_ip_address_configuration {
    +        name              = "public"
    +        domain_name_label = "one"
    +        idle_timeout      = 10
    +      }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.public_ip_address_configuration-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -67,0 +68,6 @@
    +
    +      public_ip_address_configuration {
    +        name              = "public"
    +        domain_name_label = "one"
    +        idle_timeout      = 10
    +      }
  edit: |
    @@ -68,6 +67,0 @@
    -
    -      public_ip_address_configuration {
    -        name              = "public"
    -        domain_name_label = "one"
    -        idle_timeout      = 10
    -      }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.public_ip_address_configuration.domain_name_label-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -67,0 +68,6 @@
    +
    +      public_ip_address_configuration {
    +        name              = "public"
    +        domain_name_label = "one"
    +        idle_timeout      = 10
    +      }
  edit: |
    @@ -71,1 +71,1 @@
    -        domain_name_label = "one"
    +        domain_name_label = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.public_ip_address_configuration.idle_timeout-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -67,0 +68,6 @@
    +
    +      public_ip_address_configuration {
    +        name              = "public"
    +        domain_name_label = "one"
    +        idle_timeout      = 10
    +      }
  edit: |
    @@ -72,1 +72,1 @@
    -        idle_timeout      = 10
    +        idle_timeout      = 20
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.public_ip_address_configuration.name-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -67,0 +68,6 @@
    +
    +      public_ip_address_configuration {
    +        name              = "public"
    +        domain_name_label = "one"
    +        idle_timeout      = 10
    +      }
  edit: |
    @@ -70,1 +70,1 @@
    -        name              = "public"
    +        name              = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_configuration.subnet_id-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -67,1 +67,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_forwarding-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -61,2 +61,3 @@
    -    name    = "primary"
    -    primary = true
    +    name          = "primary"
    +    primary       = true
    +    ip_forwarding = true
  edit: |
    @@ -61,3 +61,2 @@
    -    name          = "primary"
    -    primary       = true
    -    ip_forwarding = true
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.ip_forwarding-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -61,2 +61,3 @@
    -    name    = "primary"
    -    primary = true
    +    name          = "primary"
    +    primary       = true
    +    ip_forwarding = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.name-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -61,1 +61,1 @@
    -    name    = "primary"
    +    name    = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.network_security_group_id-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -61,2 +61,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  edit: |
    @@ -63,1 +63,1 @@
    -    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.network_security_group_id-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -61,2 +61,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  edit: |
    @@ -61,3 +61,2 @@
    -    name                      = "primary"
    -    primary                   = true
    -    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
    +    name    = "primary"
    +    primary = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.network_security_group_id-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -61,2 +61,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/networkSecurityGroups/one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/network_profile.primary-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -62,1 +62,1 @@
    -    primary = true
    +    primary = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile.admin_password-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -53,1 +53,1 @@
    -    admin_password       = "Example-Passw0rd-1"
    +    admin_password       = "Example-Passw0rd-2"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile.admin_username:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -52,1 +52,1 @@
    -    admin_username       = "azureuser"
    +    admin_username       = "ops"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile.computer_name_prefix-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -51,1 +51,1 @@
    -    computer_name_prefix = "app"
    +    computer_name_prefix = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.computer_name_prefix]}

single/legacy-vmss/os_profile.custom_data-encoded-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -53,0 +54,1 @@
    +    custom_data          = "one"
  edit: |
    @@ -54,1 +54,1 @@
    -    custom_data          = "one"
    +    custom_data          = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/os_profile.custom_data-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -53,0 +54,1 @@
    +    custom_data          = "one"
  edit: |
    @@ -54,1 +53,0 @@
    -    custom_data          = "one"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_linux_config.disable_password_authentication-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -57,1 +57,1 @@
    -    disable_password_authentication = false
    +    disable_password_authentication = true
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile_linux_config]}

single/legacy-vmss/os_profile_linux_config.ssh_keys-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -57,0 +58,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile_linux_config]}

single/legacy-vmss/os_profile_linux_config.ssh_keys.key_data-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
  edit: |
    @@ -61,1 +61,1 @@
    -      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1x"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile_linux_config]}

single/legacy-vmss/os_profile_linux_config.ssh_keys.path-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -57,0 +58,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
  edit: |
    @@ -60,1 +60,1 @@
    -      path     = "/home/azureuser/.ssh/authorized_keys"
    +      path     = "/home/ops/.ssh/authorized_keys"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile_linux_config]}

single/legacy-vmss/os_profile_secrets-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -70,8 +69,0 @@
    -
    -  os_profile_secrets {
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -
    -    vault_certificates {
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -    }
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_secrets.source_vault_id-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_secrets.vault_certificates.certificate_store-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -75,1 +75,2 @@
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_store = "My"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_secrets.vault_certificates.certificate_url-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -75,1 +75,1 @@
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_url = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_windows_config.additional_unattend_config-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,9 @@
    +
    +  os_profile_windows_config {
    +    additional_unattend_config {
    +      component    = "Microsoft-Windows-Shell-Setup"
    +      content      = "<AutoLogon/>"
    +      pass         = "oobeSystem"
    +      setting_name = "AutoLogon"
    +    }
    +  }
  edit: |
    @@ -67,8 +67,1 @@
    -  os_profile_windows_config {
    -    additional_unattend_config {
    -      component    = "Microsoft-Windows-Shell-Setup"
    -      content      = "<AutoLogon/>"
    -      pass         = "oobeSystem"
    -      setting_name = "AutoLogon"
    -    }
    -  }
    +  os_profile_windows_config {}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_windows_config.additional_unattend_config.content-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,9 @@
    +
    +  os_profile_windows_config {
    +    additional_unattend_config {
    +      component    = "Microsoft-Windows-Shell-Setup"
    +      content      = "<AutoLogon/>"
    +      pass         = "oobeSystem"
    +      setting_name = "AutoLogon"
    +    }
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -      content      = "<AutoLogon/>"
    +      content      = "<AutoLogon></AutoLogon>"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/os_profile_windows_config.additional_unattend_config.setting_name-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,9 @@
    +
    +  os_profile_windows_config {
    +    additional_unattend_config {
    +      component    = "Microsoft-Windows-Shell-Setup"
    +      content      = "<AutoLogon/>"
    +      pass         = "oobeSystem"
    +      setting_name = "AutoLogon"
    +    }
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -      setting_name = "AutoLogon"
    +      setting_name = "FirstLogonCommands"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/os_profile_windows_config.enable_automatic_upgrades-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,4 @@
    +
    +  os_profile_windows_config {
    +    enable_automatic_upgrades = true
    +  }
  edit: |
    @@ -67,3 +67,1 @@
    -  os_profile_windows_config {
    -    enable_automatic_upgrades = true
    -  }
    +  os_profile_windows_config {}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_windows_config.provision_vm_agent-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,2 @@
    +
    +  os_profile_windows_config {}
  edit: |
    @@ -67,1 +67,3 @@
    -  os_profile_windows_config {}
    +  os_profile_windows_config {
    +    provision_vm_agent = true
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/os_profile_windows_config.winrm-added:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,2 @@
    +
    +  os_profile_windows_config {}
  edit: |
    @@ -67,1 +67,5 @@
    -  os_profile_windows_config {}
    +  os_profile_windows_config {
    +    winrm {
    +      protocol = "HTTP"
    +    }
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/os_profile_windows_config.winrm.certificate_url-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,6 @@
    +
    +  os_profile_windows_config {
    +    winrm {
    +      protocol = "HTTP"
    +    }
    +  }
  edit: |
    @@ -69,1 +69,2 @@
    -      protocol = "HTTP"
    +      protocol        = "HTTP"
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/os_profile_windows_config.winrm.protocol-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -56,4 +55,0 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    -
    @@ -69,0 +66,6 @@
    +
    +  os_profile_windows_config {
    +    winrm {
    +      protocol = "HTTP"
    +    }
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -      protocol = "HTTP"
    +      protocol = "HTTPS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/overprovision-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,0 +30,1 @@
    +  overprovision       = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/plan-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -70,6 +69,0 @@
    -
    -  plan {
    -    name      = "one"
    -    product   = "one"
    -    publisher = "one"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/plan.name-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    name      = "one"
    +    name      = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/plan.product-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    product   = "one"
    +    product   = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/plan.publisher-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -74,1 +74,1 @@
    -    publisher = "one"
    +    publisher = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/priority:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,0 +30,2 @@
    +  priority            = "Low"
    +  eviction_policy     = "Deallocate"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy, priority]}

single/legacy-vmss/proximity_placement_group_id:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -26,4 +26,5 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  upgrade_policy_mode = "Manual"
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  upgrade_policy_mode          = "Manual"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/ppg"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vmss/proximity_placement_group_id-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -26,4 +26,5 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  upgrade_policy_mode = "Manual"
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  upgrade_policy_mode          = "Manual"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -30,1 +30,1 @@
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vmss/resource_group_name-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -27,1 +27,1 @@
    -  resource_group_name = azurerm_resource_group.main.name
    +  resource_group_name = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}

single/legacy-vmss/rolling_upgrade_policy-added:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,1 +29,2 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
  edit: |
    @@ -70,0 +71,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/rolling_upgrade_policy-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,1 +29,2 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -69,0 +71,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -71,7 +70,0 @@
    -
    -  rolling_upgrade_policy {
    -    max_batch_instance_percent              = 20
    -    max_unhealthy_instance_percent          = 20
    -    max_unhealthy_upgraded_instance_percent = 20
    -    pause_time_between_batches              = "PT0S"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/rolling_upgrade_policy.max_batch_instance_percent-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,1 +29,2 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -69,0 +71,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    max_batch_instance_percent              = 20
    +    max_batch_instance_percent              = 30
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/rolling_upgrade_policy.max_unhealthy_instance_percent-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,1 +29,2 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -69,0 +71,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -74,1 +74,1 @@
    -    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_instance_percent          = 30
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/rolling_upgrade_policy.max_unhealthy_upgraded_instance_percent-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,1 +29,2 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -69,0 +71,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -75,1 +75,1 @@
    -    max_unhealthy_upgraded_instance_percent = 20
    +    max_unhealthy_upgraded_instance_percent = 30
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/rolling_upgrade_policy.pause_time_between_batches-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -29,1 +29,2 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -69,0 +71,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -76,1 +76,1 @@
    -    pause_time_between_batches              = "PT0S"
    +    pause_time_between_batches              = "PT30S"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/single_placement_group-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -26,4 +26,5 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  upgrade_policy_mode = "Manual"
    +  name                   = "vmss-app"
    +  resource_group_name    = azurerm_resource_group.main.name
    +  location               = azurerm_resource_group.main.location
    +  upgrade_policy_mode    = "Manual"
    +  single_placement_group = false
  edit: |
    @@ -26,5 +26,4 @@
    -  name                   = "vmss-app"
    -  resource_group_name    = azurerm_resource_group.main.name
    -  location               = azurerm_resource_group.main.location
    -  upgrade_policy_mode    = "Manual"
    -  single_placement_group = false
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  upgrade_policy_mode = "Manual"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [single_placement_group]}

single/legacy-vmss/sku.capacity-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -34,1 +34,1 @@
    -    capacity = 2
    +    capacity = 3
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/sku.name-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -32,1 +32,1 @@
    -    name     = "Standard_D2s_v5"
    +    name     = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/sku.tier-removed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -33,1 +32,0 @@
    -    tier     = "Standard"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_data_disk-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -69,0 +70,7 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_data_disk-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -70,7 +69,0 @@
    -
    -  storage_profile_data_disk {
    -    lun               = 0
    -    create_option     = "Empty"
    -    disk_size_gb      = 64
    -    managed_disk_type = "Standard_LRS"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_data_disk.caching-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +    caching           = "ReadOnly"
    +  }
  edit: |
    @@ -76,1 +76,1 @@
    -    caching           = "ReadOnly"
    +    caching           = "ReadWrite"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_data_disk.caching-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,8 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +    caching           = "ReadOnly"
    +  }
  edit: |
    @@ -76,1 +75,0 @@
    -    caching           = "ReadOnly"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_data_disk.caching-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -75,0 +76,1 @@
    +    caching           = "ReadOnly"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_data_disk.create_option-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    create_option     = "Empty"
    +    create_option     = "FromImage"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_data_disk.disk_size_gb-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -74,1 +74,1 @@
    -    disk_size_gb      = 64
    +    disk_size_gb      = 128
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_data_disk.lun-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    lun               = 0
    +    lun               = 1
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_data_disk.managed_disk_type-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,7 @@
    +
    +  storage_profile_data_disk {
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -75,1 +75,1 @@
    -    managed_disk_type = "Standard_LRS"
    +    managed_disk_type = "Premium_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_image_reference.offer-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -39,1 +39,1 @@
    -    offer     = "0001-com-ubuntu-server-jammy"
    +    offer     = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_image_reference.publisher-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -38,1 +38,1 @@
    -    publisher = "Canonical"
    +    publisher = "Other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_image_reference.sku:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_image_reference.sku-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "other"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_image_reference.version-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -41,1 +41,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_os_disk.caching-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -45,1 +45,1 @@
    -    caching           = "ReadWrite"
    +    caching           = "ReadOnly"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_os_disk.create_option-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -46,1 +46,1 @@
    -    create_option     = "FromImage"
    +    create_option     = "Empty"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_os_disk.image-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -37,7 +36,0 @@
    -  storage_profile_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
    @@ -45,3 +38,4 @@
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name          = "os"
    +    create_option = "FromImage"
    +    os_type       = "Linux"
    +    image         = "https://one.blob.example.com/vhds/a.vhd"
  edit: |
    @@ -41,1 +41,1 @@
    -    image         = "https://one.blob.example.com/vhds/a.vhd"
    +    image         = "https://one.blob.example.com/vhds/b.vhd"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_os_disk.managed_disk_type:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -47,1 +47,1 @@
    -    managed_disk_type = "Standard_LRS"
    +    managed_disk_type = "Premium_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_os_disk.name-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -45,3 +45,4 @@
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    caching        = "ReadWrite"
    +    create_option  = "FromImage"
    +    name           = "one"
    +    vhd_containers = ["https://one.blob.example.com/"]
  edit: |
    @@ -47,1 +47,1 @@
    -    name           = "one"
    +    name           = "two"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_os_disk.os_type-removed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -47,0 +48,1 @@
    +    os_type           = "Linux"
  edit: |
    @@ -48,1 +47,0 @@
    -    os_type           = "Linux"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_os_disk.os_type-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -47,0 +48,1 @@
    +    os_type           = "Linux"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/storage_profile_os_disk.vhd_containers-changed:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -45,3 +45,4 @@
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    caching        = "ReadWrite"
    +    create_option  = "FromImage"
    +    name           = "one"
    +    vhd_containers = ["https://one.blob.example.com/"]
  edit: |
    @@ -48,1 +48,1 @@
    -    vhd_containers = ["https://one.blob.example.com/"]
    +    vhd_containers = ["https://two.blob.example.com/"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/tags:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,0 +30,1 @@
    +  tags                = { environment = "prod" }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/tags-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,0 +30,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/upgrade_policy_mode-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,1 +29,1 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Automatic"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/zones-set:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,0 +30,1 @@
    +  zones               = ["1"]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
