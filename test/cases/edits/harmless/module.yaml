harmless/module/folder-renamed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,30 @@
    +module "web" {
    +  source    = "./modules/set"
    +  name      = "web"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +module "api" {
    +  source    = "./modules/set"
    +  sku       = "Standard_B2s"
    +  name      = "api"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- modules/set/main.tf
    +variable "name" {
    +  type = string
    +}
    +variable "group" {
    +}
    +variable "subnet_id" {
    +  type = string
    +}
    +variable "sku" {
    +  type     = string
    +  default  = "Standard_D2s_v5"
    +  nullable = false
    +}
    +
    @@ -26,4 +56,4 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    +  name                = var.name
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +  sku                 = var.sku
    @@ -60,0 +91,4 @@
    +
    +output "id" {
    +  value = azurerm_linux_virtual_machine_scale_set.app.id
    +}
  edit: |
    @@ -26,1 +26,1 @@
    -  source    = "./modules/set"
    +  source    = "./modules/scale-set"
    @@ -33,1 +33,1 @@
    -  source    = "./modules/set"
    +  source    = "./modules/scale-set"
    @@ -40,1 +40,1 @@
    -#- modules/set/main.tf
    +#- modules/scale-set/main.tf
  expect:
    azurerm_resource_group.main: no-op
    module.api.azurerm_linux_virtual_machine_scale_set.app: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: no-op

harmless/module/null-input-takes-default:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,30 @@
    +module "web" {
    +  source    = "./modules/set"
    +  name      = "web"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +module "api" {
    +  source    = "./modules/set"
    +  sku       = "Standard_B2s"
    +  name      = "api"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- modules/set/main.tf
    +variable "name" {
    +  type = string
    +}
    +variable "group" {
    +}
    +variable "subnet_id" {
    +  type = string
    +}
    +variable "sku" {
    +  type     = string
    +  default  = "Standard_D2s_v5"
    +  nullable = false
    +}
    +
    @@ -26,4 +56,4 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    +  name                = var.name
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +  sku                 = var.sku
    @@ -60,0 +91,4 @@
    +
    +output "id" {
    +  value = azurerm_linux_virtual_machine_scale_set.app.id
    +}
  edit: |
    @@ -27,0 +28,1 @@
    +  sku       = null
  expect:
    azurerm_resource_group.main: no-op
    module.api.azurerm_linux_virtual_machine_scale_set.app: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: no-op

harmless/module/whole-resource-tagged:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,30 @@
    +module "web" {
    +  source    = "./modules/set"
    +  name      = "web"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +module "api" {
    +  source    = "./modules/set"
    +  sku       = "Standard_B2s"
    +  name      = "api"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- modules/set/main.tf
    +variable "name" {
    +  type = string
    +}
    +variable "group" {
    +}
    +variable "subnet_id" {
    +  type = string
    +}
    +variable "sku" {
    +  type     = string
    +  default  = "Standard_D2s_v5"
    +  nullable = false
    +}
    +
    @@ -26,4 +56,4 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    +  name                = var.name
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    +  sku                 = var.sku
    @@ -60,0 +91,4 @@
    +
    +output "id" {
    +  value = azurerm_linux_virtual_machine_scale_set.app.id
    +}
  edit: |
    @@ -22,0 +23,1 @@
    +  tags     = { a = "b" }
  expect:
    azurerm_resource_group.main: update
    module.api.azurerm_linux_virtual_machine_scale_set.app: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: no-op
