harmless/aks/disk-as-string:
  provider: 4.74.0
  base: aks
  edit: |
    @@ -22,1 +22,1 @@
    -variable "disk_gb" { default = 100 }
    +variable "disk_gb" { default = "100" }
  expect:
    azurerm_kubernetes_cluster.k8s: no-op
    azurerm_kubernetes_cluster_node_pool.extra["api"]: no-op
    azurerm_kubernetes_cluster_node_pool.extra["jobs"]: no-op
    azurerm_resource_group.k8s: no-op
