indirect/random/empty-keepers:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "random_id" "host" {
    +  byte_length = 4
    +}
    +
    @@ -43,0 +48,1 @@
    +  computer_name         = random_id.host.hex
  edit: |
    @@ -26,0 +27,1 @@
    +  keepers     = {}
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.host: update

indirect/random/id-prefix:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "random_id" "host" {
    +  byte_length = 4
    +}
    +
    @@ -43,0 +48,1 @@
    +  computer_name         = random_id.host.hex
  edit: |
    @@ -26,0 +27,1 @@
    +  prefix      = "a"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.host: {action: replace, replacePaths: [prefix]}

indirect/random/integer-in-user_data:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +resource "random_integer" "seed" {
    +  min = 1
    +  max = 5
    +}
    +
    @@ -31,0 +37,1 @@
    +  user_data           = base64encode(random_integer.seed.result)
  edit: |
    @@ -26,2 +26,2 @@
    -  min = 1
    -  max = 5
    +  min = 6
    +  max = 9
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
    random_integer.seed: {action: replace, replacePaths: [max, min]}

indirect/random/keeper-changed:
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
    @@ -27,1 +27,1 @@
    -  keepers     = { release = "1" }
    +  keepers     = { release = "2" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.build: {action: replace, replacePaths: [keepers]}

indirect/random/length-changed:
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
    @@ -26,1 +26,1 @@
    -  byte_length = 4
    +  byte_length = 8
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.build: {action: replace, replacePaths: [byte_length]}

indirect/random/null-keeper-added:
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
    @@ -27,1 +27,1 @@
    -  keepers     = { release = "1" }
    +  keepers     = { release = "1", other = null }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.build: update

indirect/random/number-to-numeric:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "random_string" "host" {
    +  length  = 8
    +  special = false
    +  number  = false
    +}
    +
    @@ -43,0 +50,1 @@
    +  computer_name         = random_string.host.result
  edit: |
    @@ -28,1 +28,1 @@
    -  number  = false
    +  numeric = false
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_string.host: no-op

indirect/random/password-default-written:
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
    @@ -26,0 +27,1 @@
    +  special     = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op
    random_password.admin: no-op

indirect/random/password-length:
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
    @@ -26,1 +26,1 @@
    -  length      = 24
    +  length      = 32
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [admin_password]}
    random_password.admin: {action: replace, replacePaths: [length]}

indirect/random/password-renamed:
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
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [admin_password]}
    random_password.admin: delete
    random_password.vm: create

indirect/random/pet-in-name:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "random_pet" "name" {
    +  keepers = { image = "1" }
    +}
    +
    @@ -26,1 +30,1 @@
    -  name                = "vmss-app"
    +  name                = "vmss-${random_pet.name.id}"
  edit: |
    @@ -26,1 +26,1 @@
    -  keepers = { image = "1" }
    +  keepers = { image = "2" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    random_pet.name: {action: replace, replacePaths: [keepers]}

indirect/random/read-through-keepers:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "random_uuid" "size" {
    +  keepers = { sku = "Standard_D2s_v5" }
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = random_uuid.size.keepers.sku
  edit: |
    @@ -26,1 +26,1 @@
    -  keepers = { sku = "Standard_D2s_v5" }
    +  keepers = { sku = "Standard_D4s_v5" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
    random_uuid.size: {action: replace, replacePaths: [keepers]}

indirect/random/string-default-minimum-written:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "random_string" "host" {
    +  length  = 8
    +  special = false
    +}
    +
    @@ -43,0 +49,1 @@
    +  computer_name         = random_string.host.result
  edit: |
    @@ -26,2 +26,3 @@
    -  length  = 8
    -  special = false
    +  length    = 8
    +  min_lower = 0
    +  special   = false
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_string.host: no-op

indirect/random/string-in-tags:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "random_string" "build" {
    +  length = 6
    +}
    +
    @@ -31,0 +36,1 @@
    +  tags                = { build = random_string.build.result }
  edit: |
    @@ -26,1 +26,1 @@
    -  length = 6
    +  length = 8
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    random_string.build: {action: replace, replacePaths: [length]}
