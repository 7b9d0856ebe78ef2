indirect/locals/map-by-environment:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,8 @@
    +variable "env" {
    +  default = "dev"
    +}
    +
    +locals {
    +  skus = { dev = "Standard_D2s_v5", prod = "Standard_D4s_v5" }
    +}
    +
    @@ -29,1 +37,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = local.skus[var.env]
  edit: |
    @@ -26,1 +26,1 @@
    -  default = "dev"
    +  default = "prod"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/locals/two-attributes:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,8 @@
    +variable "tier" {
    +  default = "small"
    +}
    +
    +locals {
    +  tiers = { small = { size = "Standard_D2s_v5", disk = 64 }, large = { size = "Standard_D4s_v5", disk = 128 } }
    +}
    +
    @@ -41,1 +49,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = local.tiers[var.tier].size
    @@ -52,0 +61,1 @@
    +    disk_size_gb         = local.tiers[var.tier].disk
  edit: |
    @@ -38,1 +38,1 @@
    -  default = "small"
    +  default = "large"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/locals/unselected-entry:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,8 @@
    +variable "env" {
    +  default = "dev"
    +}
    +
    +locals {
    +  skus = { dev = "Standard_D2s_v5", prod = "Standard_D4s_v5" }
    +}
    +
    @@ -29,1 +37,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = local.skus[var.env]
  edit: |
    @@ -30,1 +30,1 @@
    -  skus = { dev = "Standard_D2s_v5", prod = "Standard_D4s_v5" }
    +  skus = { dev = "Standard_D2s_v5", prod = "Standard_D8s_v5" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
