indirect/count/from-zero-and-resized:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 0
  edit: |
    @@ -29,2 +29,2 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 0
    +  sku                 = "Standard_D4s_v5"
    +  instances           = 2
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/count/last-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "names" {
    +  type    = list(string)
    +  default = ["a", "b", "c"]
    +}
    +
    @@ -26,1 +31,3 @@
    -  name                = "nic-app"
    +  count = length(var.names)
    +
    +  name                = "nic-${var.names[count.index]}"
    @@ -38,1 +45,3 @@
    -  name                  = "vm-app"
    +  count = length(var.names)
    +
    +  name                  = "vm-${var.names[count.index]}"
    @@ -43,1 +52,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[count.index].id]
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["a", "b", "c"]
    +  default = ["a", "b"]
  expect:
    azurerm_linux_virtual_machine.app[0]: no-op
    azurerm_linux_virtual_machine.app[1]: no-op
    azurerm_linux_virtual_machine.app[2]: delete
    azurerm_network_interface.main[0]: no-op
    azurerm_network_interface.main[1]: no-op
    azurerm_network_interface.main[2]: delete
    azurerm_resource_group.main: no-op

indirect/count/lookup-over-ids:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "nic-app"
    +  count = 2
    +
    +  name                = "nic-${count.index}"
    @@ -38,1 +40,3 @@
    -  name                  = "vm-app"
    +  count = length(azurerm_network_interface.main)
    +
    +  name                  = "vm-${count.index}"
    @@ -43,1 +47,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [compact(azurerm_network_interface.main[*].id)[count.index]]
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 2
    +  count = 3
  expect:
    azurerm_linux_virtual_machine.app[0]: update
    azurerm_linux_virtual_machine.app[1]: update
    azurerm_linux_virtual_machine.app[2]: create
    azurerm_network_interface.main[0]: no-op
    azurerm_network_interface.main[1]: no-op
    azurerm_network_interface.main[2]: create
    azurerm_resource_group.main: no-op

indirect/count/middle-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "names" {
    +  type    = list(string)
    +  default = ["a", "b", "c"]
    +}
    +
    @@ -26,1 +31,3 @@
    -  name                = "nic-app"
    +  count = length(var.names)
    +
    +  name                = "nic-${var.names[count.index]}"
    @@ -38,1 +45,3 @@
    -  name                  = "vm-app"
    +  count = length(var.names)
    +
    +  name                  = "vm-${var.names[count.index]}"
    @@ -43,1 +52,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[count.index].id]
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["a", "b", "c"]
    +  default = ["a", "c"]
  expect:
    azurerm_linux_virtual_machine.app[0]: no-op
    azurerm_linux_virtual_machine.app[1]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app[2]: delete
    azurerm_network_interface.main[0]: no-op
    azurerm_network_interface.main[1]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main[2]: delete
    azurerm_resource_group.main: no-op

indirect/count/more-vms:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "vm_count" {
    +  type    = number
    +  default = 2
    +}
    +
    @@ -26,1 +31,2 @@
    -  name                = "nic-app"
    +  count               = var.vm_count
    +  name                = "nic-${count.index}"
    @@ -38,1 +44,2 @@
    -  name                  = "vm-app"
    +  count                 = var.vm_count
    +  name                  = format("vm-%02d", count.index + 1)
    @@ -43,1 +50,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[count.index].id]
  edit: |
    @@ -27,1 +27,1 @@
    -  default = 2
    +  default = 3
  expect:
    azurerm_linux_virtual_machine.app[0]: no-op
    azurerm_linux_virtual_machine.app[1]: no-op
    azurerm_linux_virtual_machine.app[2]: create
    azurerm_network_interface.main[0]: no-op
    azurerm_network_interface.main[1]: no-op
    azurerm_network_interface.main[2]: create
    azurerm_resource_group.main: no-op

indirect/count/name-format:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "nic-app"
    +  count = 2
    +
    +  name                = "nic-${format("%d", count.index + 9)}"
    @@ -38,1 +40,3 @@
    -  name                  = "vm-app"
    +  count = 2
    +
    +  name                  = "vm-${format("%d", count.index + 9)}"
    @@ -43,1 +47,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[count.index].id]
  edit: |
    @@ -28,1 +28,1 @@
    -  name                = "nic-${format("%d", count.index + 9)}"
    +  name                = "nic-${format("%02d", count.index + 9)}"
    @@ -42,1 +42,1 @@
    -  name                  = "vm-${format("%d", count.index + 9)}"
    +  name                  = "vm-${format("%02d", count.index + 9)}"
  expect:
    azurerm_linux_virtual_machine.app[0]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app[1]: no-op
    azurerm_network_interface.main[0]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main[1]: no-op
    azurerm_resource_group.main: no-op

