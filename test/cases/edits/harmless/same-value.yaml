harmless/same-value/base64-literal-to-function:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  custom_data         = "ZWNobyBvbmU="
  edit: |
    @@ -32,1 +32,1 @@
    -  custom_data         = "ZWNobyBvbmU="
    +  custom_data         = base64encode("echo one")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/same-value/literal-to-tfvars:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -36,0 +37,4 @@
    +variable "name" {
    +  type = string
    +}
    +
    @@ -38,1 +42,1 @@
    -  name                  = "vm-app"
    +  name                  = var.name
    @@ -61,0 +66,3 @@
    +
    +#- terraform.tfvars
    +name = "vm-app"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/same-value/sku-to-local:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -24,0 +25,4 @@
    +locals {
    +  sku = "Standard_D2s_v5"
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = local.sku
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op
