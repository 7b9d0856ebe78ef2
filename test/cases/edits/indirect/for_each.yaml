indirect/for_each/added:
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
    +  for_each = toset(var.names)
    +
    +  name                = "nic-${each.key}"
    @@ -38,1 +45,3 @@
    -  name                  = "vm-app"
    +  for_each = toset(var.names)
    +
    +  name                  = "vm-${each.key}"
    @@ -43,1 +52,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["a", "b", "c"]
    +  default = ["z", "a", "b", "c"]
  expect:
    azurerm_linux_virtual_machine.app["a"]: no-op
    azurerm_linux_virtual_machine.app["b"]: no-op
    azurerm_linux_virtual_machine.app["c"]: no-op
    azurerm_linux_virtual_machine.app["z"]: create
    azurerm_network_interface.main["a"]: no-op
    azurerm_network_interface.main["b"]: no-op
    azurerm_network_interface.main["c"]: no-op
    azurerm_network_interface.main["z"]: create
    azurerm_resource_group.main: no-op

indirect/for_each/chained:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +locals {
    +  vms = {
    +    web = { size = "Standard_D2s_v5" }
    +    db  = { size = "Standard_D4s_v5", zone = 1 }
    +  }
    +}
    +
    @@ -26,1 +33,3 @@
    -  name                = "nic-app"
    +  for_each = local.vms
    +
    +  name                = "nic-${each.key}"
    @@ -38,1 +47,3 @@
    -  name                  = "vm-app"
    +  for_each = { for k, nic in azurerm_network_interface.main : k => local.vms[k] }
    +
    +  name                  = "vm-${each.key}"
    @@ -41,1 +52,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = each.value.size
    @@ -43,1 +54,2 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
    +  zone                  = try(each.value.zone, null)
  edit: |
    @@ -28,1 +28,1 @@
    -    db  = { size = "Standard_D4s_v5", zone = 1 }
    +    db  = { size = "Standard_E4s_v5", zone = 1 }
  expect:
    azurerm_linux_virtual_machine.app["db"]: {action: update, disruption: deallocate}
    azurerm_linux_virtual_machine.app["web"]: no-op
    azurerm_network_interface.main["db"]: no-op
    azurerm_network_interface.main["web"]: no-op
    azurerm_resource_group.main: no-op

indirect/for_each/disks-of-one-vm-retyped:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -23,0 +24,4 @@
    +locals {
    +  disks = { for p in setproduct(["a", "b"], range(2)) : "${p[0]}-${p[1]}" => { vm = p[0], lun = p[1] } }
    +  types = { a = "Standard_LRS", b = "Standard_LRS" }
    +}
    @@ -26,1 +30,3 @@
    -  name                = "nic-app"
    +  for_each = local.types
    +
    +  name                = "nic-${each.key}"
    @@ -38,1 +44,3 @@
    -  name                  = "vm-app"
    +  for_each = local.types
    +
    +  name                  = "vm-${each.key}"
    @@ -43,1 +51,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
    @@ -64,1 +72,3 @@
    -  name                 = "disk-data"
    +  for_each = local.disks
    +
    +  name                 = "disk-${each.key}"
    @@ -67,1 +77,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = local.types[each.value.vm]
    @@ -73,3 +83,5 @@
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    +  for_each = local.disks
    +
    +  managed_disk_id    = azurerm_managed_disk.data[each.key].id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app[each.value.vm].id
    +  lun                = each.value.lun
  edit: |
    @@ -26,1 +26,1 @@
    -  types = { a = "Standard_LRS", b = "Standard_LRS" }
    +  types = { a = "Standard_LRS", b = "Premium_LRS" }
  expect:
    azurerm_linux_virtual_machine.app["a"]: no-op
    azurerm_linux_virtual_machine.app["b"]: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data["a-0"]: no-op
    azurerm_managed_disk.data["a-1"]: no-op
    azurerm_managed_disk.data["b-0"]: {action: update, disruption: deallocate}
    azurerm_managed_disk.data["b-1"]: {action: update, disruption: deallocate}
    azurerm_network_interface.main["a"]: no-op
    azurerm_network_interface.main["b"]: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data["a-0"]: no-op
    azurerm_virtual_machine_data_disk_attachment.data["a-1"]: no-op
    azurerm_virtual_machine_data_disk_attachment.data["b-0"]: no-op
    azurerm_virtual_machine_data_disk_attachment.data["b-1"]: no-op

