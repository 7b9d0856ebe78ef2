single/upgrade-matrix/automatic-pinned-sku:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -43,1 +44,1 @@
    -    version   = "latest"
    +    version   = "17763.5329.231230"
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/automatic-pinned-to-latest:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -47,1 +48,1 @@
    -    version   = "latest"
    +    version   = "22.04.202401010"
  edit: |
    @@ -48,1 +48,1 @@
    -    version   = "22.04.202401010"
    +    version   = "latest"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-custom_data-automatic-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -32,0 +33,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-custom_data-automatic-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +36,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -36,0 +37,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-custom_data-manual-no-reimage:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -31,0 +36,1 @@
    +  upgrade_mode        = "Manual"
  edit: |
    @@ -36,0 +37,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-custom_data-manual-no-reimage-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,6 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade    = false
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +37,1 @@
    +  upgrade_mode        = "Manual"
  edit: |
    @@ -37,0 +38,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-custom_data-rolling-no-reimage:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -31,0 +36,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
    @@ -59,0 +66,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -37,0 +38,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-custom_data-rolling-no-reimage-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,6 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade    = false
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +37,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
    @@ -59,0 +67,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -38,0 +39,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-automatic-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-automatic-no-reimage:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -31,0 +36,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -51,1 +51,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-automatic-no-reimage-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,6 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade    = false
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +37,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -52,1 +52,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-manual-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Manual"
  edit: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-manual-no-reimage-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,6 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade    = false
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +37,1 @@
    +  upgrade_mode        = "Manual"
  edit: |
    @@ -52,1 +52,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-manual-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +36,1 @@
    +  upgrade_mode        = "Manual"
  edit: |
    @@ -51,1 +51,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-rolling-no-reimage-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,6 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade    = false
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +37,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
    @@ -59,0 +67,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -53,1 +53,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-image-sku-rolling-no-roll:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -31,0 +36,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
    @@ -59,0 +66,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -52,1 +52,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/windows-vmss-sku-automatic-no-reimage-no-roll:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,6 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade    = false
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -32,0 +38,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -34,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-sku-automatic-no-roll:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      roll_instances_when_required = false
    +    }
    +  }
    @@ -32,0 +37,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -33,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update
