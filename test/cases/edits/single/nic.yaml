single/nic/accelerated_networking_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                           = "nic-app"
    +  resource_group_name            = azurerm_resource_group.main.name
    +  location                       = azurerm_resource_group.main.location
    +  accelerated_networking_enabled = true
  edit: |
    @@ -26,4 +26,3 @@
    -  name                           = "nic-app"
    -  resource_group_name            = azurerm_resource_group.main.name
    -  location                       = azurerm_resource_group.main.location
    -  accelerated_networking_enabled = true
    +  name                = "nic-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/accelerated_networking_enabled-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                           = "nic-app"
    +  resource_group_name            = azurerm_resource_group.main.name
    +  location                       = azurerm_resource_group.main.location
    +  accelerated_networking_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/auxiliary_mode-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,2 @@
    +  auxiliary_mode      = "AcceleratedConnections"
    +  auxiliary_sku       = "A1"
  edit: |
    @@ -29,1 +29,1 @@
    -  auxiliary_mode      = "AcceleratedConnections"
    +  auxiliary_mode      = "Floating"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/auxiliary_sku-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,2 @@
    +  auxiliary_mode      = "AcceleratedConnections"
    +  auxiliary_sku       = "A1"
  edit: |
    @@ -30,1 +30,1 @@
    -  auxiliary_sku       = "A1"
    +  auxiliary_sku       = "A2"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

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

