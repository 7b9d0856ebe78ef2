indirect/aks/disk:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -22,1 +22,1 @@
    -variable "disk_gb" { default = 100 }
    +variable "disk_gb" { default = 200 }
  expect:
    azurerm_kubernetes_cluster.k8s: {action: update, disruption: rotate}
    azurerm_kubernetes_cluster_node_pool.extra["api"]: {action: update, disruption: rotate}
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: {action: update, disruption: rotate}
    azurerm_resource_group.k8s: no-op

indirect/aks/labels:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -18,1 +18,1 @@
    -    api  = { size = "Standard_D4s_v5", nodes = 3, labels = { tier = "api" } }
    +    api  = { size = "Standard_D4s_v5", nodes = 3, labels = { tier = "edge" } }
  expect:
    azurerm_kubernetes_cluster.k8s: no-op
    azurerm_kubernetes_cluster_node_pool.extra["api"]: update
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: no-op
    azurerm_resource_group.k8s: no-op

indirect/aks/nodes:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -18,1 +18,1 @@
    -    api  = { size = "Standard_D4s_v5", nodes = 3, labels = { tier = "api" } }
    +    api  = { size = "Standard_D4s_v5", nodes = 6, labels = { tier = "api" } }
  expect:
    azurerm_kubernetes_cluster.k8s: no-op
    azurerm_kubernetes_cluster_node_pool.extra["api"]: update
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: no-op
    azurerm_resource_group.k8s: no-op

indirect/aks/pool-key:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -19,1 +19,1 @@
    -    jobs = { size = "Standard_F8s_v2", nodes = 1, labels = { tier = "jobs" } }
    +    cron = { size = "Standard_F8s_v2", nodes = 1, labels = { tier = "jobs" } }
  expect:
    azurerm_kubernetes_cluster.k8s: no-op
    azurerm_kubernetes_cluster_node_pool.extra["api"]: no-op
    azurerm_kubernetes_cluster_node_pool.extra["cron"]: create
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: delete
    azurerm_resource_group.k8s: no-op

indirect/aks/pool-size:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -19,1 +19,1 @@
    -    jobs = { size = "Standard_F8s_v2", nodes = 1, labels = { tier = "jobs" } }
    +    jobs = { size = "Standard_F16s_v2", nodes = 1, labels = { tier = "jobs" } }
  expect:
    azurerm_kubernetes_cluster.k8s: no-op
    azurerm_kubernetes_cluster_node_pool.extra["api"]: no-op
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: {action: update, disruption: rotate}
    azurerm_resource_group.k8s: no-op
