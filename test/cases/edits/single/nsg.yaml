single/nsg/name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -51,2 +57,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "nsg"
    +  name                = "renamed"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_network_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/nsg/security_rule-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -51,2 +57,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -28,0 +29,12 @@
    +
    +  security_rule {
    +    name                       = "ssh"
    +    priority                   = 100
    +    direction                  = "Inbound"
    +    access                     = "Allow"
    +    protocol                   = "Tcp"
    +    source_port_range          = "*"
    +    destination_port_range     = "22"
    +    source_address_prefix      = "10.0.0.0/8"
    +    destination_address_prefix = "*"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: update
    azurerm_resource_group.main: no-op

single/nsg/security_rule-order-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,30 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  security_rule {
    +    name                       = "ssh"
    +    priority                   = 100
    +    direction                  = "Inbound"
    +    access                     = "Allow"
    +    protocol                   = "Tcp"
    +    source_port_range          = "*"
    +    destination_port_range     = "22"
    +    source_address_prefix      = "10.0.0.0/8"
    +    destination_address_prefix = "*"
    +  }
    +
    +  security_rule {
    +    name                       = "b"
    +    priority                   = 200
    +    direction                  = "Inbound"
    +    access                     = "Allow"
    +    protocol                   = "Tcp"
    +    source_port_range          = "*"
    +    destination_port_range     = "22"
    +    source_address_prefix      = "10.0.0.0/8"
    +    destination_address_prefix = "*"
    +  }
    +}
    +
    @@ -51,2 +81,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -31,2 +31,2 @@
    -    name                       = "ssh"
    -    priority                   = 100
    +    name                       = "b"
    +    priority                   = 200
    @@ -43,2 +43,2 @@
    -    name                       = "b"
    -    priority                   = 200
    +    name                       = "ssh"
    +    priority                   = 100
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: no-op
    azurerm_resource_group.main: no-op

single/nsg/security_rule-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,18 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  security_rule {
    +    name                       = "ssh"
    +    priority                   = 100
    +    direction                  = "Inbound"
    +    access                     = "Allow"
    +    protocol                   = "Tcp"
    +    source_port_range          = "*"
    +    destination_port_range     = "22"
    +    source_address_prefix      = "10.0.0.0/8"
    +    destination_address_prefix = "*"
    +  }
    +}
    +
    @@ -51,2 +69,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -29,12 +28,0 @@
    -
    -  security_rule {
    -    name                       = "ssh"
    -    priority                   = 100
    -    direction                  = "Inbound"
    -    access                     = "Allow"
    -    protocol                   = "Tcp"
    -    source_port_range          = "*"
    -    destination_port_range     = "22"
    -    source_address_prefix      = "10.0.0.0/8"
    -    destination_address_prefix = "*"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: no-op
    azurerm_resource_group.main: no-op

single/nsg/security_rule.description-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,19 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  security_rule {
    +    name                       = "ssh"
    +    priority                   = 100
    +    direction                  = "Inbound"
    +    access                     = "Allow"
    +    protocol                   = "Tcp"
    +    source_port_range          = "*"
    +    destination_port_range     = "22"
    +    source_address_prefix      = "10.0.0.0/8"
    +    destination_address_prefix = "*"
    +    description                = "one"
    +  }
    +}
    +
    @@ -51,2 +70,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -40,1 +39,0 @@
    -    description                = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: update
    azurerm_resource_group.main: no-op

single/nsg/security_rule.description-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,18 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  security_rule {
    +    name                       = "ssh"
    +    priority                   = 100
    +    direction                  = "Inbound"
    +    access                     = "Allow"
    +    protocol                   = "Tcp"
    +    source_port_range          = "*"
    +    destination_port_range     = "22"
    +    source_address_prefix      = "10.0.0.0/8"
    +    destination_address_prefix = "*"
    +  }
    +}
    +
    @@ -51,2 +69,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -39,0 +40,1 @@
    +    description                = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: update
    azurerm_resource_group.main: no-op

single/nsg/security_rule.priority-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,18 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  security_rule {
    +    name                       = "ssh"
    +    priority                   = 100
    +    direction                  = "Inbound"
    +    access                     = "Allow"
    +    protocol                   = "Tcp"
    +    source_port_range          = "*"
    +    destination_port_range     = "22"
    +    source_address_prefix      = "10.0.0.0/8"
    +    destination_address_prefix = "*"
    +  }
    +}
    +
    @@ -51,2 +69,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -32,1 +32,1 @@
    -    priority                   = 100
    +    priority                   = 200
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: update
    azurerm_resource_group.main: no-op

single/nsg/tags-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +}
    +
    @@ -51,2 +58,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: update
    azurerm_resource_group.main: no-op

single/nsg/tags-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +}
    +
    @@ -51,2 +58,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -29,1 +28,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: update
    azurerm_resource_group.main: no-op

single/nsg/tags-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -51,2 +57,3 @@
    -    name    = "primary"
    -    primary = true
    +    name                      = "primary"
    +    primary                   = true
    +    network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -28,0 +29,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_network_security_group.main: update
    azurerm_resource_group.main: no-op
