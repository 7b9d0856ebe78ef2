single/aks-cluster/default_node_pool.fips_enabled-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    fips_enabled                = true
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    fips_enabled                = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.fips_enabled-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    fips_enabled                = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.host_encryption_enabled-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    host_encryption_enabled     = true
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    host_encryption_enabled     = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.host_encryption_enabled-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    host_encryption_enabled     = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.kubelet_config-added:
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
  edit: |
    @@ -35,0 +36,4 @@
    +
    +    kubelet_config {
    +      pod_max_pid = 100
    +    }
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.kubelet_config-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,20 @@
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
    +
    +    kubelet_config {
    +      pod_max_pid = 100
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,4 +35,0 @@
    -
    -    kubelet_config {
    -      pod_max_pid = 100
    -    }
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.kubelet_config.pod_max_pid-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,20 @@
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
    +
    +    kubelet_config {
    +      pod_max_pid = 100
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -38,1 +38,1 @@
    -      pod_max_pid = 100
    +      pod_max_pid = 200
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.kubelet_disk_type-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    kubelet_disk_type           = "Temporary"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    kubelet_disk_type           = "Temporary"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.kubelet_disk_type-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    kubelet_disk_type           = "Temporary"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.linux_os_config-added:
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
  edit: |
    @@ -35,0 +36,4 @@
    +
    +    linux_os_config {
    +      swap_file_size_mb = 100
    +    }
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.linux_os_config-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,20 @@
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
    +
    +    linux_os_config {
    +      swap_file_size_mb = 100
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,4 +35,0 @@
    -
    -    linux_os_config {
    -      swap_file_size_mb = 100
    -    }
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.linux_os_config.swap_file_size_mb-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,20 @@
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
    +
    +    linux_os_config {
    +      swap_file_size_mb = 100
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -38,1 +38,1 @@
    -      swap_file_size_mb = 100
    +      swap_file_size_mb = 200
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.max_pods-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    max_pods                    = 50
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -    max_pods                    = 50
    +    max_pods                    = 60
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.max_pods-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    max_pods                    = 50
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    max_pods                    = 50
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.max_pods-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    max_pods                    = 50
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.name-changed:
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
  edit: |
    @@ -32,1 +32,1 @@
    -    name                        = "system"
    +    name                        = "other"
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [default_node_pool.name]}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.node_count-changed:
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
  edit: |
    @@ -34,1 +34,1 @@
    -    node_count                  = 2
    +    node_count                  = 3
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.node_labels-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    node_labels                 = { role = "web" }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    node_labels                 = { role = "web" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.node_labels-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    node_labels                 = { role = "web" }
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.node_public_ip_enabled-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    node_public_ip_enabled      = true
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    node_public_ip_enabled      = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.node_public_ip_enabled-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    node_public_ip_enabled      = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.only_critical_addons_enabled-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    name                         = "system"
    +    vm_size                      = "Standard_D2s_v5"
    +    node_count                   = 2
    +    temporary_name_for_rotation  = "spare"
    +    only_critical_addons_enabled = true
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -32,5 +32,4 @@
    -    name                         = "system"
    -    vm_size                      = "Standard_D2s_v5"
    -    node_count                   = 2
    -    temporary_name_for_rotation  = "spare"
    -    only_critical_addons_enabled = true
    +    name                        = "system"
    +    vm_size                     = "Standard_D2s_v5"
    +    node_count                  = 2
    +    temporary_name_for_rotation = "spare"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.only_critical_addons_enabled-set:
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
  edit: |
    @@ -32,4 +32,5 @@
    -    name                        = "system"
    -    vm_size                     = "Standard_D2s_v5"
    -    node_count                  = 2
    -    temporary_name_for_rotation = "spare"
    +    name                         = "system"
    +    vm_size                      = "Standard_D2s_v5"
    +    node_count                   = 2
    +    temporary_name_for_rotation  = "spare"
    +    only_critical_addons_enabled = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.os_disk_size_gb-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    os_disk_size_gb             = 64
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -    os_disk_size_gb             = 64
    +    os_disk_size_gb             = 256
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.os_disk_size_gb-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    os_disk_size_gb             = 64
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    os_disk_size_gb             = 64
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.os_disk_size_gb-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    os_disk_size_gb             = 64
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.os_disk_type-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    os_disk_type                = "Ephemeral"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    os_disk_type                = "Ephemeral"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.os_disk_type-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    os_disk_type                = "Ephemeral"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.os_sku-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    os_sku                      = "Ubuntu"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -    os_sku                      = "Ubuntu"
    +    os_sku                      = "AzureLinux"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.pod_subnet_id-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,18 @@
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
    +    vnet_subnet_id              = var.subnet_id
    +    pod_subnet_id               = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -37,1 +36,0 @@
    -    pod_subnet_id               = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.pod_subnet_id-set:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    vnet_subnet_id              = var.subnet_id
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,0 +37,1 @@
    +    pod_subnet_id               = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.proximity_placement_group_id-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    name                         = "system"
    +    vm_size                      = "Standard_D2s_v5"
    +    node_count                   = 2
    +    temporary_name_for_rotation  = "spare"
    +    proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -32,5 +32,4 @@
    -    name                         = "system"
    -    vm_size                      = "Standard_D2s_v5"
    -    node_count                   = 2
    -    temporary_name_for_rotation  = "spare"
    -    proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +    name                        = "system"
    +    vm_size                     = "Standard_D2s_v5"
    +    node_count                  = 2
    +    temporary_name_for_rotation = "spare"
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [default_node_pool.proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.proximity_placement_group_id-set:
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
  edit: |
    @@ -32,4 +32,5 @@
    -    name                        = "system"
    -    vm_size                     = "Standard_D2s_v5"
    -    node_count                  = 2
    -    temporary_name_for_rotation = "spare"
    +    name                         = "system"
    +    vm_size                      = "Standard_D2s_v5"
    +    node_count                   = 2
    +    temporary_name_for_rotation  = "spare"
    +    proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [default_node_pool.proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.scale_down_mode-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    scale_down_mode             = "Deallocate"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    scale_down_mode             = "Deallocate"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.scale_down_mode-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    scale_down_mode             = "Deallocate"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.snapshot_id-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    snapshot_id                 = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ContainerService/snapshots/one"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    snapshot_id                 = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ContainerService/snapshots/one"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.snapshot_id-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    snapshot_id                 = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ContainerService/snapshots/one"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.tags-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    tags                        = { team = "web" }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -    tags                        = { team = "web" }
    +    tags                        = { team = "data" }
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.tags-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    tags                        = { team = "web" }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    tags                        = { team = "web" }
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.tags-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    tags                        = { team = "web" }
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.temporary_name_for_rotation-changed:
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
  edit: |
    @@ -35,1 +35,1 @@
    -    temporary_name_for_rotation = "spare"
    +    temporary_name_for_rotation = "other"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.ultra_ssd_enabled-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    ultra_ssd_enabled           = true
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    ultra_ssd_enabled           = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.ultra_ssd_enabled-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    ultra_ssd_enabled           = true
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.upgrade_settings.drain_timeout_in_minutes-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,21 @@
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
    +
    +    upgrade_settings {
    +      max_surge                = "10%"
    +      drain_timeout_in_minutes = 10
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -39,1 +39,1 @@
    -      drain_timeout_in_minutes = 10
    +      drain_timeout_in_minutes = 20
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.upgrade_settings.drain_timeout_in_minutes-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,21 @@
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
    +
    +    upgrade_settings {
    +      max_surge                = "10%"
    +      drain_timeout_in_minutes = 10
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -38,2 +38,1 @@
    -      max_surge                = "10%"
    -      drain_timeout_in_minutes = 10
    +      max_surge = "10%"
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [default_node_pool.upgrade_settings.drain_timeout_in_minutes]}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.upgrade_settings.drain_timeout_in_minutes-set:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,20 @@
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
    +
    +    upgrade_settings {
    +      max_surge = "10%"
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -38,1 +38,2 @@
    -      max_surge = "10%"
    +      max_surge                = "10%"
    +      drain_timeout_in_minutes = 10
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.upgrade_settings.max_surge-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,20 @@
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
    +
    +    upgrade_settings {
    +      max_surge = "10%"
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -38,1 +38,1 @@
    -      max_surge = "10%"
    +      max_surge = "20%"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.upgrade_settings.undrainable_node_behavior-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,21 @@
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
    +
    +    upgrade_settings {
    +      max_surge                 = "10%"
    +      undrainable_node_behavior = "Cordon"
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -39,1 +39,1 @@
    -      undrainable_node_behavior = "Cordon"
    +      undrainable_node_behavior = "Schedule"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.upgrade_settings.undrainable_node_behavior-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,21 @@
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
    +
    +    upgrade_settings {
    +      max_surge                 = "10%"
    +      undrainable_node_behavior = "Cordon"
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -38,2 +38,1 @@
    -      max_surge                 = "10%"
    -      undrainable_node_behavior = "Cordon"
    +      max_surge = "10%"
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [default_node_pool.upgrade_settings.undrainable_node_behavior]}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.upgrade_settings.undrainable_node_behavior-set:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,20 @@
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
    +
    +    upgrade_settings {
    +      max_surge = "10%"
    +    }
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -38,1 +38,2 @@
    -      max_surge = "10%"
    +      max_surge                 = "10%"
    +      undrainable_node_behavior = "Cordon"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.vm_size-changed:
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
  edit: |
    @@ -33,1 +33,1 @@
    -    vm_size                     = "Standard_D2s_v5"
    +    vm_size                     = "Standard_D4s_v5"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.vnet_subnet_id-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    vnet_subnet_id              = var.subnet_id
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -    vnet_subnet_id              = var.subnet_id
    +    vnet_subnet_id              = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/other"
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.vnet_subnet_id-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    vnet_subnet_id              = var.subnet_id
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    vnet_subnet_id              = var.subnet_id
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.vnet_subnet_id-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    vnet_subnet_id              = var.subnet_id
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.zones-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    zones                       = ["1"]
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -    zones                       = ["1"]
    +    zones                       = ["1", "2"]
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.zones-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +    zones                       = ["1"]
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -36,1 +35,0 @@
    -    zones                       = ["1"]
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/default_node_pool.zones-set:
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
  edit: |
    @@ -35,0 +36,1 @@
    +    zones                       = ["1"]
  expect:
    azurerm_kubernetes_cluster.main: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-cluster/dns_prefix-changed:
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
  edit: |
    @@ -29,1 +29,1 @@
    -  dns_prefix          = "app"
    +  dns_prefix          = "other"
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [dns_prefix]}
    azurerm_resource_group.main: no-op

single/aks-cluster/oidc_issuer_enabled-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +  oidc_issuer_enabled = true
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
  edit: |
    @@ -30,1 +30,1 @@
    -  oidc_issuer_enabled = true
    +  oidc_issuer_enabled = false
  expect:
    azurerm_kubernetes_cluster.main: {action: replace, replacePaths: [oidc_issuer_enabled]}
    azurerm_resource_group.main: no-op

single/aks-cluster/oidc_issuer_enabled-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +  oidc_issuer_enabled = true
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
  edit: |
    @@ -30,1 +29,0 @@
    -  oidc_issuer_enabled = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_resource_group.main: no-op

single/aks-cluster/oidc_issuer_enabled-set:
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
  edit: |
    @@ -29,0 +30,1 @@
    +  oidc_issuer_enabled = true
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/sku_tier-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +  sku_tier            = "Standard"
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
  edit: |
    @@ -30,1 +29,0 @@
    -  sku_tier            = "Standard"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/sku_tier-set:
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
  edit: |
    @@ -29,0 +30,1 @@
    +  sku_tier            = "Standard"
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/tags-changed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +  tags                = { team = "web" }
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
  edit: |
    @@ -30,1 +30,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/tags-removed:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,17 @@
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
    +  tags                = { team = "web" }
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
  edit: |
    @@ -30,1 +29,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op

single/aks-cluster/tags-set:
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
  edit: |
    @@ -29,0 +30,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_kubernetes_cluster.main: update
    azurerm_resource_group.main: no-op
