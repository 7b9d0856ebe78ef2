single/aks-pool/fips_enabled-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  fips_enabled                = true
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  fips_enabled                = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/fips_enabled-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  fips_enabled                = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/host_encryption_enabled-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  host_encryption_enabled     = true
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  host_encryption_enabled     = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/host_encryption_enabled-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  host_encryption_enabled     = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/kubelet_config-added:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,4 @@
    +
    +  kubelet_config {
    +    pod_max_pid = 100
    +  }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/kubelet_config-removed:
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
    @@ -27,0 +42,12 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  kubelet_config {
    +    pod_max_pid = 100
    +  }
    +}
  edit: |
    @@ -49,4 +48,0 @@
    -
    -  kubelet_config {
    -    pod_max_pid = 100
    -  }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/kubelet_config.pod_max_pid-changed:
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
    @@ -27,0 +42,12 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  kubelet_config {
    +    pod_max_pid = 100
    +  }
    +}
  edit: |
    @@ -51,1 +51,1 @@
    -    pod_max_pid = 100
    +    pod_max_pid = 200
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/kubelet_disk_type-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  kubelet_disk_type           = "Temporary"
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  kubelet_disk_type           = "Temporary"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: no-op
    azurerm_resource_group.main: no-op

single/aks-pool/kubelet_disk_type-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  kubelet_disk_type           = "Temporary"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/linux_os_config-added:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,4 @@
    +
    +  linux_os_config {
    +    swap_file_size_mb = 100
    +  }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/linux_os_config-removed:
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
    @@ -27,0 +42,12 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  linux_os_config {
    +    swap_file_size_mb = 100
    +  }
    +}
  edit: |
    @@ -49,4 +48,0 @@
    -
    -  linux_os_config {
    -    swap_file_size_mb = 100
    -  }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/linux_os_config.swap_file_size_mb-changed:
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
    @@ -27,0 +42,12 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  linux_os_config {
    +    swap_file_size_mb = 100
    +  }
    +}
  edit: |
    @@ -51,1 +51,1 @@
    -    swap_file_size_mb = 100
    +    swap_file_size_mb = 200
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/max_pods-changed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  max_pods                    = 50
    +}
  edit: |
    @@ -49,1 +49,1 @@
    -  max_pods                    = 50
    +  max_pods                    = 60
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/max_pods-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  max_pods                    = 50
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  max_pods                    = 50
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: no-op
    azurerm_resource_group.main: no-op

single/aks-pool/max_pods-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  max_pods                    = 50
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/mode-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  mode                        = "System"
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  mode                        = "System"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/mode-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  mode                        = "System"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/name-changed:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -44,1 +44,1 @@
    -  name                        = "work"
    +  name                        = "other"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/aks-pool/node_count-changed:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -47,1 +47,1 @@
    -  node_count                  = 2
    +  node_count                  = 3
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/node_labels-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  node_labels                 = { role = "web" }
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  node_labels                 = { role = "web" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: no-op
    azurerm_resource_group.main: no-op

single/aks-pool/node_labels-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  node_labels                 = { role = "web" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/node_public_ip_enabled-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  node_public_ip_enabled      = true
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  node_public_ip_enabled      = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/node_public_ip_enabled-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  node_public_ip_enabled      = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/node_taints-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  node_taints                 = ["a=b:NoSchedule"]
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  node_taints                 = ["a=b:NoSchedule"]
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/node_taints-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  node_taints                 = ["a=b:NoSchedule"]
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/os_disk_size_gb-changed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  os_disk_size_gb             = 64
    +}
  edit: |
    @@ -49,1 +49,1 @@
    -  os_disk_size_gb             = 64
    +  os_disk_size_gb             = 256
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/os_disk_size_gb-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  os_disk_size_gb             = 64
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  os_disk_size_gb             = 64
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: no-op
    azurerm_resource_group.main: no-op

single/aks-pool/os_disk_size_gb-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  os_disk_size_gb             = 64
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/os_disk_type-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  os_disk_type                = "Ephemeral"
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  os_disk_type                = "Ephemeral"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/os_disk_type-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  os_disk_type                = "Ephemeral"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/os_sku-changed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  os_sku                      = "Ubuntu"
    +}
  edit: |
    @@ -49,1 +49,1 @@
    -  os_sku                      = "Ubuntu"
    +  os_sku                      = "AzureLinux"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/os_sku-windows-changed:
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
    @@ -27,0 +42,10 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  os_sku                      = "Windows2019"
    +  os_type                     = "Windows"
    +}
  edit: |
    @@ -49,1 +49,1 @@
    -  os_sku                      = "Windows2019"
    +  os_sku                      = "Windows2022"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: replace, replacePaths: [os_sku]}
    azurerm_resource_group.main: no-op

single/aks-pool/proximity_placement_group_id-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                         = "work"
    +  kubernetes_cluster_id        = azurerm_kubernetes_cluster.main.id
    +  vm_size                      = "Standard_D2s_v5"
    +  node_count                   = 2
    +  temporary_name_for_rotation  = "sparework"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +}
  edit: |
    @@ -44,6 +44,5 @@
    -  name                         = "work"
    -  kubernetes_cluster_id        = azurerm_kubernetes_cluster.main.id
    -  vm_size                      = "Standard_D2s_v5"
    -  node_count                   = 2
    -  temporary_name_for_rotation  = "sparework"
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/aks-pool/proximity_placement_group_id-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -44,5 +44,6 @@
    -  name                        = "work"
    -  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    -  vm_size                     = "Standard_D2s_v5"
    -  node_count                  = 2
    -  temporary_name_for_rotation = "sparework"
    +  name                         = "work"
    +  kubernetes_cluster_id        = azurerm_kubernetes_cluster.main.id
    +  vm_size                      = "Standard_D2s_v5"
    +  node_count                   = 2
    +  temporary_name_for_rotation  = "sparework"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_resource_group.main: no-op

