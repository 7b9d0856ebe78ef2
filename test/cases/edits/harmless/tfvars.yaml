harmless/tfvars/shadowed-by-auto:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "sku" {
    +  type    = string
    +  default = "Standard_B2s"
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
    @@ -60,0 +66,6 @@
    +
    +#- terraform.tfvars
    +sku = "Standard_D2s_v5"
    +
    +#- z.auto.tfvars.json
    +{ "sku": "Standard_B4ms" }
  edit: |
    @@ -68,1 +68,1 @@
    -sku = "Standard_D2s_v5"
    +sku = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/tfvars/unloaded-file:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "sku" {
    +  type    = string
    +  default = "Standard_B2s"
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
    @@ -60,0 +66,3 @@
    +
    +#- terraform.tfvars
    +sku = "Standard_D2s_v5"
  edit: |
    @@ -68,0 +69,3 @@
    +
    +#- prod.tfvars
    +sku = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
