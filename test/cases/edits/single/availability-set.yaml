single/availability-set/managed-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  managed             = false
    +}
    +
    @@ -43,0 +51,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -41,1 +40,0 @@
    -  managed             = false
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [managed]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/managed-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,6 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -40,0 +41,1 @@
    +  managed             = false
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [managed]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/name-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,6 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -38,1 +38,1 @@
    -  name                = "avail"
    +  name                = "renamed"
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/platform_fault_domain_count-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                        = "avail"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 2
    +}
    +
    @@ -43,0 +51,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -41,1 +41,1 @@
    -  platform_fault_domain_count = 2
    +  platform_fault_domain_count = 3
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/platform_fault_domain_count-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                        = "avail"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 2
    +}
    +
    @@ -43,0 +51,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -38,4 +38,3 @@
    -  name                        = "avail"
    -  resource_group_name         = azurerm_resource_group.main.name
    -  location                    = azurerm_resource_group.main.location
    -  platform_fault_domain_count = 2
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/platform_fault_domain_count-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,6 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -38,3 +38,4 @@
    -  name                = "avail"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                        = "avail"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 2
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/platform_update_domain_count-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                         = "avail"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  platform_update_domain_count = 5
    +}
    +
    @@ -43,0 +51,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -38,4 +38,3 @@
    -  name                         = "avail"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  platform_update_domain_count = 5
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
  expect:
    azurerm_availability_set.main: no-op
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/platform_update_domain_count-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,6 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -38,3 +38,4 @@
    -  name                = "avail"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                         = "avail"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  platform_update_domain_count = 5
  expect:
    azurerm_availability_set.main: no-op
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/tags-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +}
    +
    @@ -43,0 +51,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -41,1 +41,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_availability_set.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/tags-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +}
    +
    @@ -43,0 +51,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -41,1 +40,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_availability_set.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/availability-set/tags-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,6 @@
    +resource "azurerm_availability_set" "main" {
    +  name                = "avail"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -40,0 +41,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_availability_set.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
