single/rolling/dns-order:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -64,1 +64,1 @@
    -    dns_servers = ["10.0.0.10", "10.0.0.11"]
    +    dns_servers = ["10.0.0.11", "10.0.0.10"]
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: update
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

single/rolling/extension:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -55,0 +56,6 @@
    +  extension {
    +    name                 = "agent"
    +    publisher            = "Microsoft.Azure.Monitor"
    +    type                 = "AzureMonitorLinuxAgent"
    +    type_handler_version = "1.0"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: update, disruption: reimage}
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

single/rolling/host-encryption:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -31,11 +31,12 @@
    -  count               = length(var.regions)
    -  name                = "api-${substr(var.regions[count.index], 0, 5)}"
    -  location            = var.regions[count.index]
    -  resource_group_name = azurerm_resource_group.api.name
    -  sku                 = "Standard_D2pls_v5"
    -  instances           = 3
    -  upgrade_mode        = lookup(local.strategy, var.regions[count.index], "Manual")
    -  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/api/probes/http"
    -  source_image_id     = "${local.gallery}/1.0.${var.build}"
    -  user_data           = base64encode(join("\n", formatlist("%s=%v", keys(local.env), values(local.env))))
    -  admin_username      = "svc"
    +  count                      = length(var.regions)
    +  name                       = "api-${substr(var.regions[count.index], 0, 5)}"
    +  location                   = var.regions[count.index]
    +  resource_group_name        = azurerm_resource_group.api.name
    +  sku                        = "Standard_D2pls_v5"
    +  instances                  = 3
    +  encryption_at_host_enabled = true
    +  upgrade_mode               = lookup(local.strategy, var.regions[count.index], "Manual")
    +  health_probe_id            = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/api/probes/http"
    +  source_image_id            = "${local.gallery}/1.0.${var.build}"
    +  user_data                  = base64encode(join("\n", formatlist("%s=%v", keys(local.env), values(local.env))))
    +  admin_username             = "svc"
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: update
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

single/rolling/maximum:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -88,1 +88,1 @@
    -      maximum = 20
    +      maximum = 30
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: no-op
    azurerm_linux_virtual_machine_scale_set.api[1]: no-op
    azurerm_monitor_autoscale_setting.api[0]: update
    azurerm_monitor_autoscale_setting.api[1]: update
    azurerm_resource_group.api: no-op

single/rolling/placement:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -59,1 +59,4 @@
    -    diff_disk_settings { option = "Local" }
    +    diff_disk_settings {
    +      option    = "Local"
    +      placement = "ResourceDisk"
    +    }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: replace, replacePaths: [os_disk.diff_disk_settings.placement]}
    azurerm_monitor_autoscale_setting.api[0]: {action: replace, replacePaths: [target_resource_id]}
    azurerm_monitor_autoscale_setting.api[1]: {action: replace, replacePaths: [target_resource_id]}
    azurerm_resource_group.api: no-op

single/rolling/probe:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -38,1 +38,1 @@
    -  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/api/probes/http"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/api/probes/https"
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: update
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

single/rolling/repairs:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -55,0 +56,3 @@
    +  automatic_instance_repair {
    +    enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: update
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op

single/rolling/spot:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -36,0 +37,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Delete"
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: {action: replace, replacePaths: [eviction_policy, priority]}
    azurerm_linux_virtual_machine_scale_set.api[1]: {action: replace, replacePaths: [eviction_policy, priority]}
    azurerm_monitor_autoscale_setting.api[0]: {action: replace, replacePaths: [target_resource_id]}
    azurerm_monitor_autoscale_setting.api[1]: {action: replace, replacePaths: [target_resource_id]}
    azurerm_resource_group.api: no-op

single/rolling/termination:
  provider: 4.74.0
  base: rolling
  edit: |
    @@ -55,0 +56,4 @@
    +  termination_notification {
    +    enabled = true
    +    timeout = "PT7M"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.api[0]: update
    azurerm_linux_virtual_machine_scale_set.api[1]: update
    azurerm_monitor_autoscale_setting.api[0]: no-op
    azurerm_monitor_autoscale_setting.api[1]: no-op
    azurerm_resource_group.api: no-op
