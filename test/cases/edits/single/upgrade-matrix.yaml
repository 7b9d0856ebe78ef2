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

single/upgrade-matrix/linux-vmss-data_disk-automatic-image-id-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -43,7 +44,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -54,0 +55,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-data_disk-automatic-no-reimage:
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
    @@ -64,0 +65,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-data_disk-automatic-pinned-empty-block:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -31,0 +34,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -47,1 +50,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -62,0 +63,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-data_disk-manual-no-roll:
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
  edit: |
    @@ -63,0 +64,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-data_disk-rolling-no-roll:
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
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +66,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -72,0 +73,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-extension-automatic-capital-latest-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -47,1 +48,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -60,0 +61,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-extension-automatic-empty-block:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -31,0 +34,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -62,0 +63,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-extension-automatic-image-id-no-roll:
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
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -43,7 +48,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -58,0 +59,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-extension-manual-no-reimage:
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
  edit: |
    @@ -63,0 +64,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-extension-rolling-no-reimage:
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
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +66,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -72,0 +73,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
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

single/upgrade-matrix/linux-vmss-os_disk-automatic-capital-latest-no-reimage:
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
    @@ -47,1 +52,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -44,1 +44,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-os_disk-automatic-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -40,1 +40,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-os_disk-automatic-image-id-empty-block:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -31,0 +34,2 @@
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -43,7 +46,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -43,1 +43,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-os_disk-automatic-pinned-no-roll:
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
    @@ -47,1 +52,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -44,1 +44,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-sku-automatic-capital-latest-no-roll:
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
    @@ -47,1 +52,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -33,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-sku-automatic-image-id-no-reimage:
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
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -43,7 +48,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -33,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-sku-automatic-pinned-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -47,1 +48,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-sku-manual-empty-block:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
  edit: |
    @@ -31,1 +31,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-sku-rolling-empty-block:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -31,0 +34,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +64,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -31,1 +31,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-user_data-automatic-capital-latest-empty-block:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -31,0 +34,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -47,1 +50,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -34,0 +35,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-user_data-automatic-no-roll:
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
    +  user_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-user_data-automatic-pinned-no-reimage:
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
    @@ -47,1 +52,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -36,0 +37,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/linux-vmss-user_data-rolling-defaults:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -59,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -33,0 +34,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/upgrade-matrix/windows-vmss-data_disk-automatic-capital-latest-no-reimage:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -32,0 +37,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -43,1 +48,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -60,0 +61,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: upgrade}

single/upgrade-matrix/windows-vmss-data_disk-automatic-defaults:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -56,0 +57,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: upgrade}

single/upgrade-matrix/windows-vmss-data_disk-automatic-image-id-empty-block:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -32,0 +35,2 @@
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -39,7 +42,0 @@
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -52,0 +53,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-data_disk-automatic-pinned-no-roll:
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
    @@ -43,1 +48,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -60,0 +61,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-extension-automatic-capital-latest-empty-block:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -32,0 +35,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -43,1 +46,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -58,0 +59,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: upgrade}

single/upgrade-matrix/windows-vmss-extension-automatic-no-roll:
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
    @@ -60,0 +61,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-extension-automatic-pinned-no-reimage:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -32,0 +37,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -43,1 +48,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -60,0 +61,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-extension-rolling-defaults:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +58,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -64,0 +65,7 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-os_disk-automatic-capital-latest-defaults:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -43,1 +44,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -36,1 +36,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: upgrade}

single/upgrade-matrix/windows-vmss-os_disk-automatic-empty-block:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -32,0 +35,1 @@
    +  upgrade_mode        = "Automatic"
  edit: |
    @@ -38,1 +38,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: upgrade}

single/upgrade-matrix/windows-vmss-os_disk-automatic-image-id-no-roll:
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
    @@ -32,0 +37,2 @@
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -39,7 +44,0 @@
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -41,1 +41,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-os_disk-manual-no-reimage:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
  edit: |
    @@ -39,1 +39,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: upgrade}

single/upgrade-matrix/windows-vmss-os_disk-rolling-no-reimage:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -32,0 +37,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -41,1 +41,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-sku-automatic-image-id-defaults:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,2 @@
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -39,7 +40,0 @@
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-sku-automatic-no-reimage:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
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
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: upgrade}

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

single/upgrade-matrix/windows-vmss-sku-automatic-pinned-empty-block:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -32,0 +35,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -43,1 +46,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -31,1 +31,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-sku-manual-no-roll:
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
  edit: |
    @@ -33,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-sku-rolling-no-roll:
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
    @@ -32,0 +37,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -33,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-user_data-automatic-capital-latest-no-roll:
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
    @@ -43,1 +48,1 @@
    -    version   = "latest"
    +    version   = "Latest"
  edit: |
    @@ -37,0 +38,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-user_data-automatic-image-id-no-reimage:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -32,0 +37,2 @@
    +  upgrade_mode        = "Automatic"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/one"
    @@ -39,7 +44,0 @@
    -  source_image_reference {
    -    publisher = "MicrosoftWindowsServer"
    -    offer     = "WindowsServer"
    -    sku       = "2019-Datacenter"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -38,0 +39,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-user_data-automatic-pinned-defaults:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -43,1 +44,1 @@
    -    version   = "latest"
    +    version   = "1.0.0"
  edit: |
    @@ -33,0 +34,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update

single/upgrade-matrix/windows-vmss-user_data-manual-empty-block:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
  edit: |
    @@ -34,0 +35,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

single/upgrade-matrix/windows-vmss-user_data-rolling-empty-block:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -12,1 +12,3 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {}
    +  }
    @@ -32,0 +35,2 @@
    +  upgrade_mode        = "Rolling"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/one"
    @@ -55,0 +60,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -36,0 +37,1 @@
    +  user_data           = base64encode("one")
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: update
