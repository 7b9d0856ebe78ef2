single/vnet/address_space-changed:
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
    @@ -29,1 +29,1 @@
    -  address_space       = ["10.0.0.0/16"]
    +  address_space       = ["10.0.0.0/16", "10.1.0.0/16"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update

single/vnet/dns_servers-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +  dns_servers         = ["10.0.0.4"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +47,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -30,1 +30,1 @@
    -  dns_servers         = ["10.0.0.4"]
    +  dns_servers         = ["10.0.0.5"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update

single/vnet/dns_servers-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +  dns_servers         = ["10.0.0.4"]
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +47,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -30,1 +29,0 @@
    -  dns_servers         = ["10.0.0.4"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: no-op

single/vnet/dns_servers-set:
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
    @@ -29,0 +30,1 @@
    +  dns_servers         = ["10.0.0.4"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update

single/vnet/flow_timeout_in_minutes-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                    = "vnet"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  address_space           = ["10.0.0.0/16"]
    +  flow_timeout_in_minutes = 10
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +47,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -26,5 +26,4 @@
    -  name                    = "vnet"
    -  resource_group_name     = azurerm_resource_group.main.name
    -  location                = azurerm_resource_group.main.location
    -  address_space           = ["10.0.0.0/16"]
    -  flow_timeout_in_minutes = 10
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update

single/vnet/flow_timeout_in_minutes-set:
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
    @@ -26,4 +26,5 @@
    -  name                = "vnet"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  address_space       = ["10.0.0.0/16"]
    +  name                    = "vnet"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  address_space           = ["10.0.0.0/16"]
    +  flow_timeout_in_minutes = 10
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update

single/vnet/name-changed:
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
    @@ -26,1 +26,1 @@
    -  name                = "vnet"
    +  name                = "renamed"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [virtual_network_name]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [name]}

single/vnet/tags-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +  tags                = { team = "web" }
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +47,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -30,1 +30,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update

single/vnet/tags-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +  tags                = { team = "web" }
    +}
    +
    +resource "azurerm_subnet" "app" {
    +  name                 = "app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +47,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.app.id
  edit: |
    @@ -30,1 +29,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update

single/vnet/tags-set:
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
    @@ -29,0 +30,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: update
