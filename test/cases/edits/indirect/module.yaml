indirect/module/body-two-callers:
  provider: 4.74.0
  base: module
  edit: |
    @@ -86,1 +86,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_resource_group.main: no-op
    module.api.azurerm_linux_virtual_machine_scale_set.this: {action: replace, replacePaths: [os_disk.storage_account_type]}
    module.web.azurerm_linux_virtual_machine_scale_set.this: {action: replace, replacePaths: [os_disk.storage_account_type]}

indirect/module/count-fewer:
  provider: 4.74.0
  base: module
  setup: |
    @@ -25,1 +25,1 @@
    -module "web" {
    +module "app" {
    @@ -30,1 +30,2 @@
    -  name                = "vmss-web"
    +  count               = 2
    +  name                = "vmss-${count.index}"
    @@ -33,8 +33,0 @@
    -module "api" {
    -  source              = "./modules/compute"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  subnet_id           = var.subnet_id
    -  name                = "vmss-api"
    -}
    -
  edit: |
    @@ -30,1 +30,1 @@
    -  count               = 2
    +  count               = 1
  expect:
    azurerm_resource_group.main: no-op
    module.app[0].azurerm_linux_virtual_machine_scale_set.this: no-op
    module.app[1].azurerm_linux_virtual_machine_scale_set.this: delete

indirect/module/for_each-value:
  provider: 4.74.0
  base: module
  setup: |
    @@ -25,1 +25,1 @@
    -module "web" {
    +module "app" {
    @@ -30,1 +30,3 @@
    -  name                = "vmss-web"
    +  for_each            = { web = "Standard_D2s_v5", api = "Standard_D2s_v5" }
    +  name                = "vmss-${each.key}"
    +  sku                 = each.value
    @@ -33,8 +34,0 @@
    -module "api" {
    -  source              = "./modules/compute"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  subnet_id           = var.subnet_id
    -  name                = "vmss-api"
    -}
    -
  edit: |
    @@ -30,1 +30,1 @@
    -  for_each            = { web = "Standard_D2s_v5", api = "Standard_D2s_v5" }
    +  for_each            = { web = "Standard_D2s_v5", api = "Standard_D4s_v5" }
  expect:
    azurerm_resource_group.main: no-op
    module.app["api"].azurerm_linux_virtual_machine_scale_set.this: {action: update, disruption: reimage}
    module.app["web"].azurerm_linux_virtual_machine_scale_set.this: no-op

indirect/module/input-name:
  provider: 4.74.0
  base: module
  setup: |
    @@ -25,1 +25,1 @@
    -module "web" {
    +module "app" {
    @@ -30,1 +30,1 @@
    -  name                = "vmss-web"
    +  name                = "vmss-a"
    @@ -33,8 +32,0 @@
    -module "api" {
    -  source              = "./modules/compute"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  subnet_id           = var.subnet_id
    -  name                = "vmss-api"
    -}
    -
  edit: |
    @@ -30,1 +30,1 @@
    -  name                = "vmss-a"
    +  name                = "vmss-b"
  expect:
    azurerm_resource_group.main: no-op
    module.app.azurerm_linux_virtual_machine_scale_set.this: {action: replace, replacePaths: [name]}

indirect/module/renamed-without-moved:
  provider: 4.74.0
  base: module
  setup: |
    @@ -25,1 +25,1 @@
    -module "web" {
    +module "app" {
    @@ -30,1 +29,0 @@
    -  name                = "vmss-web"
    @@ -33,8 +31,0 @@
    -module "api" {
    -  source              = "./modules/compute"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  subnet_id           = var.subnet_id
    -  name                = "vmss-api"
    -}
    -
  edit: |
    @@ -25,1 +25,1 @@
    -module "app" {
    +module "web" {
  expect:
    azurerm_resource_group.main: no-op
    module.app.azurerm_linux_virtual_machine_scale_set.this: delete
    module.web.azurerm_linux_virtual_machine_scale_set.this: create
