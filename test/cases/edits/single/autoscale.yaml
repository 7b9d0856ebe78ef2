single/autoscale/enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [instances]
    +  }
    @@ -60,0 +65,18 @@
    +
    +resource "azurerm_monitor_autoscale_setting" "main" {
    +  name                = "autoscale"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  target_resource_id  = azurerm_linux_virtual_machine_scale_set.app.id
    +  enabled             = false
    +
    +  profile {
    +    name = "default"
    +
    +    capacity {
    +      default = 2
    +      minimum = 1
    +      maximum = 5
    +    }
    +  }
    +}
  edit: |
    @@ -71,1 +70,0 @@
    -  enabled             = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_monitor_autoscale_setting.main: update
    azurerm_resource_group.main: no-op

single/autoscale/enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [instances]
    +  }
    @@ -60,0 +65,17 @@
    +
    +resource "azurerm_monitor_autoscale_setting" "main" {
    +  name                = "autoscale"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  target_resource_id  = azurerm_linux_virtual_machine_scale_set.app.id
    +
    +  profile {
    +    name = "default"
    +
    +    capacity {
    +      default = 2
    +      minimum = 1
    +      maximum = 5
    +    }
    +  }
    +}
  edit: |
    @@ -70,0 +71,1 @@
    +  enabled             = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_monitor_autoscale_setting.main: update
    azurerm_resource_group.main: no-op

single/autoscale/name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [instances]
    +  }
    @@ -60,0 +65,17 @@
    +
    +resource "azurerm_monitor_autoscale_setting" "main" {
    +  name                = "autoscale"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  target_resource_id  = azurerm_linux_virtual_machine_scale_set.app.id
    +
    +  profile {
    +    name = "default"
    +
    +    capacity {
    +      default = 2
    +      minimum = 1
    +      maximum = 5
    +    }
    +  }
    +}
  edit: |
    @@ -67,1 +67,1 @@
    -  name                = "autoscale"
    +  name                = "renamed"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_monitor_autoscale_setting.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/autoscale/profile.capacity.maximum-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [instances]
    +  }
    @@ -60,0 +65,17 @@
    +
    +resource "azurerm_monitor_autoscale_setting" "main" {
    +  name                = "autoscale"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  target_resource_id  = azurerm_linux_virtual_machine_scale_set.app.id
    +
    +  profile {
    +    name = "default"
    +
    +    capacity {
    +      default = 2
    +      minimum = 1
    +      maximum = 5
    +    }
    +  }
    +}
  edit: |
    @@ -78,1 +78,1 @@
    -      maximum = 5
    +      maximum = 10
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_monitor_autoscale_setting.main: update
    azurerm_resource_group.main: no-op

single/autoscale/profile.name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [instances]
    +  }
    @@ -60,0 +65,17 @@
    +
    +resource "azurerm_monitor_autoscale_setting" "main" {
    +  name                = "autoscale"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  target_resource_id  = azurerm_linux_virtual_machine_scale_set.app.id
    +
    +  profile {
    +    name = "default"
    +
    +    capacity {
    +      default = 2
    +      minimum = 1
    +      maximum = 5
    +    }
    +  }
    +}
  edit: |
    @@ -73,1 +73,1 @@
    -    name = "default"
    +    name = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_monitor_autoscale_setting.main: update
    azurerm_resource_group.main: no-op
