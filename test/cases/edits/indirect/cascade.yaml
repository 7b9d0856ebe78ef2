indirect/cascade/group-relocated-legacy-vmss:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -67,1 +76,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.main.id
  edit: |
    @@ -17,1 +17,1 @@
    -  location = "West Europe"
    +  location = "North Europe"
  expect:
    azurerm_resource_group.main: {action: replace, replacePaths: [location]}
    azurerm_subnet.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [location]}

indirect/cascade/group-renamed-vmss:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -53,1 +62,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.main.id
  edit: |
    @@ -16,1 +16,1 @@
    -  name     = "rg-app"
    +  name     = "rg-app-new"
  expect:
    azurerm_resource_group.main: {action: replace, replacePaths: [name]}
    azurerm_subnet.main: {action: replace, replacePaths: [resource_group_name]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [resource_group_name]}
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}

indirect/cascade/group-tagged:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -17,0 +18,1 @@
    +  tags     = { owner = "ops" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: update
    azurerm_subnet.main: no-op
    azurerm_virtual_network.main: no-op

indirect/cascade/name-from-nic:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  tags                = { slot = "a" }
    @@ -38,1 +39,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-${azurerm_network_interface.main.tags["slot"]}"
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { slot = "a" }
    +  tags                = { slot = "b" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/cascade/nic-renamed-legacy:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -35,1 +35,1 @@
    -  name                = "nic-app"
    +  name                = "nic-web"
  expect:
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    azurerm_subnet.main: no-op
    azurerm_virtual_machine.app: update
    azurerm_virtual_network.main: no-op

indirect/cascade/placement-group-renamed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    +resource "azurerm_proximity_placement_group" "main" {
    +  name                = "ppg-a"
    @@ -29,3 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +}
    @@ -32,0 +31,9 @@
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  proximity_placement_group_id = azurerm_proximity_placement_group.main.id
    +
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "ppg-a"
    +  name                = "ppg-b"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_proximity_placement_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/vm-replaced-with-disk:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -67,1 +67,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}
    azurerm_virtual_network.main: no-op
