single/public-ip/domain_name_label-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +  domain_name_label   = "one"
    +}
    +
    @@ -33,0 +42,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -30,1 +30,1 @@
    -  domain_name_label   = "one"
    +  domain_name_label   = "two"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_public_ip.main: update
    azurerm_resource_group.main: no-op

single/public-ip/domain_name_label-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +  domain_name_label   = "one"
    +}
    +
    @@ -33,0 +42,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -30,1 +29,0 @@
    -  domain_name_label   = "one"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_public_ip.main: update
    azurerm_resource_group.main: no-op

single/public-ip/domain_name_label-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +}
    +
    @@ -33,0 +41,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -29,0 +30,1 @@
    +  domain_name_label   = "one"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_public_ip.main: update
    azurerm_resource_group.main: no-op

single/public-ip/idle_timeout_in_minutes-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_public_ip" "main" {
    +  name                    = "pip"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  allocation_method       = "Static"
    +  idle_timeout_in_minutes = 10
    +}
    +
    @@ -33,0 +42,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -26,5 +26,4 @@
    -  name                    = "pip"
    -  resource_group_name     = azurerm_resource_group.main.name
    -  location                = azurerm_resource_group.main.location
    -  allocation_method       = "Static"
    -  idle_timeout_in_minutes = 10
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_public_ip.main: update
    azurerm_resource_group.main: no-op

single/public-ip/idle_timeout_in_minutes-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +}
    +
    @@ -33,0 +41,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -26,4 +26,5 @@
    -  name                = "pip"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  allocation_method   = "Static"
    +  name                    = "pip"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  allocation_method       = "Static"
    +  idle_timeout_in_minutes = 10
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_public_ip.main: update
    azurerm_resource_group.main: no-op

single/public-ip/ip_version-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +  ip_version          = "IPv6"
    +}
    +
    @@ -33,0 +42,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -30,1 +29,0 @@
    -  ip_version          = "IPv6"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_public_ip.main: {action: replace, replacePaths: [ip_version]}
    azurerm_resource_group.main: no-op

single/public-ip/ip_version-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +}
    +
    @@ -33,0 +41,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -29,0 +30,1 @@
    +  ip_version          = "IPv6"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_public_ip.main: {action: replace, replacePaths: [ip_version]}
    azurerm_resource_group.main: no-op

single/public-ip/name-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +}
    +
    @@ -33,0 +41,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "pip"
    +  name                = "renamed"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_public_ip.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/public-ip/sku-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +  sku                 = "Standard"
    +}
    +
    @@ -33,0 +42,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -30,1 +29,0 @@
    -  sku                 = "Standard"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_public_ip.main: no-op
    azurerm_resource_group.main: no-op

single/public-ip/sku-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +}
    +
    @@ -33,0 +41,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -29,0 +30,1 @@
    +  sku                 = "Standard"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_public_ip.main: no-op
    azurerm_resource_group.main: no-op

single/public-ip/zones-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +  zones               = ["1"]
    +}
    +
    @@ -33,0 +42,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -30,1 +30,1 @@
    -  zones               = ["1"]
    +  zones               = ["1", "2"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_public_ip.main: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/public-ip/zones-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +  zones               = ["1"]
    +}
    +
    @@ -33,0 +42,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -30,1 +29,0 @@
    -  zones               = ["1"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_public_ip.main: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/public-ip/zones-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +}
    +
    @@ -33,0 +41,1 @@
    +    public_ip_address_id          = azurerm_public_ip.main.id
  edit: |
    @@ -29,0 +30,1 @@
    +  zones               = ["1"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_public_ip.main: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
