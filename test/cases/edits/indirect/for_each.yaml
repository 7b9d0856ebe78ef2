indirect/for_each/filter:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  pools = [{ name = "web", enabled = true }, { name = "api", enabled = true }]
    +}
    +
    @@ -26,1 +30,2 @@
    -  name                = "vmss-app"
    +  for_each            = { for p in local.pools : p.name => p if p.enabled }
    +  name                = "vmss-${each.value.name}"
  edit: |
    @@ -26,1 +26,1 @@
    -  pools = [{ name = "web", enabled = true }, { name = "api", enabled = true }]
    +  pools = [{ name = "web", enabled = true }, { name = "api", enabled = false }]
  expect:
    azurerm_linux_virtual_machine_scale_set.app["api"]: delete
    azurerm_linux_virtual_machine_scale_set.app["web"]: no-op
    azurerm_resource_group.main: no-op

indirect/for_each/key-renamed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "names" {
    +  type    = list(string)
    +  default = ["a", "b", "c"]
    +}
    +
    @@ -26,1 +31,2 @@
    -  name                = "vmss-app"
    +  for_each            = toset(var.names)
    +  name                = "vmss-${each.key}"
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["a", "b", "c"]
    +  default = ["a", "b", "d"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app["a"]: no-op
    azurerm_linux_virtual_machine_scale_set.app["b"]: no-op
    azurerm_linux_virtual_machine_scale_set.app["c"]: delete
    azurerm_linux_virtual_machine_scale_set.app["d"]: create
    azurerm_resource_group.main: no-op

indirect/for_each/one-size:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +variable "vms" {
    +  default = {
    +    web = { size = "Standard_D2s_v5", zone = "1" }
    +    api = { size = "Standard_D2s_v5", zone = "2" }
    +  }
    +}
    +
    @@ -26,1 +33,2 @@
    -  name                = "nic-app"
    +  for_each            = var.vms
    +  name                = "nic-${each.key}"
    @@ -38,1 +46,2 @@
    -  name                  = "vm-app"
    +  for_each              = var.vms
    +  name                  = "vm-${each.key}"
    @@ -41,1 +50,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = each.value.size
    @@ -43,1 +52,2 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
    +  zone                  = each.value.zone
  edit: |
    @@ -28,1 +28,1 @@
    -    api = { size = "Standard_D2s_v5", zone = "2" }
    +    api = { size = "Standard_D4s_v5", zone = "2" }
  expect:
    azurerm_linux_virtual_machine.app["api"]: {action: update, disruption: restart}
    azurerm_linux_virtual_machine.app["web"]: no-op
    azurerm_network_interface.main["api"]: no-op
    azurerm_network_interface.main["web"]: no-op
    azurerm_resource_group.main: no-op
