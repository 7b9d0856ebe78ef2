indirect/flags/alias:
  provider: 4.74.0
  base: flags
  edit: |
    @@ -41,1 +41,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
    @@ -78,1 +78,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_linux_virtual_machine_scale_set.other: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/flags/alias-passed-to-module:
  provider: 4.74.0
  base: module-2
  setup: |
    @@ -25,2 +25,13 @@
    -module "tier" {
    -  source    = "./modules/tier"
    +provider "azurerm" {
    +  alias = "calm"
    +
    +  features {
    +    virtual_machine_scale_set {
    +      roll_instances_when_required = false
    +    }
    +  }
    +}
    +
    +module "web" {
    +  source    = "./modules/set"
    +  providers = { azurerm = azurerm.calm }
    @@ -31,0 +43,7 @@
    +module "api" {
    +  source    = "./modules/set"
    +  name      = "api"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    @@ -87,20 +104,0 @@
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
    @@ -61,1 +61,1 @@
    -  default  = "Standard_D2s_v5"
    +  default  = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    module.api.azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    module.web.azurerm_linux_virtual_machine_scale_set.app: update

indirect/flags/variable-off:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = var.reimage
    +    }
    +  }
    @@ -24,0 +29,5 @@
    +variable "reimage" {
    +  type    = bool
    +  default = false
    +}
    +
  edit: |
    @@ -38,1 +38,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

indirect/flags/variable-turned-on:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = var.reimage
    +    }
    +  }
    @@ -24,0 +29,5 @@
    +variable "reimage" {
    +  type    = bool
    +  default = false
    +}
    +
  edit: |
    @@ -31,1 +31,1 @@
    -  default = false
    +  default = true
    @@ -38,1 +38,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
