indirect/pending/can:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = can(azurerm_application_security_group.main.id) ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/can-whole:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = can(local.settings) ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/changed-zones:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "watch" {
    +  input = ["1"]
    +}
    +
    @@ -31,0 +36,1 @@
    +  zones               = terraform_data.watch.output
  edit: |
    @@ -26,1 +26,1 @@
    -  input = ["1"]
    +  input = ["1", "2"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/pending/coalesce:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = coalesce("app", azurerm_application_security_group.main.id)
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/coalescelist:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = coalescelist(local.items, ["a"])[1]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/compact:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = compact(local.items)[1]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/computed-argument:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "os"
    +  triggers_replace = "x"
    +}
    +
    @@ -52,0 +58,1 @@
    +    name                 = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [os_disk.name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/contains:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = contains(local.items, "app") ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/data-source-argument:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "terraform_data" "watch" {
    +  input            = azurerm_resource_group.main.name
    +  triggers_replace = "x"
    +}
    +data "azurerm_resource_group" "main" {
    +  name = local.group
    +}
    +locals {
    +  group = terraform_data.watch.output
    +}
    +
    @@ -40,1 +51,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/disk-of-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = 64
    +  triggers_replace = "x"
    +}
    +
    @@ -40,0 +46,1 @@
    +    disk_size_gb         = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/distinct:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = distinct(local.items)[1]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/dynamic-identity:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_user_assigned_identity" "main" {
    +  name                = "id-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -60,0 +67,9 @@
    +
    +  dynamic "identity" {
    +    for_each = length([azurerm_user_assigned_identity.main.id]) > 0 ? [1] : []
    +
    +    content {
    +      type         = "UserAssigned"
    +      identity_ids = [azurerm_user_assigned_identity.main.id]
    +    }
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "id-main"
    +  name                = "id-other"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_user_assigned_identity.main: {action: replace, replacePaths: [name]}

indirect/pending/dynamic-null-check:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -59,0 +66,6 @@
    +
    +  dynamic "boot_diagnostics" {
    +    for_each = azurerm_application_security_group.main.id != null ? [1] : []
    +
    +    content {}
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/pending/dynamic-ssh-key:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,10 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    @@ -45,5 +54,0 @@
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -  }
    -
    @@ -60,0 +66,9 @@
    +
    +  dynamic "admin_ssh_key" {
    +    for_each = can(local.settings) ? [1] : []
    +
    +    content {
    +      username   = "azureuser"
    +      public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_ssh_key]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/element:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = element(local.items, 1)
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/empty-check:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = azurerm_application_security_group.main.id == "" ? "other" : "app"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/filter:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = [for k, v in local.settings : k if v != null][1]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/flatten:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = flatten([local.items])[1]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/id-in-unused-template-variable:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,10 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    @@ -43,0 +54,1 @@
    +  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", local.settings))
    @@ -61,0 +73,3 @@
    +
    +#- init.tftpl
    +${host}
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/id-through-cloudinit:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +data "cloudinit_config" "init" {
    +  part {
    +    content = local.text
    +  }
    +}
    +locals {
    +  text = azurerm_application_security_group.main.id
    +}
    +
    @@ -31,0 +46,1 @@
    +  custom_data         = data.cloudinit_config.init.rendered
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/pending/ignored-key-veiled:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "1"
    +  triggers_replace = "x"
    +}
    +
    @@ -43,0 +49,1 @@
    +  tags                  = { a = terraform_data.watch.output }
    @@ -60,0 +67,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags["a"]]
    +  }
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/image-version-of-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "latest"
    +  triggers_replace = "x"
    +}
    +
    @@ -47,1 +52,1 @@
    -    version   = "latest"
    +    version   = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/index:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = local.settings["host"]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/instances:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = 2
    +  triggers_replace = "x"
    +}
    +
    @@ -30,1 +35,1 @@
    -  instances           = 2
    +  instances           = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/json-round-trip:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = jsondecode(jsonencode(local.settings)).host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/keeper:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,10 @@
    +resource "terraform_data" "watch" {
    +  input            = "a"
    +  triggers_replace = "x"
    +}
    +
    +resource "random_id" "host" {
    +  byte_length = 4
    +  keepers     = { a = terraform_data.watch.output }
    +}
    +
    @@ -43,0 +54,1 @@
    +  computer_name         = random_id.host.hex
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.host: {action: replace, replacePaths: [keepers]}
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/key-of-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  triggers_replace = "x"
    +}
    +
    @@ -35,1 +40,1 @@
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    public_key = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/keys:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = keys(local.settings)[1]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/legacy-image-version:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "latest"
    +  triggers_replace = "x"
    +}
    +
    @@ -48,1 +53,1 @@
    -    version   = "latest"
    +    version   = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/legacy-set-disk-caching:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "ReadWrite"
    +  triggers_replace = "x"
    +}
    +
    @@ -45,1 +50,1 @@
    -    caching           = "ReadWrite"
    +    caching           = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/legacy-size:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "Standard_D2s_v5"
    +  triggers_replace = "x"
    +}
    +
    @@ -41,1 +46,1 @@
    -  vm_size               = "Standard_D2s_v5"
    +  vm_size               = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/legacy-ssh-key:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  triggers_replace = "x"
    +}
    +
    @@ -65,0 +71,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = terraform_data.watch.output
    +    }
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/length:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = "app${length(local.items)}"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/list-equality:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = local.items == [] ? "other" : "app"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/lookup:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = lookup(local.settings, "host", "x")
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/lookup-fallback:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = lookup(local.settings, "other", "app")
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/lookup-in-module:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    @@ -28,0 +29,1 @@
    +}
    @@ -29,0 +31,24 @@
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    +module "vm" {
    +  source    = "./vm"
    +  settings  = local.settings
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "settings" {
    +  type = map(string)
    +}
    +
    +resource "azurerm_network_interface" "main" {
    +  name                = "nic-app"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +
    @@ -39,2 +64,2 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    @@ -43,0 +69,1 @@
    +  computer_name         = lookup(var.settings, "host", "x")
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    module.vm.azurerm_linux_virtual_machine.app: no-op
    module.vm.azurerm_network_interface.main: no-op

indirect/pending/lookup-into-module:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    @@ -28,0 +29,1 @@
    +}
    @@ -29,0 +31,22 @@
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    +module "vm" {
    +  source    = "./vm"
    +  host      = lookup(local.settings, "host", "x")
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "host" {}
    +
    +resource "azurerm_network_interface" "main" {
    +  name                = "nic-app"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +
    @@ -39,2 +62,2 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    @@ -43,0 +67,1 @@
    +  computer_name         = var.host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    module.vm.azurerm_linux_virtual_machine.app: no-op
    module.vm.azurerm_network_interface.main: no-op

indirect/pending/lookup-new-member:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  settings = { host = "app" }
    +}
    +
    @@ -43,0 +48,1 @@
    +  computer_name         = lookup(local.settings, "host", "x")
  edit: |
    @@ -26,1 +26,1 @@
    -  settings = { host = "app" }
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    @@ -66,0 +67,7 @@
    +
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
  expect:
    azurerm_application_security_group.main: create
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/lookup-of-resource:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = lookup(azurerm_application_security_group.main, "location", "x")
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/lookup-of-size:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -29,1 +40,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = lookup(local.settings, "sku", "Standard_D2s_v5")
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

indirect/pending/map-null-check:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = local.settings == null ? "other" : "app"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/merge:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = merge(local.settings, { a = "b" }).host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/name-cascades:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "nic-app"
    +  triggers_replace = "x"
    +}
    +
    @@ -26,1 +31,1 @@
    -  name                = "nic-app"
    +  name                = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/null-check:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = azurerm_application_security_group.main.id != null ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/null-check-decided-by-or:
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
    @@ -43,0 +50,1 @@
    +  computer_name         = true || azurerm_application_security_group.main.id != null ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/null-check-in-module:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    @@ -28,0 +29,1 @@
    +}
    @@ -29,0 +31,19 @@
    +module "vm" {
    +  source    = "./vm"
    +  peer      = azurerm_application_security_group.main.id
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "peer" {
    +  type = string
    +}
    +
    +resource "azurerm_network_interface" "main" {
    +  name                = "nic-app"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +
    @@ -39,2 +59,2 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    @@ -43,0 +64,1 @@
    +  computer_name         = var.peer == null ? "alone" : "paired"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    module.vm.azurerm_network_interface.main: no-op

indirect/pending/null-check-of-name:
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
    @@ -43,0 +50,1 @@
    +  computer_name         = azurerm_application_security_group.main.name != null ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/null-check-of-non-nullable:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    @@ -28,0 +29,1 @@
    +}
    @@ -29,0 +31,20 @@
    +module "vm" {
    +  source    = "./vm"
    +  peer      = azurerm_application_security_group.main.id
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "peer" {
    +  type     = string
    +  nullable = false
    +}
    +
    +resource "azurerm_network_interface" "main" {
    +  name                = "nic-app"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +
    @@ -39,2 +60,2 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    @@ -43,0 +65,1 @@
    +  computer_name         = var.peer == null ? "alone" : "paired"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    module.vm.azurerm_network_interface.main: no-op

indirect/pending/null-check-of-random:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "random_id" "host" {
    +  byte_length = 4
    +}
    +
    @@ -43,0 +48,1 @@
    +  computer_name         = random_id.host.hex != null ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  byte_length = 4
    +  byte_length = 5
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    random_id.host: {action: replace, replacePaths: [byte_length]}

indirect/pending/null-check-of-resource:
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
    @@ -43,0 +50,1 @@
    +  computer_name         = azurerm_application_security_group.main != null ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/null-check-of-template:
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
    @@ -43,0 +50,1 @@
    +  computer_name         = "x${azurerm_application_security_group.main.id}" != null ? "app" : "other"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/one-of-splat:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_application_security_group" "main" {
    +  count = 1
    +
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +52,1 @@
    +  computer_name         = one(azurerm_application_security_group.main[*].location)
  edit: |
    @@ -28,1 +28,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main[0]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/read-through-another:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,12 @@
    +resource "terraform_data" "watch" {
    +  input            = "a"
    +  triggers_replace = "x"
    +}
    +
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = terraform_data.watch.output }
    +}
    +
    @@ -43,0 +56,1 @@
    +  computer_name         = azurerm_application_security_group.main.tags.a
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/resources-in-for:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_application_security_group" "main" {
    +  for_each = toset(["a"])
    +
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +52,1 @@
    +  computer_name         = { for k, v in azurerm_application_security_group.main : k => v if v.name != "" }["a"].location
  edit: |
    @@ -28,1 +28,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main["a"]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/set-length:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = "app${length(toset(local.items))}"
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/tags-with-ignored-key:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = { a = "1" }
    +  triggers_replace = "x"
    +}
    +
    @@ -43,0 +49,1 @@
    +  tags                  = terraform_data.watch.output
    @@ -60,0 +67,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags["a"]]
    +  }
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/through-cloudinit:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,13 @@
    +resource "terraform_data" "watch" {
    +  input            = "a"
    +  triggers_replace = "x"
    +}
    +data "cloudinit_config" "init" {
    +  part {
    +    content = local.text
    +  }
    +}
    +locals {
    +  text = terraform_data.watch.output
    +}
    +
    @@ -43,0 +57,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/tomap:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = tomap(local.settings)["host"]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-in-for:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,10 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    @@ -43,0 +54,1 @@
    +  computer_name         = [for s in [local.settings] : try(s, {})][0].host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-in-template:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,10 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    @@ -31,0 +42,1 @@
    +  custom_data         = base64encode("host ${try(local.settings, {}).host}")
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/pending/try-in-unused-template-variable:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,10 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    @@ -43,0 +54,1 @@
    +  custom_data           = base64encode(templatefile("${path.module}/init.tftpl", { a = "x", b = try(local.settings, {}) }))
    @@ -61,0 +73,3 @@
    +
    +#- init.tftpl
    +${a}
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-into-module:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    @@ -28,0 +29,1 @@
    +}
    @@ -29,0 +31,21 @@
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    +module "vm" {
    +  source    = "./vm"
    +  host      = try(local.settings, {}).host
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "host" {}
    +
    +resource "azurerm_network_interface" "main" {
    +  name                = "nic-app"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +
    @@ -39,2 +61,2 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    @@ -43,0 +66,1 @@
    +  computer_name         = var.host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    module.vm.azurerm_network_interface.main: no-op

indirect/pending/try-into-typed-object:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    @@ -28,0 +29,1 @@
    +}
    @@ -29,0 +31,23 @@
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    +module "vm" {
    +  source    = "./vm"
    +  settings  = try(local.settings, null)
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "settings" {
    +  type = object({ host = string })
    +}
    +
    +resource "azurerm_network_interface" "main" {
    +  name                = "nic-app"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +
    @@ -39,2 +63,2 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    @@ -43,0 +68,1 @@
    +  computer_name         = var.settings.host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    module.vm.azurerm_network_interface.main: no-op

indirect/pending/try-member:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = try(local.settings.host, "x")
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-merged:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,10 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    @@ -43,0 +54,1 @@
    +  computer_name         = merge(try(local.settings, {}), { host = "app" }).host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-of-counted-attribute:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_application_security_group" "main" {
    +  count = 1
    +
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +52,1 @@
    +  computer_name         = try(azurerm_application_security_group.main[0].location, "x")
  edit: |
    @@ -28,1 +28,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main[0]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-of-other-member:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +}
    +
    +locals {
    +  both = { a = try(local.settings, {}), host = "app" }
    +}
    +
    @@ -43,0 +58,1 @@
    +  computer_name         = local.both.host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-of-resource:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = try(azurerm_application_security_group.main, null).location
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/try-whole:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = try(local.settings, {}).host
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/values:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = values(local.settings)[1]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/pending/watched-attribute:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,12 @@
    +resource "terraform_data" "watch" {
    +  input            = "a"
    +  triggers_replace = "x"
    +}
    +
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = terraform_data.watch.output }
    +}
    +
    @@ -60,0 +73,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_application_security_group.main.tags]
    +  }
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: replace
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/whole-block-from-output:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = [32]
    +  triggers_replace = "x"
    +}
    +
    @@ -59,0 +65,11 @@
    +
    +  dynamic "data_disk" {
    +    for_each = terraform_data.watch.output
    +
    +    content {
    +      lun                  = data_disk.key
    +      caching              = "None"
    +      disk_size_gb         = data_disk.value
    +      storage_account_type = "Standard_LRS"
    +    }
    +  }
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/pending/zipmap:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +locals {
    +  settings = { group = azurerm_application_security_group.main.id, host = "app" }
    +  items    = [azurerm_application_security_group.main.id, "app"]
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = zipmap(["a", "b"], local.items)["b"]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