indirect/for_each/fewer-disks:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -23,0 +24,4 @@
    +locals {
    +  disks = { for p in setproduct(["a", "b"], range(2)) : "${p[0]}-${p[1]}" => { vm = p[0], lun = p[1] } }
    +  types = { a = "Standard_LRS", b = "Standard_LRS" }
    +}
    @@ -26,1 +30,3 @@
    -  name                = "nic-app"
    +  for_each = local.types
    +
    +  name                = "nic-${each.key}"
    @@ -38,1 +44,3 @@
    -  name                  = "vm-app"
    +  for_each = local.types
    +
    +  name                  = "vm-${each.key}"
    @@ -43,1 +51,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
    @@ -64,1 +72,3 @@
    -  name                 = "disk-data"
    +  for_each = local.disks
    +
    +  name                 = "disk-${each.key}"
    @@ -67,1 +77,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = local.types[each.value.vm]
    @@ -73,3 +83,5 @@
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    +  for_each = local.disks
    +
    +  managed_disk_id    = azurerm_managed_disk.data[each.key].id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app[each.value.vm].id
    +  lun                = each.value.lun
  edit: |
    @@ -25,1 +25,1 @@
    -  disks = { for p in setproduct(["a", "b"], range(2)) : "${p[0]}-${p[1]}" => { vm = p[0], lun = p[1] } }
    +  disks = { for p in setproduct(["a", "b"], range(1)) : "${p[0]}-${p[1]}" => { vm = p[0], lun = p[1] } }
  expect:
    azurerm_linux_virtual_machine.app["a"]: no-op
    azurerm_linux_virtual_machine.app["b"]: no-op
    azurerm_managed_disk.data["a-0"]: no-op
    azurerm_managed_disk.data["a-1"]: delete
    azurerm_managed_disk.data["b-0"]: no-op
    azurerm_managed_disk.data["b-1"]: delete
    azurerm_network_interface.main["a"]: no-op
    azurerm_network_interface.main["b"]: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data["a-0"]: no-op
    azurerm_virtual_machine_data_disk_attachment.data["a-1"]: delete
    azurerm_virtual_machine_data_disk_attachment.data["b-0"]: no-op
    azurerm_virtual_machine_data_disk_attachment.data["b-1"]: delete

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

indirect/for_each/middle-removed:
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
    +  for_each = toset(var.names)
    +
    +  name                = "nic-${each.key}"
    @@ -38,1 +45,3 @@
    -  name                  = "vm-app"
    +  for_each = toset(var.names)
    +
    +  name                  = "vm-${each.key}"
    @@ -43,1 +52,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["a", "b", "c"]
    +  default = ["a", "c"]
  expect:
    azurerm_linux_virtual_machine.app["a"]: no-op
    azurerm_linux_virtual_machine.app["b"]: delete
    azurerm_linux_virtual_machine.app["c"]: no-op
    azurerm_network_interface.main["a"]: no-op
    azurerm_network_interface.main["b"]: delete
    azurerm_network_interface.main["c"]: no-op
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

indirect/for_each/zone-added-to-one:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +locals {
    +  vms = {
    +    web = { size = "Standard_D2s_v5" }
    +    db  = { size = "Standard_D4s_v5", zone = 1 }
    +  }
    +}
    +
    @@ -26,1 +33,3 @@
    -  name                = "nic-app"
    +  for_each = local.vms
    +
    +  name                = "nic-${each.key}"
    @@ -38,1 +47,3 @@
    -  name                  = "vm-app"
    +  for_each = local.vms
    +
    +  name                  = "vm-${each.key}"
    @@ -41,1 +52,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = each.value.size
    @@ -43,1 +54,2 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
    +  zone                  = try(each.value.zone, null)
  edit: |
    @@ -27,1 +27,1 @@
    -    web = { size = "Standard_D2s_v5" }
    +    web = { size = "Standard_D2s_v5", zone = 2 }
  expect:
    azurerm_linux_virtual_machine.app["db"]: no-op
    azurerm_linux_virtual_machine.app["web"]: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main["db"]: no-op
    azurerm_network_interface.main["web"]: no-op
    azurerm_resource_group.main: no-op
