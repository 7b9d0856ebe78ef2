indirect/conditional/spot:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "spot" {
    +  type    = bool
    +  default = false
    +}
    +
    @@ -31,0 +37,2 @@
    +  priority            = var.spot ? "Spot" : "Regular"
    +  eviction_policy     = var.spot ? "Delete" : null
  edit: |
    @@ -27,1 +27,1 @@
    -  default = false
    +  default = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy, priority]}
    azurerm_resource_group.main: no-op

indirect/conditional/untaken-branch:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "large" {
    +  type    = bool
    +  default = false
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.large ? "Standard_D4s_v5" : "Standard_D2s_v5"
  edit: |
    @@ -34,1 +34,1 @@
    -  sku                 = var.large ? "Standard_D4s_v5" : "Standard_D2s_v5"
    +  sku                 = var.large ? "Standard_D8s_v5" : "Standard_D2s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op
