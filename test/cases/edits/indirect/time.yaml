indirect/time/offset-days:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "time_offset" "end" {
    +  offset_days = 30
    +}
    +
    @@ -43,0 +48,1 @@
    +  custom_data           = base64encode(time_offset.end.rfc3339)
  edit: |
    @@ -26,1 +26,1 @@
    -  offset_days = 30
    +  offset_days = 60
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    time_offset.end: update

indirect/time/rotation-days:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "time_rotating" "key" {
    +  rotation_days = 30
    +}
    +
    @@ -43,0 +48,1 @@
    +  custom_data           = base64encode(time_rotating.key.id)
  edit: |
    @@ -26,1 +26,1 @@
    -  rotation_days = 30
    +  rotation_days = 60
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    time_rotating.key: update

indirect/time/rotation-triggers:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "time_rotating" "key" {
    +  rotation_days = 30
    +  triggers      = { a = "x" }
    +}
    +
    @@ -43,0 +49,1 @@
    +  custom_data           = base64encode(time_rotating.key.id)
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers      = { a = "x" }
    +  triggers      = { a = "z" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    time_rotating.key: {action: replace, replacePaths: [triggers]}

indirect/time/static-in-tags:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "time_static" "built" {
    +  triggers = { release = "1" }
    +}
    +
    @@ -43,0 +48,1 @@
    +  tags                  = { built = time_static.built.rfc3339 }
  edit: |
    @@ -26,1 +26,1 @@
    -  triggers = { release = "1" }
    +  triggers = { release = "2" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    time_static.built: {action: replace, replacePaths: [rfc3339, triggers]}

indirect/time/static-trigger:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "time_static" "built" {
    +  triggers = { release = "1" }
    +}
    +
    @@ -43,0 +48,1 @@
    +  custom_data           = base64encode(time_static.built.rfc3339)
  edit: |
    @@ -26,1 +26,1 @@
    -  triggers = { release = "1" }
    +  triggers = { release = "2" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    time_static.built: {action: replace, replacePaths: [rfc3339, triggers]}
