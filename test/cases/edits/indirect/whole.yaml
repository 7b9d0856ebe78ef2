indirect/whole/hashed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    @@ -43,0 +51,1 @@
    +  custom_data           = base64encode(sha1(jsonencode(azurerm_application_security_group.main)))
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/whole/ignored-edit:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +
    +  lifecycle {
    +    ignore_changes = [tags]
    +  }
    +}
    +
    @@ -43,0 +55,1 @@
    +  custom_data           = base64encode(sha1(jsonencode(azurerm_application_security_group.main)))
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: no-op
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/whole/merged:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    @@ -43,0 +51,1 @@
    +  computer_name         = merge(azurerm_application_security_group.main, { b = 1 }).tags.a
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/whole/merged-other-member:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    @@ -43,0 +51,1 @@
    +  computer_name         = merge(azurerm_application_security_group.main, { b = 1 }).name
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/whole/typed-input:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    @@ -28,0 +29,2 @@
    +  tags                = { a = "x" }
    +}
    @@ -29,0 +32,19 @@
    +module "vm" {
    +  source       = "./vm"
    +  source_group = azurerm_application_security_group.main
    +  group        = azurerm_resource_group.main
    +  subnet_id    = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "source_group" {
    +  type = object({ id = string, tags = map(string) })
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
    +  computer_name         = var.source_group.tags.a
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_resource_group.main: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    module.vm.azurerm_network_interface.main: no-op

indirect/whole/updated-in-trigger:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    +resource "terraform_data" "watch" {
    +  triggers_replace = azurerm_application_security_group.main
    +}
    +
    @@ -60,0 +72,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.watch]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: replace
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}
