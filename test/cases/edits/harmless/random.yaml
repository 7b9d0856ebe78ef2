harmless/random/password-moved:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "random_password" "admin" {
    +  length      = 24
    +  min_upper   = 1
    +  min_lower   = 1
    +  min_numeric = 1
    +  min_special = 1
    +}
    +
    @@ -43,1 +51,1 @@
    -  admin_password        = "Example-Passw0rd-1"
    +  admin_password        = random_password.admin.result
  edit: |
    @@ -25,1 +25,1 @@
    -resource "random_password" "admin" {
    +resource "random_password" "vm" {
    @@ -51,1 +51,1 @@
    -  admin_password        = random_password.admin.result
    +  admin_password        = random_password.vm.result
    @@ -65,0 +66,6 @@
    +
    +moved {
    +  from = random_password.admin
    +  to   = random_password.vm
    +}
    +
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op
    random_password.vm: no-op

harmless/random/unrelated-edit:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "random_id" "build" {
    +  byte_length = 4
    +  keepers     = { release = "1" }
    +}
    +
    @@ -43,0 +49,1 @@
    +  custom_data           = base64encode(random_id.build.hex)
  edit: |
    @@ -45,0 +46,1 @@
    +  tags                  = { a = "b" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.build: no-op
