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
