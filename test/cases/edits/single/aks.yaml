single/aks/core-size:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -38,1 +38,1 @@
    -    vm_size                     = "Standard_D2ds_v5"
    +    vm_size                     = "Standard_D4ds_v5"
  expect:
    azurerm_kubernetes_cluster.k8s: {action: update, disruption: rotate}
    azurerm_kubernetes_cluster_node_pool.extra["api"]: no-op
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: no-op
    azurerm_resource_group.k8s: no-op

single/aks/dns:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -33,1 +33,1 @@
    -  dns_prefix          = "platform-dns"
    +  dns_prefix          = "platform"
  expect:
    azurerm_kubernetes_cluster.k8s: {action: replace, replacePaths: [dns_prefix]}
    azurerm_kubernetes_cluster_node_pool.extra["api"]: {action: replace, replacePaths: [kubernetes_cluster_id]}
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: {action: replace, replacePaths: [kubernetes_cluster_id]}
    azurerm_resource_group.k8s: no-op

single/aks/pods:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -50,0 +51,1 @@
    +  max_pods                    = 40
  expect:
    azurerm_kubernetes_cluster.k8s: no-op
    azurerm_kubernetes_cluster_node_pool.extra["api"]: {action: update, disruption: rotate}
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: {action: update, disruption: rotate}
    azurerm_resource_group.k8s: no-op

single/aks/tier:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -32,0 +33,1 @@
    +  sku_tier            = "Standard"
  expect:
    azurerm_kubernetes_cluster.k8s: update
    azurerm_kubernetes_cluster_node_pool.extra["api"]: no-op
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: no-op
    azurerm_resource_group.k8s: no-op
