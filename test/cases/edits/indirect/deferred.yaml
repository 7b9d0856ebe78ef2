indirect/deferred/all-instances-deleted:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,13 @@
    +resource "azurerm_application_security_group" "main" {
    +  count = 1
    +
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.main]
    +}
    +
    @@ -40,1 +53,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 1
    +  count = 0
  expect:
    azurerm_application_security_group.main[0]: delete
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/deferred/awaited-count-added:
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
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.main]
    +}
    +
    @@ -40,1 +51,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -25,0 +26,1 @@
    +  count               = 1
  expect:
    azurerm_application_security_group.main[0]: no-op
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/deferred/awaited-forgotten:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,12 @@
    +module "net" {
    +  source = "./net"
    +
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, module.net]
    +}
    +
    @@ -40,1 +52,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
    @@ -61,0 +74,16 @@
    +
    +#- net/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +
    +resource "azurerm_application_security_group" "inner" {
    +  name                = "asg-inner"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +}
    +
    +resource "azurerm_application_security_group" "gone" {
    +  name                = "asg-gone"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +}
  edit: |
    @@ -84,5 +84,5 @@
    -
    -resource "azurerm_application_security_group" "gone" {
    -  name                = "asg-gone"
    -  resource_group_name = var.group.name
    -  location            = var.group.location
    +removed {
    +  from = azurerm_application_security_group.gone
    +  lifecycle {
    +    destroy = false
    +  }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    module.net.azurerm_application_security_group.gone: forget
    module.net.azurerm_application_security_group.inner: no-op

indirect/deferred/awaited-module-fewer:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,13 @@
    +module "net" {
    +  source    = "./net"
    +  count     = 2
    +  label     = count.index
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, module.net]
    +}
    +
    @@ -40,1 +53,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
    @@ -61,0 +75,11 @@
    +
    +#- net/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "label" {}
    +
    +resource "azurerm_application_security_group" "inner" {
    +  name                = "asg-${var.label}"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +}
  edit: |
    @@ -27,1 +27,1 @@
    -  count     = 2
    +  count     = 1
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    module.net[0].azurerm_application_security_group.inner: no-op
    module.net[1].azurerm_application_security_group.inner: delete

indirect/deferred/awaited-moved:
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
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.main]
    +}
    +
    @@ -40,1 +51,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -25,1 +25,1 @@
    -resource "azurerm_application_security_group" "main" {
    +resource "azurerm_application_security_group" "web" {
    @@ -33,1 +33,1 @@
    -  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.main]
    +  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.web]
    @@ -72,0 +73,5 @@
    +
    +moved {
    +  from = azurerm_application_security_group.main
    +  to   = azurerm_application_security_group.web
    +}
  expect:
    azurerm_application_security_group.web: no-op
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/deferred/awaited-output:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,12 @@
    +module "net" {
    +  source = "./net"
    +
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, module.net.id]
    +}
    +
    @@ -40,1 +52,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
    @@ -61,0 +74,20 @@
    +
    +#- net/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +
    +resource "azurerm_application_security_group" "inner" {
    +  name                = "asg-inner"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +}
    +
    +resource "azurerm_application_security_group" "other" {
    +  name                = "asg-other"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +  tags                = { a = "x" }
    +}
    +output "id" {
    +  value = azurerm_application_security_group.inner.id
    +}
  edit: |
    @@ -89,1 +89,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    module.net.azurerm_application_security_group.inner: no-op
    module.net.azurerm_application_security_group.other: update

indirect/deferred/behind-awaited-output:
  provider: 4.74.0
  base: deferred
  setup: |
    @@ -27,1 +27,1 @@
    -  label     = "a"
    +  label     = "x"
    @@ -34,1 +34,1 @@
    -  depends_on = [module.net]
    +  depends_on = [module.net.id]
  edit: |
    @@ -27,1 +27,1 @@
    -  label     = "x"
    +  label     = "z"
  expect:
    azurerm_resource_group.main: no-op
    module.net.azurerm_application_security_group.inner: update
    module.net.azurerm_application_security_group.side: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    module.vm.azurerm_network_interface.main: no-op

indirect/deferred/beside-awaited-module:
  provider: 4.74.0
  base: deferred
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_application_security_group" "far" {
    +  name                = "asg-far"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.far: update
    azurerm_resource_group.main: no-op
    module.net.azurerm_application_security_group.inner: no-op
    module.net.azurerm_application_security_group.side: no-op
    module.vm.azurerm_linux_virtual_machine.app: no-op
    module.vm.azurerm_network_interface.main: no-op

