harmless/rolling/env-order:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -21,1 +21,1 @@
    -  env      = { LOG_LEVEL = "info", WORKERS = 4 }
    +  env      = { WORKERS = 4, LOG_LEVEL = "info" }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

harmless/rolling/instances:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -36,1 +36,1 @@
    -  instances           = 3
    +  instances           = 5
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

harmless/rolling/iterator-renamed:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -48,1 +48,1 @@
    -    iterator = policy
    +    iterator = p
    @@ -50,1 +50,1 @@
    -      max_batch_instance_percent              = policy.value
    +      max_batch_instance_percent              = p.value
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

harmless/rolling/placement-default:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -59,1 +59,4 @@
    -    diff_disk_settings { option = "Local" }
    +    diff_disk_settings {
    +      option    = "Local"
    +      placement = "CacheDisk"
    +    }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

harmless/rolling/strategy-fallback:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -22,1 +22,1 @@
    -  strategy = { northeurope = "Rolling", francecentral = "Manual" }
    +  strategy = { northeurope = "Rolling" }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

harmless/rolling/workers-as-string:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -21,1 +21,1 @@
    -  env      = { LOG_LEVEL = "info", WORKERS = 4 }
    +  env      = { LOG_LEVEL = "info", WORKERS = "4" }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op
