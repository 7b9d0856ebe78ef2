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
