indirect/replace_triggered_by/any-instance:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "terraform_data" "release" {
    +  for_each = { a = 1, b = 1 }
    +
    +  input = each.value
    +}
    +
    @@ -26,1 +32,3 @@
    -  name                = "vmss-app"
    +  for_each = toset(["a", "b"])
    +
    +  name                = "vmss-${each.key}"
    @@ -59,0 +68,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  for_each = { a = 1, b = 1 }
    +  for_each = { a = 1, b = 2 }
  expect:
    azurerm_linux_virtual_machine_scale_set.app["a"]: replace
    azurerm_linux_virtual_machine_scale_set.app["b"]: replace
    azurerm_resource_group.main: no-op
    terraform_data.release["a"]: no-op
    terraform_data.release["b"]: update

indirect/replace_triggered_by/beats-ignore-all:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  input = "1"
    +}
    +
    @@ -59,0 +64,5 @@
    +
    +  lifecycle {
    +    ignore_changes       = all
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "1"
    +  input = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_resource_group.main: no-op
    terraform_data.release: update

indirect/replace_triggered_by/chain:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,10 @@
    +resource "terraform_data" "first" {
    +  input = "1"
    +}
    +
    +resource "terraform_data" "second" {
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.first]
    +  }
    +}
    +
    @@ -59,0 +70,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.second]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "1"
    +  input = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_resource_group.main: no-op
    terraform_data.first: update
    terraform_data.second: replace

indirect/replace_triggered_by/count-index:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "terraform_data" "release" {
    +  count = 2
    +
    +  input = [1, 1][count.index]
    +}
    +
    @@ -26,1 +32,3 @@
    -  name                = "vmss-app"
    +  count = 2
    +
    +  name                = "vmss-${count.index}"
    @@ -59,0 +68,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release[count.index]]
    +  }
  edit: |
    @@ -28,1 +28,1 @@
    -  input = [1, 1][count.index]
    +  input = [3, 1][count.index]
  expect:
    azurerm_linux_virtual_machine_scale_set.app[0]: replace
    azurerm_linux_virtual_machine_scale_set.app[1]: no-op
    azurerm_resource_group.main: no-op
    terraform_data.release[0]: update
    terraform_data.release[1]: no-op

indirect/replace_triggered_by/each-key:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "terraform_data" "release" {
    +  for_each = { a = 1, b = 1 }
    +
    +  input = each.value
    +}
    +
    @@ -26,1 +32,3 @@
    -  name                = "vmss-app"
    +  for_each = toset(["a", "b"])
    +
    +  name                = "vmss-${each.key}"
    @@ -59,0 +68,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release[each.key]]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  for_each = { a = 1, b = 1 }
    +  for_each = { a = 1, b = 2 }
  expect:
    azurerm_linux_virtual_machine_scale_set.app["a"]: no-op
    azurerm_linux_virtual_machine_scale_set.app["b"]: replace
    azurerm_resource_group.main: no-op
    terraform_data.release["a"]: no-op
    terraform_data.release["b"]: update

indirect/replace_triggered_by/ignored-edit:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,8 @@
    +resource "terraform_data" "release" {
    +  input = "1"
    +
    +  lifecycle {
    +    ignore_changes = [input]
    +  }
    +}
    +
    @@ -59,0 +68,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "1"
    +  input = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    terraform_data.release: no-op

indirect/replace_triggered_by/instance-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  count = 2
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 2
    +  count = 3
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    terraform_data.release[0]: no-op
    terraform_data.release[1]: no-op
    terraform_data.release[2]: create

indirect/replace_triggered_by/instance-deleted:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  count = 2
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 2
    +  count = 1
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    terraform_data.release[0]: no-op
    terraform_data.release[1]: delete

indirect/replace_triggered_by/name-of-replaced:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -60,0 +67,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_application_security_group.main.location]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/replace_triggered_by/other-attribute:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                  = "nic-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  ip_forwarding_enabled = false
    @@ -60,0 +62,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_network_interface.main.id]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  ip_forwarding_enabled = false
    +  ip_forwarding_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/replace_triggered_by/rule-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "revision" {
    +  input = 1
    +}
    +
  edit: |
    @@ -63,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.revision]
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    terraform_data.revision: no-op

indirect/replace_triggered_by/sensitivity-only:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -23,0 +24,3 @@
    +variable "v" {
    +  default = "x"
    +}
    @@ -24,0 +28,4 @@
    +resource "terraform_data" "watch" {
    +  input = var.v
    +}
    +
    @@ -60,0 +68,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.watch]
    +  }
  edit: |
    @@ -25,1 +25,2 @@
    -  default = "x"
    +  default   = "x"
    +  sensitive = true
  expect:
    azurerm_linux_virtual_machine.app: replace
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/replace_triggered_by/unset-of-replaced:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -60,0 +67,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_application_security_group.main.tags]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: replace
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/replace_triggered_by/updated-resource:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                  = "nic-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  ip_forwarding_enabled = false
    @@ -56,0 +58,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_network_interface.main]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  ip_forwarding_enabled = false
    +  ip_forwarding_enabled = true
  expect:
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: replace

indirect/replace_triggered_by/watched-attribute:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -59,0 +69,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_managed_disk.data.disk_size_gb]
    +  }
  edit: |
    @@ -31,1 +31,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op

indirect/replace_triggered_by/watched-moved:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "watch" {
    +  input = "x"
    +}
    +
    @@ -60,0 +65,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.watch]
    +  }
  edit: |
    @@ -25,1 +25,1 @@
    -resource "terraform_data" "watch" {
    +resource "terraform_data" "seen" {
    @@ -67,1 +67,1 @@
    -    replace_triggered_by = [terraform_data.watch]
    +    replace_triggered_by = [terraform_data.seen]
    @@ -69,0 +70,5 @@
    +
    +moved {
    +  from = terraform_data.watch
    +  to   = terraform_data.seen
    +}
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.seen: no-op