single/nic/dns_servers-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  dns_servers         = ["10.0.0.4"]
  edit: |
    @@ -29,1 +29,1 @@
    -  dns_servers         = ["10.0.0.4"]
    +  dns_servers         = ["10.0.0.5"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/dns_servers-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  dns_servers         = ["10.0.0.4"]
  edit: |
    @@ -29,1 +28,0 @@
    -  dns_servers         = ["10.0.0.4"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/dns_servers-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -28,0 +29,1 @@
    +  dns_servers         = ["10.0.0.4"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/edge_zone-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  edge_zone           = "one"
  edit: |
    @@ -29,1 +28,0 @@
    -  edge_zone           = "one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: {action: replace, replacePaths: [edge_zone]}
    azurerm_resource_group.main: no-op

single/nic/edge_zone-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -28,0 +29,1 @@
    +  edge_zone           = "one"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: {action: replace, replacePaths: [edge_zone]}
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

single/nic/internal_dns_name_label-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                    = "nic-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  internal_dns_name_label = "one"
  edit: |
    @@ -29,1 +29,1 @@
    -  internal_dns_name_label = "one"
    +  internal_dns_name_label = "two"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/internal_dns_name_label-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                    = "nic-app"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  internal_dns_name_label = "one"
  edit: |
    @@ -26,4 +26,3 @@
    -  name                    = "nic-app"
    -  resource_group_name     = azurerm_resource_group.main.name
    -  location                = azurerm_resource_group.main.location
    -  internal_dns_name_label = "one"
    +  name                = "nic-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/internal_dns_name_label-set:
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
    +  internal_dns_name_label = "one"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration-second-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -33,0 +34,1 @@
    +    primary                       = true
    @@ -34,0 +36,6 @@
    +
    +  ip_configuration {
    +    name                          = "second"
    +    subnet_id                     = var.subnet_id
    +    private_ip_address_allocation = "Dynamic"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.gateway_load_balancer_frontend_ip_configuration_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -31,3 +31,4 @@
    -    name                          = "internal"
    -    subnet_id                     = var.subnet_id
    -    private_ip_address_allocation = "Dynamic"
    +    name                                               = "internal"
    +    subnet_id                                          = var.subnet_id
    +    private_ip_address_allocation                      = "Dynamic"
    +    gateway_load_balancer_frontend_ip_configuration_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/frontendIPConfigurations/one"
  edit: |
    @@ -34,1 +34,1 @@
    -    gateway_load_balancer_frontend_ip_configuration_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/frontendIPConfigurations/one"
    +    gateway_load_balancer_frontend_ip_configuration_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/frontendIPConfigurations/two"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.gateway_load_balancer_frontend_ip_configuration_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -31,3 +31,4 @@
    -    name                          = "internal"
    -    subnet_id                     = var.subnet_id
    -    private_ip_address_allocation = "Dynamic"
    +    name                                               = "internal"
    +    subnet_id                                          = var.subnet_id
    +    private_ip_address_allocation                      = "Dynamic"
    +    gateway_load_balancer_frontend_ip_configuration_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/frontendIPConfigurations/one"
  edit: |
    @@ -31,4 +31,3 @@
    -    name                                               = "internal"
    -    subnet_id                                          = var.subnet_id
    -    private_ip_address_allocation                      = "Dynamic"
    -    gateway_load_balancer_frontend_ip_configuration_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/frontendIPConfigurations/one"
    +    name                          = "internal"
    +    subnet_id                     = var.subnet_id
    +    private_ip_address_allocation = "Dynamic"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.gateway_load_balancer_frontend_ip_configuration_id-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -31,3 +31,4 @@
    -    name                          = "internal"
    -    subnet_id                     = var.subnet_id
    -    private_ip_address_allocation = "Dynamic"
    +    name                                               = "internal"
    +    subnet_id                                          = var.subnet_id
    +    private_ip_address_allocation                      = "Dynamic"
    +    gateway_load_balancer_frontend_ip_configuration_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/frontendIPConfigurations/one"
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

single/nic/ip_configuration.primary-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -33,0 +34,1 @@
    +    primary                       = true
  edit: |
    @@ -34,1 +33,0 @@
    -    primary                       = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.primary-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -33,0 +34,1 @@
    +    primary                       = true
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

single/nic/ip_configuration.private_ip_address_allocation-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -33,1 +33,2 @@
    -    private_ip_address_allocation = "Dynamic"
    +    private_ip_address_allocation = "Static"
    +    private_ip_address            = "10.0.1.9"
  edit: |
    @@ -33,1 +33,1 @@
    -    private_ip_address_allocation = "Static"
    +    private_ip_address_allocation = "Dynamic"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.private_ip_address_version-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -33,0 +34,1 @@
    +    private_ip_address_version    = "IPv6"
  edit: |
    @@ -34,1 +33,0 @@
    -    private_ip_address_version    = "IPv6"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.private_ip_address_version-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -33,0 +34,1 @@
    +    private_ip_address_version    = "IPv6"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.public_ip_address_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -33,0 +34,1 @@
    +    public_ip_address_id          = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPAddresses/one"
  edit: |
    @@ -34,1 +34,1 @@
    -    public_ip_address_id          = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPAddresses/one"
    +    public_ip_address_id          = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPAddresses/two"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.public_ip_address_id-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -33,0 +34,1 @@
    +    public_ip_address_id          = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPAddresses/one"
  edit: |
    @@ -34,1 +33,0 @@
    -    public_ip_address_id          = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPAddresses/one"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_configuration.public_ip_address_id-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -33,0 +34,1 @@
    +    public_ip_address_id          = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/publicIPAddresses/one"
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

single/nic/ip_forwarding_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                  = "nic-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  ip_forwarding_enabled = true
  edit: |
    @@ -26,4 +26,3 @@
    -  name                  = "nic-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  ip_forwarding_enabled = true
    +  name                = "nic-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/ip_forwarding_enabled-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                  = "nic-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  ip_forwarding_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/location-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "northeurope"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: {action: replace, replacePaths: [location]}
    azurerm_resource_group.main: no-op

single/nic/name-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "nic-app"
    +  name                = "renamed"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/nic/resource_group_name-changed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -27,1 +27,1 @@
    -  resource_group_name = azurerm_resource_group.main.name
    +  resource_group_name = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: {action: replace, replacePaths: [resource_group_name]}
    azurerm_resource_group.main: no-op

single/nic/tags-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  tags                = { team = "web" }
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/tags-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  tags                = { team = "web" }
  edit: |
    @@ -29,1 +28,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

single/nic/tags-set:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -28,0 +29,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op