single/aks-pool/scale_down_mode-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  scale_down_mode             = "Deallocate"
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  scale_down_mode             = "Deallocate"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/scale_down_mode-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  scale_down_mode             = "Deallocate"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/snapshot_id-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  snapshot_id                 = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ContainerService/snapshots/one"
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  snapshot_id                 = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ContainerService/snapshots/one"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/snapshot_id-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  snapshot_id                 = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ContainerService/snapshots/one"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/tags-changed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  tags                        = { team = "web" }
    +}
  edit: |
    @@ -49,1 +49,1 @@
    -  tags                        = { team = "web" }
    +  tags                        = { team = "data" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/tags-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  tags                        = { team = "web" }
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  tags                        = { team = "web" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/tags-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  tags                        = { team = "web" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/temporary_name_for_rotation-changed:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,1 +48,1 @@
    -  temporary_name_for_rotation = "sparework"
    +  temporary_name_for_rotation = "other"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/ultra_ssd_enabled-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  ultra_ssd_enabled           = true
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  ultra_ssd_enabled           = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/ultra_ssd_enabled-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  ultra_ssd_enabled           = true
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/upgrade_settings.drain_timeout_in_minutes-changed:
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
    @@ -27,0 +42,13 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  upgrade_settings {
    +    max_surge                = "10%"
    +    drain_timeout_in_minutes = 10
    +  }
    +}
  edit: |
    @@ -52,1 +52,1 @@
    -    drain_timeout_in_minutes = 10
    +    drain_timeout_in_minutes = 20
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/upgrade_settings.drain_timeout_in_minutes-removed:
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
    @@ -27,0 +42,13 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  upgrade_settings {
    +    max_surge                = "10%"
    +    drain_timeout_in_minutes = 10
    +  }
    +}
  edit: |
    @@ -51,2 +51,1 @@
    -    max_surge                = "10%"
    -    drain_timeout_in_minutes = 10
    +    max_surge = "10%"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: replace, replacePaths: [upgrade_settings.drain_timeout_in_minutes]}
    azurerm_resource_group.main: no-op

single/aks-pool/upgrade_settings.drain_timeout_in_minutes-set:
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
    @@ -27,0 +42,12 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  upgrade_settings {
    +    max_surge = "10%"
    +  }
    +}
  edit: |
    @@ -51,1 +51,2 @@
    -    max_surge = "10%"
    +    max_surge                = "10%"
    +    drain_timeout_in_minutes = 10
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/upgrade_settings.max_surge-changed:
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
    @@ -27,0 +42,12 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  upgrade_settings {
    +    max_surge = "10%"
    +  }
    +}
  edit: |
    @@ -51,1 +51,1 @@
    -    max_surge = "10%"
    +    max_surge = "20%"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/upgrade_settings.undrainable_node_behavior-changed:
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
    @@ -27,0 +42,13 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  upgrade_settings {
    +    max_surge                 = "10%"
    +    undrainable_node_behavior = "Cordon"
    +  }
    +}
  edit: |
    @@ -52,1 +52,1 @@
    -    undrainable_node_behavior = "Cordon"
    +    undrainable_node_behavior = "Schedule"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/upgrade_settings.undrainable_node_behavior-removed:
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
    @@ -27,0 +42,13 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  upgrade_settings {
    +    max_surge                 = "10%"
    +    undrainable_node_behavior = "Cordon"
    +  }
    +}
  edit: |
    @@ -51,2 +51,1 @@
    -    max_surge                 = "10%"
    -    undrainable_node_behavior = "Cordon"
    +    max_surge = "10%"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: replace, replacePaths: [upgrade_settings.undrainable_node_behavior]}
    azurerm_resource_group.main: no-op

single/aks-pool/upgrade_settings.undrainable_node_behavior-set:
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
    @@ -27,0 +42,12 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +
    +  upgrade_settings {
    +    max_surge = "10%"
    +  }
    +}
  edit: |
    @@ -51,1 +51,2 @@
    -    max_surge = "10%"
    +    max_surge                 = "10%"
    +    undrainable_node_behavior = "Cordon"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op

single/aks-pool/vm_size-changed:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -46,1 +46,1 @@
    -  vm_size                     = "Standard_D2s_v5"
    +  vm_size                     = "Standard_D4s_v5"
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/vnet_subnet_id-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  vnet_subnet_id              = var.subnet_id
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/zones-changed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  zones                       = ["1"]
    +}
  edit: |
    @@ -49,1 +49,1 @@
    -  zones                       = ["1"]
    +  zones                       = ["1", "2"]
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/zones-removed:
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
    @@ -27,0 +42,9 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  zones                       = ["1"]
    +}
  edit: |
    @@ -49,1 +48,0 @@
    -  zones                       = ["1"]
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op

single/aks-pool/zones-set:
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
    @@ -27,0 +42,8 @@
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -48,0 +49,1 @@
    +  zones                       = ["1"]
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: {action: update, disruption: rotate}
    azurerm_resource_group.main: no-op
