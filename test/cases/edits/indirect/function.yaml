indirect/function/base64gzip:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = base64gzip("a")
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = base64gzip("a")
    +  script = base64gzip("b")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/can:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = can(regex("^prod", "prod-1")) ? "x" : "y"
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = can(regex("^prod", "prod-1")) ? "x" : "y"
    +  script = can(regex("^prod", "test-1")) ? "x" : "y"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/cidrhost:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = cidrhost(cidrsubnet("10.0.0.0/16", 8, 1), 4)
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = cidrhost(cidrsubnet("10.0.0.0/16", 8, 1), 4)
    +  script = cidrhost(cidrsubnet("10.0.0.0/16", 8, 2), 4)
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/file-line-ends:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = filebase64("${path.module}/run.sh")
    @@ -61,0 +63,4 @@
    +
    +#- run.sh
    +one
    +two
  edit: "@@ -65,2 +65,2 @@\n-one\n-two\n+one\r\n+two\r\n"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/function/filebase64-windows-vm:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -44,0 +45,1 @@
    +  user_data             = filebase64("${path.module}/scripts/init.sh")
    @@ -57,0 +59,4 @@
    +
    +#- scripts/init.sh
    +#!/bin/sh
    +echo one
  edit: |
    @@ -61,0 +62,1 @@
    +# reviewed
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: update

indirect/function/filemd5-in-extension:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    force_update_tag     = filemd5("${path.module}/run.sh")
    +  }
    @@ -60,0 +69,3 @@
    +
    +#- run.sh
    +one
  edit: |
    @@ -71,1 +71,1 @@
    -one
    +two
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/fileset-file-added:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode(join("", [for f in fileset("${path.module}/init", "*.sh") : file("${path.module}/init/${f}")]))
    @@ -61,0 +63,3 @@
    +
    +#- init/a.sh
    +one
  edit: |
    @@ -65,0 +66,3 @@
    +
    +#- init/b.sh
    +two
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/function/formatlist:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = join(" ", formatlist("%s:%03d", ["a"], 7))
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = join(" ", formatlist("%s:%03d", ["a"], 7))
    +  script = join(" ", formatlist("%s:%d", ["a"], 7))
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/jsondecode:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = jsondecode("{\"a\":\"x\"}").a
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = jsondecode("{\"a\":\"x\"}").a
    +  script = jsondecode("{\"a\":\"y\"}").a
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/lookup-key-added:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "disk" {
    +  type    = map(string)
    +  default = {}
    +}
    +
    @@ -36,1 +41,2 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = lookup(var.disk, "type", "Standard_LRS")
    +    disk_size_gb         = lookup(var.disk, "size", 127)
  edit: |
    @@ -27,1 +27,1 @@
    -  default = {}
    +  default = { type = "Premium_LRS" }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.storage_account_type]}

indirect/function/lookup-key-equals-fallback:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "disk" {
    +  type    = map(string)
    +  default = {}
    +}
    +
    @@ -36,1 +41,2 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = lookup(var.disk, "type", "Standard_LRS")
    +    disk_size_gb         = lookup(var.disk, "size", 127)
  edit: |
    @@ -27,1 +27,1 @@
    -  default = {}
    +  default = { type = "Standard_LRS", size = 127 }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

indirect/function/md5-prefix:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = substr(md5("one"), 0, 4)
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = substr(md5("one"), 0, 4)
    +  script = substr(md5("one"), 0, 6)
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/merge-winner:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = merge({ a = "x" }, { a = "y" }).a
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = merge({ a = "x" }, { a = "y" }).a
    +  script = merge({ a = "x" }, { a = "z" }).a
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/sha256:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = sha256("one")
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = sha256("one")
    +  script = sha256("two")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/templatefile-text:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  custom_data         = base64encode(templatefile("${path.module}/init.tftpl", { port = 80, debug = false }))
    @@ -60,0 +62,4 @@
    +
    +#- init.tftpl
    +#!/bin/sh
    +serve --port ${port}
  edit: |
    @@ -65,1 +65,1 @@
    -serve --port ${port}
    +exec serve --port ${port}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/templatefile-untaken-branch:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  custom_data         = base64encode(templatefile("${path.module}/init.tftpl", { port = 80, debug = false }))
    @@ -60,0 +62,5 @@
    +
    +#- init.tftpl
    +#!/bin/sh
    +%{ if debug }set -x
    +%{ endif }serve
  edit: |
    @@ -65,1 +65,1 @@
    -%{ if debug }set -x
    +%{ if debug }set -v
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

indirect/function/templatefile-unused-variable:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", { port = 80, debug = false }))
    @@ -61,0 +63,4 @@
    +
    +#- init.tftpl
    +#!/bin/sh
    +serve
  edit: |
    @@ -44,1 +44,1 @@
    -  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", { port = 80, debug = false }))
    +  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", { port = 8080, debug = false }))
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/function/templatefile-variable:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", { port = 80, debug = false }))
    @@ -61,0 +63,4 @@
    +
    +#- init.tftpl
    +#!/bin/sh
    +serve --port ${port}
  edit: |
    @@ -44,1 +44,1 @@
    -  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", { port = 80, debug = false }))
    +  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", { port = 8080, debug = false }))
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/function/timestamp-always-changes:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode(timestamp())
    @@ -60,0 +62,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [custom_data]
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    ignore_changes = [custom_data]
    +    ignore_changes = []
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/function/try:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -36,0 +37,4 @@
    +locals {
    +  settings = {}
    +}
    +
    @@ -44,0 +49,1 @@
    +  zone                  = try(local.settings.zone, null)
  edit: |
    @@ -38,1 +38,1 @@
    -  settings = {}
    +  settings = { zone = "1" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [zone]}

indirect/function/uuidv5:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = uuidv5("dns", "a")
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = uuidv5("dns", "a")
    +  script = uuidv5("dns", "b")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/yamlencode:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = yamlencode({ packages = ["a"], b = true })
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = yamlencode({ packages = ["a"], b = true })
    +  script = yamlencode({ packages = ["a", "b"], b = true })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/function/zipmap:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = zipmap(["a", "b"], ["x", "y"])["a"]
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = zipmap(["a", "b"], ["x", "y"])["a"]
    +  script = zipmap(["b", "a"], ["x", "y"])["a"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
