single/nic/dns_servers:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -28,0 +29,1 @@
    +  dns_servers         = ["10.0.0.53"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/internal_dns_name_label:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                    = "nic-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  internal_dns_name_label = "app"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.name:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -31,1 +31,1 @@
    -    name                          = "internal"
    +    name                          = "primary"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.private_ip_address:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -33,1 +33,2 @@
    -    private_ip_address_allocation = "Dynamic"
    +    private_ip_address_allocation = "Static"
    +    private_ip_address            = "10.0.1.10"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.subnet_id:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -32,1 +27,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/web"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op
