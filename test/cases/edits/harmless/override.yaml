harmless/override/later-file-wins:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,10 @@
    +
    +#- a_override.tf
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  sku = "Standard_D4s_v5"
    +}
    +
    +#- b_override.tf
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  sku = "Standard_B2s"
    +}
  edit: |
    @@ -64,1 +64,1 @@
    -  sku = "Standard_D4s_v5"
    +  sku = "Standard_D8s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/override/lifecycle-merged:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [sku]
    +  }
    @@ -60,0 +65,7 @@
    +
    +#- override.tf
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  lifecycle {
    +    create_before_destroy = true
    +  }
    +}
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/override/shadowed-argument:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,5 @@
    +
    +#- override.tf
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  sku = "Standard_B2s"
    +}
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
