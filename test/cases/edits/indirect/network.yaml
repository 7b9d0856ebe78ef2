indirect/network/balancer-renamed-over-legacy-set:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -24,0 +25,16 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "in"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -65,3 +81,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "lb"
    +  name                = "lb2"
  expect:
    azurerm_lb.main: {action: replace, replacePaths: [name]}
    azurerm_lb_backend_address_pool.main: {action: replace, replacePaths: [loadbalancer_id]}
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

indirect/network/balancer-renamed-over-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,16 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "in"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +71,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "lb"
    +  name                = "lb2"
  expect:
    azurerm_lb.main: {action: replace, replacePaths: [name]}
    azurerm_lb_backend_address_pool.main: {action: replace, replacePaths: [loadbalancer_id]}
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/network/gateway-timeout-written:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,5 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_nat_gateway" "main" {
    +  name                = "nat"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  zones               = ["1"]
  edit: |
    @@ -26,4 +26,5 @@
    -  name                = "nat"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  zones               = ["1"]
    +  name                    = "nat"
    +  resource_group_name     = azurerm_resource_group.main.name
    +  location                = azurerm_resource_group.main.location
    +  idle_timeout_in_minutes = 4
    +  zones                   = ["1"]
  expect:
    azurerm_nat_gateway.main: no-op
    azurerm_resource_group.main: no-op

indirect/network/gateway-zone:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,5 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_nat_gateway" "main" {
    +  name                = "nat"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  zones               = ["1"]
  edit: |
    @@ -29,1 +29,1 @@
    -  zones               = ["1"]
    +  zones               = ["2"]
  expect:
    azurerm_nat_gateway.main: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

indirect/network/group-relocated-under-pool:
  provider: 4.74.0
  base: network
  edit: |
    @@ -22,1 +22,1 @@
    -  location = "West Europe"
    +  location = "North Europe"
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [location]}
    azurerm_kubernetes_cluster_node_pool.work: {action: replace, replacePaths: [kubernetes_cluster_id]}
    azurerm_resource_group.main: {action: replace, replacePaths: [location]}
    azurerm_subnet.app: no-op
    azurerm_virtual_network.main: {action: replace, replacePaths: [location]}

indirect/network/inline-route-edited:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,16 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_route_table" "main" {
    +  name                = "rt"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  route {
    +    name           = "a"
    +    address_prefix = "10.1.0.0/16"
    +    next_hop_type  = "VnetLocal"
    +  }
    +
    +  route {
    +    name           = "b"
    +    address_prefix = "10.2.0.0/16"
    +    next_hop_type  = "None"
    +  }
  edit: |
    @@ -38,1 +38,1 @@
    -    address_prefix = "10.2.0.0/16"
    +    address_prefix = "10.3.0.0/16"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_route_table.main: update

