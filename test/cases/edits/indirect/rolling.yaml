indirect/rolling/batch:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -47,1 +47,1 @@
    -    for_each = lookup(local.strategy, var.regions[count.index], "Manual") == "Rolling" ? { batch = 25 } : {}
    +    for_each = lookup(local.strategy, var.regions[count.index], "Manual") == "Rolling" ? { batch = 34 } : {}
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

indirect/rolling/build:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -16,1 +16,1 @@
    -variable "build" { default = 41 }
    +variable "build" { default = 42 }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: update, disruption: reimage}
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

indirect/rolling/log-level:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -21,1 +21,1 @@
    -  env      = { LOG_LEVEL = "info", WORKERS = 4 }
    +  env      = { LOG_LEVEL = "debug", WORKERS = 4 }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: update, disruption: reimage}
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

indirect/rolling/name-length:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -32,1 +32,1 @@
    -  name                = "api-${substr(var.regions[count.index], 0, 5)}"
    +  name                = "api-${substr(var.regions[count.index], 0, 6)}"
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: replace, replacePaths: [name]}
    azurerm_monitor_autoscale_setting.api[0]: {action: replace, replacePaths: [target_resource_id]}
    azurerm_monitor_autoscale_setting.api[1]: {action: replace, replacePaths: [target_resource_id]}
    azurerm_resource_group.api: no-op

indirect/rolling/region-added:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -17,1 +17,1 @@
    -variable "regions" { default = ["northeurope", "francecentral"] }
    +variable "regions" { default = ["northeurope", "francecentral", "italynorth"] }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_linux_virtual_machine_scale_set.api[2]: create
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[2]: create
    azurerm_resource_group.api: no-op

indirect/rolling/region-dropped:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -17,1 +17,1 @@
    -variable "regions" { default = ["northeurope", "francecentral"] }
    +variable "regions" { default = ["northeurope"] }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: delete
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: delete
    azurerm_resource_group.api: no-op

indirect/rolling/region-swapped:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -17,1 +17,1 @@
    -variable "regions" { default = ["northeurope", "francecentral"] }
    +variable "regions" { default = ["northeurope", "spaincentral"] }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: replace, replacePaths: [location, name]}
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: {action: replace, replacePaths: [location, target_resource_id]}
    azurerm_resource_group.api: no-op

indirect/rolling/sku-build-and-maximum:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -16,1 +16,1 @@
    -variable "build" { default = 41 }
    +variable "build" { default = 43 }
    @@ -35,1 +35,1 @@
    -  sku                 = "Standard_D2pls_v5"
    +  sku                 = "Standard_D4pls_v5"
    @@ -88,1 +88,1 @@
    -      maximum = 20
    +      maximum = 12
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: update, disruption: reimage}
    azurerm_monitor_autoscale_setting.api[0]: update
    azurerm_monitor_autoscale_setting.api[1]: update
    azurerm_resource_group.api: no-op

indirect/rolling/strategy:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -22,1 +22,1 @@
    -  strategy = { northeurope = "Rolling", francecentral = "Manual" }
    +  strategy = { northeurope = "Rolling", francecentral = "Rolling" }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: replace, replacePaths: [rolling_upgrade_policy, upgrade_mode]}
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: {action: replace, replacePaths: [target_resource_id]}
    azurerm_resource_group.api: no-op
