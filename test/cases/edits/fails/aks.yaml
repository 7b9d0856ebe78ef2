fails/aks/count-of-autoscaled-default-pool:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,19 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_kubernetes_cluster" "main" {
    +  name                = "aks-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  dns_prefix          = "app"
    +
    +  default_node_pool {
    +    name                        = "system"
    +    vm_size                     = "Standard_D2s_v5"
    +    node_count                  = 2
    +    temporary_name_for_rotation = "spare"
    +    auto_scaling_enabled        = true
    +    min_count                   = 1
    +    max_count                   = 5
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -34,1 +34,1 @@
    -    node_count                  = 2
    +    node_count                  = 3
  expect:
    azurerm_kubernetes_cluster.main: {action: update, fails: apply}
    azurerm_resource_group.main: no-op

fails/aks/default-pool-without-temporary-name:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,15 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "azurerm_kubernetes_cluster" "main" {
    +  name                = "aks-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  dns_prefix          = "app"
    +
    +  default_node_pool {
    +    name       = "system"
    +    vm_size    = "Standard_D2s_v5"
    +    node_count = 2
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -33,1 +33,1 @@
    -    vm_size    = "Standard_D2s_v5"
    +    vm_size    = "Standard_D4s_v5"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, fails: apply}
    azurerm_resource_group.main: no-op

fails/aks/pool-without-temporary-name:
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
    +resource "azurerm_kubernetes_cluster" "main" {
    +  name                = "aks-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  dns_prefix          = "app"
    +
    +  default_node_pool {
    +    name                        = "system"
    +    vm_size                     = "Standard_D2s_v5"
    +    node_count                  = 2
    +    temporary_name_for_rotation = "spare"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
    @@ -27,0 +42,7 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                  = "work"
    +  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
    +  vm_size               = "Standard_B2s"
    +  node_count            = 2
    +}
  edit: |
    @@ -46,1 +46,1 @@
    -  vm_size               = "Standard_B2s"
    +  vm_size               = "Standard_D4s_v5"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, fails: apply}
    azurerm_resource_group.main: no-op
