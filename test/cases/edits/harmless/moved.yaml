harmless/moved/chain:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,1 +25,1 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +resource "azurerm_linux_virtual_machine_scale_set" "final" {
    @@ -60,0 +61,10 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = azurerm_linux_virtual_machine_scale_set.web
    +}
    +
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.web
    +  to   = azurerm_linux_virtual_machine_scale_set.final
    +}
  expect:
    azurerm_linux_virtual_machine_scale_set.final: no-op
    azurerm_resource_group.main: no-op

harmless/moved/into-module:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    +module "app" {
    +  source              = "./modules/compute"
    @@ -29,1 +29,43 @@
    -  sku                 = "Standard_D2s_v5"
    +  subnet_id           = var.subnet_id
    +}
    +
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = module.app.azurerm_linux_virtual_machine_scale_set.this
    +}
    +
    +#- modules/compute/main.tf
    +terraform {
    +  required_providers {
    +    azurerm = {
    +      source  = "hashicorp/azurerm"
    +      version = "4.74.0"
    +    }
    +  }
    +}
    +
    +variable "resource_group_name" {
    +  type = string
    +}
    +
    +variable "location" {
    +  type = string
    +}
    +
    +variable "subnet_id" {
    +  type = string
    +}
    +
    +variable "name" {
    +  default = "vmss-app"
    +}
    +
    +variable "sku" {
    +  default = "Standard_D2s_v5"
    +}
    +
    +resource "azurerm_linux_virtual_machine_scale_set" "this" {
    +  name                = var.name
    +  resource_group_name = var.resource_group_name
    +  location            = var.location
    +  sku                 = var.sku
  expect:
    azurerm_resource_group.main: no-op
    module.app.azurerm_linux_virtual_machine_scale_set.this: no-op

harmless/moved/legacy-vm-renamed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -37,1 +37,1 @@
    -resource "azurerm_virtual_machine" "app" {
    +resource "azurerm_virtual_machine" "web" {
    @@ -67,0 +68,5 @@
    +
    +moved {
    +  from = azurerm_virtual_machine.app
    +  to   = azurerm_virtual_machine.web
    +}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.web: no-op

harmless/moved/linux-vm-renamed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -37,1 +37,1 @@
    -resource "azurerm_linux_virtual_machine" "app" {
    +resource "azurerm_linux_virtual_machine" "web" {
    @@ -61,0 +62,5 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app
    +  to   = azurerm_linux_virtual_machine.web
    +}
  expect:
    azurerm_linux_virtual_machine.web: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/moved/windows-vmss-renamed:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -25,1 +25,1 @@
    -resource "azurerm_windows_virtual_machine_scale_set" "app" {
    +resource "azurerm_windows_virtual_machine_scale_set" "web" {
    @@ -56,0 +57,5 @@
    +
    +moved {
    +  from = azurerm_windows_virtual_machine_scale_set.app
    +  to   = azurerm_windows_virtual_machine_scale_set.web
    +}
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.web: no-op
