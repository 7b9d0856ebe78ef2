indirect/tfvars/auto-beats-terraform:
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
    +#- a.auto.tfvars
    +sku = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/auto-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,4 @@
    +variable "zone" {
    +  type = string
    +}
    +
    @@ -43,0 +48,1 @@
    +  zone                  = var.zone
    @@ -61,0 +67,3 @@
    +
    +#- prod.auto.tfvars
    +zone = "1"
  edit: |
    @@ -69,1 +69,1 @@
    -zone = "1"
    +zone = "2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/tfvars/auto-renamed-reorders:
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
    @@ -60,0 +66,9 @@
    +
    +#- terraform.tfvars
    +sku = "Standard_D2s_v5"
    +
    +#- a.auto.tfvars
    +sku = "Standard_D4s_v5"
    +
    +#- m.auto.tfvars
    +sku = "Standard_B4ms"
  edit: |
    @@ -70,3 +69,0 @@
    -#- a.auto.tfvars
    -sku = "Standard_D4s_v5"
    -
    @@ -74,0 +72,3 @@
    +
    +#- z.auto.tfvars
    +sku = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +variable "sku" {
    +  type = string
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
    @@ -60,0 +65,3 @@
    +
    +#- terraform.tfvars
    +sku = "Standard_D2s_v5"
  edit: |
    @@ -67,1 +67,1 @@
    -sku = "Standard_D2s_v5"
    +sku = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/default-shadowed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "sku" {
    +  type    = string
    +  default = "Standard_D2s_v5"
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
    @@ -27,1 +27,1 @@
    -  default = "Standard_D2s_v5"
    +  default = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

indirect/tfvars/file-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "sku" {
    +  type    = string
    +  default = "Standard_D2s_v5"
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
    @@ -60,0 +66,3 @@
    +
    +#- terraform.tfvars
    +sku = "Standard_D4s_v5"
  edit: |
    @@ -66,3 +65,0 @@
    -
    -#- terraform.tfvars
    -sku = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/json-beats-native:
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
    +#- terraform.tfvars.json
    +{ "sku": "Standard_D4s_v5" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/json-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +variable "sku" {
    +  type = string
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
    @@ -60,0 +65,3 @@
    +
    +#- terraform.tfvars.json
    +{ "sku": "Standard_D2s_v5" }
  edit: |
    @@ -67,1 +67,1 @@
    -{ "sku": "Standard_D2s_v5" }
    +{ "sku": "Standard_D4s_v5" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/later-auto-wins:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +variable "sku" {
    +  type = string
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
    @@ -60,0 +65,6 @@
    +
    +#- a.auto.tfvars
    +sku = "Standard_D2s_v5"
    +
    +#- b.auto.tfvars
    +sku = "Standard_D2s_v5"
  edit: |
    @@ -70,1 +70,1 @@
    -sku = "Standard_D2s_v5"
    +sku = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/map-replaced-not-merged:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +variable "skus" {
    +  type = map(string)
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = lookup(var.skus, "web", "Standard_D2s_v5")
    @@ -60,0 +65,3 @@
    +
    +#- terraform.tfvars
    +skus = { web = "Standard_D4s_v5" }
  edit: |
    @@ -67,0 +68,3 @@
    +
    +#- db.auto.tfvars
    +skus = { db = "Standard_D4s_v5" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/tfvars/null-takes-default:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +variable "sku" {
    +  type     = string
    +  default  = "Standard_B2s"
    +  nullable = false
    +}
    +
    @@ -29,1 +35,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
    @@ -60,0 +67,3 @@
    +
    +#- terraform.tfvars
    +sku = "Standard_D2s_v5"
  edit: |
    @@ -69,1 +69,1 @@
    -sku = "Standard_D2s_v5"
    +sku = null
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