indirect/count/over-other-resource:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "nic-app"
    +  count = 2
    +
    +  name                = "nic-${count.index}"
    @@ -38,1 +40,3 @@
    -  name                  = "vm-app"
    +  count = length(azurerm_network_interface.main)
    +
    +  name                  = "vm-${count.index}"
    @@ -43,1 +47,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [element(azurerm_network_interface.main.*.id, count.index)]
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 2
    +  count = 3
  expect:
    azurerm_linux_virtual_machine.app[0]: no-op
    azurerm_linux_virtual_machine.app[1]: no-op
    azurerm_linux_virtual_machine.app[2]: create
    azurerm_network_interface.main[0]: no-op
    azurerm_network_interface.main[1]: no-op
    azurerm_network_interface.main[2]: create
    azurerm_resource_group.main: no-op

indirect/count/prepended:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "names" {
    +  type    = list(string)
    +  default = ["a", "b", "c"]
    +}
    +
    @@ -26,1 +31,3 @@
    -  name                = "nic-app"
    +  count = length(var.names)
    +
    +  name                = "nic-${var.names[count.index]}"
    @@ -38,1 +45,3 @@
    -  name                  = "vm-app"
    +  count = length(var.names)
    +
    +  name                  = "vm-${var.names[count.index]}"
    @@ -43,1 +52,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[count.index].id]
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["a", "b", "c"]
    +  default = ["z", "a", "b", "c"]
  expect:
    azurerm_linux_virtual_machine.app[0]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app[1]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app[2]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app[3]: create
    azurerm_network_interface.main[0]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main[1]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main[2]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main[3]: create
    azurerm_resource_group.main: no-op

indirect/count/size-by-index:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "nic-app"
    +  count = 3
    +
    +  name                = "nic-${count.index}"
    @@ -38,1 +40,3 @@
    -  name                  = "vm-app"
    +  count = 3
    +
    +  name                  = "vm-${count.index}"
    @@ -41,1 +45,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = count.index < 1 ? "Standard_D4s_v5" : "Standard_D2s_v5"
    @@ -43,1 +47,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[count.index].id]
  edit: |
    @@ -45,1 +45,1 @@
    -  size                  = count.index < 1 ? "Standard_D4s_v5" : "Standard_D2s_v5"
    +  size                  = count.index < 2 ? "Standard_D4s_v5" : "Standard_D2s_v5"
  expect:
    azurerm_linux_virtual_machine.app[0]: no-op
    azurerm_linux_virtual_machine.app[1]: {action: update, disruption: restart}
    azurerm_linux_virtual_machine.app[2]: no-op
    azurerm_network_interface.main[0]: no-op
    azurerm_network_interface.main[1]: no-op
    azurerm_network_interface.main[2]: no-op
    azurerm_resource_group.main: no-op

indirect/count/switched-off:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "enabled" {
    +  type    = bool
    +  default = true
    +}
    +
    @@ -25,0 +31,1 @@
    +  count               = var.enabled ? 1 : 0
  edit: |
    @@ -27,1 +27,1 @@
    -  default = true
    +  default = false
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app[0]: delete

indirect/count/to-for_each-without-moved:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -25,0 +26,2 @@
    +  count = 1
    +
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 1
    +  for_each = toset(["a"])
    @@ -28,1 +28,1 @@
    -  name                = "vmss-app"
    +  name                = "vmss-${each.key}"
  expect:
    azurerm_linux_virtual_machine_scale_set.app[0]: delete
    azurerm_linux_virtual_machine_scale_set.app["a"]: create
    azurerm_resource_group.main: no-op

indirect/count/to-zero-and-resized:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -29,2 +29,2 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    +  sku                 = "Standard_D4s_v5"
    +  instances           = 0
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/count/zone-rotation:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  zones = ["1", "2"]
    +}
    +
    @@ -26,1 +30,2 @@
    -  name                = "nic-app"
    +  count               = 3
    +  name                = "nic-${count.index}"
    @@ -38,1 +43,2 @@
    -  name                  = "vm-app"
    +  count                 = 3
    +  name                  = "vm-${count.index}"
    @@ -43,1 +49,2 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [element(azurerm_network_interface.main[*].id, count.index)]
    +  zone                  = element(local.zones, count.index)
  edit: |
    @@ -26,1 +26,1 @@
    -  zones = ["1", "2"]
    +  zones = ["1", "2", "3"]
  expect:
    azurerm_linux_virtual_machine.app[0]: no-op
    azurerm_linux_virtual_machine.app[1]: no-op
    azurerm_linux_virtual_machine.app[2]: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main[0]: no-op
    azurerm_network_interface.main[1]: no-op
    azurerm_network_interface.main[2]: no-op
    azurerm_resource_group.main: no-op