indirect/deferred/block-gone-from-awaited-module:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,12 @@
    +module "net" {
    +  source = "./net"
    +
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, module.net]
    +}
    +
    @@ -40,1 +52,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
    @@ -61,0 +74,16 @@
    +
    +#- net/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +
    +resource "azurerm_application_security_group" "inner" {
    +  name                = "asg-inner"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +}
    +
    +resource "azurerm_application_security_group" "gone" {
    +  name                = "asg-gone"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +}
  edit: |
    @@ -84,6 +83,0 @@
    -
    -resource "azurerm_application_security_group" "gone" {
    -  name                = "asg-gone"
    -  resource_group_name = var.group.name
    -  location            = var.group.location
    -}
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    module.net.azurerm_application_security_group.gone: delete
    module.net.azurerm_application_security_group.inner: no-op

indirect/deferred/client-config-in-module:
  provider: 4.74.0
  base: module-2
  setup: |
    @@ -25,5 +25,6 @@
    -module "tier" {
    -  source    = "./modules/tier"
    -  name      = "web"
    -  group     = azurerm_resource_group.main
    -  subnet_id = var.subnet_id
    +module "web" {
    +  source     = "./modules/set"
    +  depends_on = [terraform_data.wait]
    +  name       = "web"
    +  group      = azurerm_resource_group.main
    +  subnet_id  = var.subnet_id
    @@ -31,0 +33,4 @@
    +resource "terraform_data" "wait" {
    +  input = 1
    +}
    +
    @@ -51,0 +57,1 @@
    +  custom_data         = base64encode(data.azurerm_client_config.current.tenant_id)
    @@ -83,0 +90,2 @@
    +data "azurerm_client_config" "current" {}
    +
    @@ -87,20 +94,0 @@
    -
    -#- modules/tier/main.tf
    -variable "name" {
    -}
    -variable "group" {
    -}
    -variable "subnet_id" {
    -}
    -variable "large" {
    -  type    = bool
    -  default = false
    -}
    -
    -module "set" {
    -  source    = "../set"
    -  sku       = var.large ? "Standard_D4s_v5" : null
    -  name      = var.name
    -  group     = var.group
    -  subnet_id = var.subnet_id
    -}
  edit: |
    @@ -34,1 +34,1 @@
    -  input = 1
    +  input = 2
  expect:
    azurerm_resource_group.main: no-op
    terraform_data.wait: update
    module.web.azurerm_linux_virtual_machine_scale_set.app: update

indirect/deferred/depends_on-updated:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +  depends_on = [azurerm_resource_group.main]
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = "#cloud-config\npackages: [nginx]"
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: update

indirect/deferred/direct-reference-updated:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = azurerm_resource_group.main.name
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: update

indirect/deferred/far-behind-awaited-module:
  provider: 4.74.0
  base: deferred
  setup: |
    @@ -24,0 +25,18 @@
    +resource "azurerm_application_security_group" "far" {
    +  name                = "asg-far"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    +resource "azurerm_application_security_group" "near" {
    +  name                = "asg-near"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  depends_on          = [azurerm_application_security_group.far]
    +}
    +
    +locals {
    +  label = azurerm_application_security_group.near.name
    +}
    +
    @@ -27,1 +45,1 @@
    -  label     = "a"
    +  label     = local.label
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.far: update
    azurerm_application_security_group.near: no-op
    azurerm_resource_group.main: no-op
    module.net.azurerm_application_security_group.inner: no-op
    module.net.azurerm_application_security_group.side: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    module.vm.azurerm_network_interface.main: no-op

indirect/deferred/group-tagged-behind-awaited-module:
  provider: 4.74.0
  base: deferred
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_resource_group.main: update
    module.net.azurerm_application_security_group.inner: no-op
    module.net.azurerm_application_security_group.side: no-op
    module.vm.azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    module.vm.azurerm_network_interface.main: no-op

indirect/deferred/input-of-awaited-module:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,19 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    +module "net" {
    +  source    = "./net"
    +  label     = azurerm_application_security_group.main.name
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, module.net]
    +}
    +
    @@ -40,1 +59,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
    @@ -61,0 +81,12 @@
    +
    +#- net/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "label" {}
    +
    +resource "azurerm_application_security_group" "inner" {
    +  name                = "asg-inner"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +  tags                = { l = var.label }
    +}
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    module.net.azurerm_application_security_group.inner: no-op

indirect/deferred/instance-deleted:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,13 @@
    +resource "azurerm_application_security_group" "main" {
    +  count = 2
    +
    +  name                = "asg-${count.index}"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.main]
    +}
    +
    @@ -40,1 +53,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 2
    +  count = 1
  expect:
    azurerm_application_security_group.main[0]: no-op
    azurerm_application_security_group.main[1]: delete
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/deferred/location-of-data-group:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +data "azurerm_resource_group" "main" {
    +  name = azurerm_resource_group.main.name
    +}
    +
    @@ -28,1 +32,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = data.azurerm_resource_group.main.location
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
    azurerm_resource_group.main: update

indirect/deferred/module-depends_on:
  provider: 4.74.0
  base: module-2
  setup: |
    @@ -25,5 +25,6 @@
    -module "tier" {
    -  source    = "./modules/tier"
    -  name      = "web"
    -  group     = azurerm_resource_group.main
    -  subnet_id = var.subnet_id
    +module "web" {
    +  source     = "./modules/set"
    +  depends_on = [azurerm_resource_group.main]
    +  name       = "web"
    +  group      = azurerm_resource_group.main
    +  subnet_id  = var.subnet_id
    @@ -50,1 +51,1 @@
    -  location            = var.group.location
    +  location            = data.azurerm_resource_group.main.location
    @@ -83,0 +85,4 @@
    +data "azurerm_resource_group" "main" {
    +  name = var.group.name
    +}
    +
    @@ -87,20 +91,0 @@
    -
    -#- modules/tier/main.tf
    -variable "name" {
    -}
    -variable "group" {
    -}
    -variable "subnet_id" {
    -}
    -variable "large" {
    -  type    = bool
    -  default = false
    -}
    -
    -module "set" {
    -  source    = "../set"
    -  sku       = var.large ? "Standard_D4s_v5" : null
    -  name      = var.name
    -  group     = var.group
    -  subnet_id = var.subnet_id
    -}
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_resource_group.main: update
    module.web.azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}

indirect/deferred/name-of-data-group:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +data "azurerm_resource_group" "main" {
    +  name = azurerm_resource_group.main.name
    +}
    +
    @@ -27,1 +31,1 @@
    -  resource_group_name = azurerm_resource_group.main.name
    +  resource_group_name = data.azurerm_resource_group.main.name
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: update

indirect/deferred/new-dependency:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = "#cloud-config\npackages: [nginx]"
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -25,0 +26,1 @@
    +  depends_on = [terraform_data.wait]
    @@ -70,0 +72,4 @@
    +
    +resource "terraform_data" "wait" {
    +}
    +
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.wait: create

indirect/deferred/not-transitive:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,19 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    +resource "azurerm_application_security_group" "b" {
    +  name                = "asg-b"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  depends_on          = [azurerm_application_security_group.main]
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.b]
    +}
    +
    @@ -40,1 +59,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.b: no-op
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/deferred/other-instance-updated:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_application_security_group" "main" {
    +  count = 2
    +
    +  name                = "asg-${count.index}"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = ["x", "y"][count.index] }
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, azurerm_application_security_group.main[0]]
    +}
    +
    @@ -40,1 +54,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -31,1 +31,1 @@
    -  tags                = { a = ["x", "y"][count.index] }
    +  tags                = { a = ["x", "z"][count.index] }
  expect:
    azurerm_application_security_group.main[0]: no-op
    azurerm_application_security_group.main[1]: update
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/deferred/reference-through-local:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = local.group
    +  }
    +}
    +locals {
    +  group = azurerm_resource_group.main.name
    +}
    +
    @@ -43,0 +55,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: update

indirect/deferred/referenced-instance-deleted:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  count = 2
    +
    +  name                = "asg-${count.index}"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +data "azurerm_resource_group" "main" {
    +  name = azurerm_application_security_group.main[0].resource_group_name
    +}
    +
    @@ -40,1 +51,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -26,1 +26,1 @@
    -  count = 2
    +  count = 1
  expect:
    azurerm_application_security_group.main[0]: no-op
    azurerm_application_security_group.main[1]: delete
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [location]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/deferred/through-data-source:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,16 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    +data "azurerm_client_config" "current" {
    +  depends_on = [azurerm_application_security_group.main]
    +}
    +
    +data "azurerm_resource_group" "main" {
    +  name       = "rg-app"
    +  depends_on = [azurerm_resource_group.main, data.azurerm_client_config.current]
    +}
    +
    @@ -40,1 +56,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = data.azurerm_resource_group.main.location
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
