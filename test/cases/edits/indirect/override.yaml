indirect/override/added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -61,0 +62,5 @@
    +
    +#- override.tf
    +resource "azurerm_linux_virtual_machine" "app" {
    +  size = "Standard_D4s_v5"
    +}
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/override/block-replaced-whole:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                   = "ReadWrite"
    +    storage_account_type      = "Standard_LRS"
    +    write_accelerator_enabled = true
  edit: |
    @@ -61,0 +62,8 @@
    +
    +#- override.tf
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
    +  }
    +}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/override/local:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  sku = "Standard_D2s_v5"
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = local.sku
  edit: |
    @@ -64,0 +65,3 @@
    +
    +#- a_override.tf.json
    +{ "locals": { "sku": "Standard_D4s_v5" } }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/override/module-input:
  provider: 4.74.0
  base: module-2
  setup: |
    @@ -25,2 +25,2 @@
    -module "tier" {
    -  source    = "./modules/tier"
    +module "web" {
    +  source    = "./modules/set"
    @@ -87,20 +86,0 @@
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
    @@ -86,0 +87,5 @@
    +
    +#- override.tf
    +module "web" {
    +  sku = "Standard_D4s_v5"
    +}
  expect:
    azurerm_resource_group.main: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}

indirect/override/removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,5 @@
    +
    +#- size_override.tf
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  sku = "Standard_D4s_v5"
    +}
  edit: |
    @@ -61,5 +60,0 @@
    -
    -#- size_override.tf
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  sku = "Standard_D4s_v5"
    -}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/override/variable-default:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "sku" {
    +  type    = string
    +  default = "Standard_D2s_v5"
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
  edit: |
    @@ -65,0 +66,5 @@
    +
    +#- override.tf
    +variable "sku" {
    +  default = "Standard_D4s_v5"
    +}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