indirect/network/inline-route-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,16 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_route_table" "main" {
    +  name                = "rt"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  route {
    +    name           = "a"
    +    address_prefix = "10.1.0.0/16"
    +    next_hop_type  = "VnetLocal"
    +  }
    +
    +  route {
    +    name           = "b"
    +    address_prefix = "10.2.0.0/16"
    +    next_hop_type  = "None"
    +  }
  edit: |
    @@ -36,5 +35,0 @@
    -  route {
    -    name           = "b"
    -    address_prefix = "10.2.0.0/16"
    -    next_hop_type  = "None"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_route_table.main: update

indirect/network/inline-routes-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,16 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_route_table" "main" {
    +  name                = "rt"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  route {
    +    name           = "a"
    +    address_prefix = "10.1.0.0/16"
    +    next_hop_type  = "VnetLocal"
    +  }
    +
    +  route {
    +    name           = "b"
    +    address_prefix = "10.2.0.0/16"
    +    next_hop_type  = "None"
    +  }
  edit: |
    @@ -30,11 +29,0 @@
    -  route {
    -    name           = "a"
    -    address_prefix = "10.1.0.0/16"
    -    next_hop_type  = "VnetLocal"
    -  }
    -
    -  route {
    -    name           = "b"
    -    address_prefix = "10.2.0.0/16"
    -    next_hop_type  = "None"
    -  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_route_table.main: no-op

indirect/network/security-group-renamed:
  provider: 4.74.0
  base: network
  setup: |
    @@ -39,2 +39,2 @@
    -resource "azurerm_kubernetes_cluster" "main" {
    -  name                = "aks-app"
    +resource "azurerm_network_security_group" "main" {
    +  name                = "nsg"
    @@ -43,12 +42,0 @@
    -  dns_prefix          = "app"
    -
    -  default_node_pool {
    -    name                        = "system"
    -    vm_size                     = "Standard_D2s_v5"
    -    node_count                  = 2
    -    temporary_name_for_rotation = "spare"
    -  }
    -
    -  identity {
    -    type = "SystemAssigned"
    -  }
    @@ -57,7 +45,3 @@
    -resource "azurerm_kubernetes_cluster_node_pool" "work" {
    -  name                        = "work"
    -  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    -  vm_size                     = "Standard_D2s_v5"
    -  node_count                  = 2
    -  temporary_name_for_rotation = "sparework"
    -  vnet_subnet_id              = azurerm_subnet.app.id
    +resource "azurerm_subnet_network_security_group_association" "app" {
    +  subnet_id                 = azurerm_subnet.app.id
    +  network_security_group_id = azurerm_network_security_group.main.id
  edit: |
    @@ -40,1 +40,1 @@
    -  name                = "nsg"
    +  name                = "nsg2"
  expect:
    azurerm_network_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: no-op
    azurerm_subnet_network_security_group_association.app: {action: replace, replacePaths: [network_security_group_id]}
    azurerm_virtual_network.main: no-op

indirect/network/subnet-renamed-under-cluster:
  provider: 4.74.0
  base: network
  setup: |
    @@ -49,0 +50,1 @@
    +    vnet_subnet_id              = azurerm_subnet.app.id
    @@ -56,9 +56,0 @@
    -
    -resource "azurerm_kubernetes_cluster_node_pool" "work" {
    -  name                        = "work"
    -  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    -  vm_size                     = "Standard_D2s_v5"
    -  node_count                  = 2
    -  temporary_name_for_rotation = "sparework"
    -  vnet_subnet_id              = azurerm_subnet.app.id
    -}
  edit: |
    @@ -33,1 +33,1 @@
    -  name                 = "app"
    +  name                 = "web"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [name]}
    azurerm_virtual_network.main: no-op

indirect/network/subnet-renamed-under-flexible-set:
  provider: 4.74.0
  base: orchestrated-vmss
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
    @@ -64,1 +78,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.app.id
  edit: |
    @@ -33,1 +33,1 @@
    -  name                 = "app"
    +  name                 = "web"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [name]}
    azurerm_virtual_network.main: no-op

indirect/network/subnet-renamed-under-legacy-set:
  provider: 4.74.0
  base: legacy-vmss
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
    @@ -67,1 +81,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.app.id
  edit: |
    @@ -33,1 +33,1 @@
    -  name                 = "app"
    +  name                 = "web"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [name]}
    azurerm_virtual_machine_scale_set.app: update
    azurerm_virtual_network.main: no-op

indirect/network/subnet-renamed-under-pool:
  provider: 4.74.0
  base: network
  edit: |
    @@ -33,1 +33,1 @@
    -  name                 = "app"
    +  name                 = "web"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [name]}
    azurerm_virtual_network.main: no-op

indirect/network/subnet-renamed-under-set:
  provider: 4.74.0
  base: linux-vmss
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
    @@ -57,1 +71,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.app.id
  edit: |
    @@ -33,1 +33,1 @@
    -  name                 = "app"
    +  name                 = "web"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [name]}
    azurerm_virtual_network.main: no-op

indirect/network/vnet-renamed-under-vm:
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
    +  name                = "vnet2"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op
    azurerm_subnet.app: {action: replace, replacePaths: [virtual_network_name]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [name]}
