single/subnet/address_prefixes-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +46,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -36,1 +36,1 @@
    -  address_prefixes     = ["10.0.1.0/24"]
    +  address_prefixes     = ["10.0.2.0/24"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: update
    azurerm_virtual_network.main: no-op

single/subnet/name-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +46,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -33,1 +33,1 @@
    -  name                 = "app"
    +  name                 = "renamed"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [name]}
    azurerm_virtual_network.main: no-op

single/subnet/private_endpoint_network_policies-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                              = "app"
    +  resource_group_name               = azurerm_resource_group.main.name
    +  virtual_network_name              = azurerm_virtual_network.main.name
    +  address_prefixes                  = ["10.0.1.0/24"]
    +  private_endpoint_network_policies = "Enabled"
    +}
    +
    @@ -32,1 +47,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -33,5 +33,4 @@
    -  name                              = "app"
    -  resource_group_name               = azurerm_resource_group.main.name
    -  virtual_network_name              = azurerm_virtual_network.main.name
    -  address_prefixes                  = ["10.0.1.0/24"]
    -  private_endpoint_network_policies = "Enabled"
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: update
    azurerm_virtual_network.main: no-op

single/subnet/private_endpoint_network_policies-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +46,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -33,4 +33,5 @@
    -  name                 = "app"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  virtual_network_name = azurerm_virtual_network.main.name
    -  address_prefixes     = ["10.0.1.0/24"]
    +  name                              = "app"
    +  resource_group_name               = azurerm_resource_group.main.name
    +  virtual_network_name              = azurerm_virtual_network.main.name
    +  address_prefixes                  = ["10.0.1.0/24"]
    +  private_endpoint_network_policies = "Enabled"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: update
    azurerm_virtual_network.main: no-op

single/subnet/service_endpoints-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +  service_endpoints    = ["Microsoft.Sql"]
    +}
    +
    @@ -32,1 +47,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -37,1 +36,0 @@
    -  service_endpoints    = ["Microsoft.Sql"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: update
    azurerm_virtual_network.main: no-op

single/subnet/service_endpoints-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +46,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -36,0 +37,1 @@
    +  service_endpoints    = ["Microsoft.Sql"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: update
    azurerm_virtual_network.main: no-op
