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

indirect/module/call-removed:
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
    @@ -25,7 +24,0 @@
    -module "web" {
    -  source    = "./modules/set"
    -  name      = "web"
    -  group     = azurerm_resource_group.main
    -  subnet_id = var.subnet_id
    -}
    -
  expect:
    azurerm_resource_group.main: no-op
    module.api.azurerm_linux_virtual_machine_scale_set.app: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: delete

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

indirect/module/default-reaches-one-caller:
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
    @@ -51,1 +51,1 @@
    -  default  = "Standard_D2s_v5"
    +  default  = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    module.api.azurerm_linux_virtual_machine_scale_set.app: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}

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

indirect/module/input-removed:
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
    @@ -34,1 +33,0 @@
    -  sku       = "Standard_B2s"
  expect:
    azurerm_resource_group.main: no-op
    module.api.azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    module.web.azurerm_linux_virtual_machine_scale_set.app: no-op

indirect/module/nested-input:
  provider: 4.74.0
  base: module-2
  edit: |
    @@ -26,0 +27,1 @@
    +  large     = true
  expect:
    azurerm_resource_group.main: no-op
    module.tier.module.set.azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}

indirect/module/output-cascades:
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
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = module.web.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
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
    @@ -27,1 +27,1 @@
    -  name      = "web"
    +  name      = "www"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: {action: replace, replacePaths: [virtual_machine_scale_set_id]}
    module.web.azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}

indirect/module/output-feeds-root:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +module "sizes" {
    +  source = "./sizes"
    +  env    = "dev"
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = module.sizes.sku
    @@ -60,0 +66,7 @@
    +
    +#- sizes/main.tf
    +variable "env" {
    +}
    +output "sku" {
    +  value = { dev = "Standard_D2s_v5", prod = "Standard_D4s_v5" }[var.env]
    +}
  edit: |
    @@ -27,1 +27,1 @@
    -  env    = "dev"
    +  env    = "prod"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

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

indirect/module/whole-resource-as-input:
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
    @@ -22,1 +22,1 @@
    -  location = "West Europe"
    +  location = "North Europe"
  expect:
    azurerm_resource_group.main: {action: replace, replacePaths: [location]}
    module.api.azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
    module.web.azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
