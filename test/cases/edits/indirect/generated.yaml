indirect/generated/machine:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -25,1 +25,1 @@
    -    "machine": "Standard_D8s_v4"
    +    "machine": "Standard_D16s_v4"
  expect:
    azurerm_linux_virtual_machine_scale_set.head: {action: update, disruption: reimage}
    azurerm_orchestrated_virtual_machine_scale_set.workers: update
    azurerm_resource_group.batch: no-op

indirect/generated/native-override:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -119,0 +120,6 @@
    +
    +#- override.tf
    +resource "azurerm_linux_virtual_machine_scale_set" "head" {
    +  instances = 2
    +  user_data = base64encode("x")
    +}
  expect:
    azurerm_linux_virtual_machine_scale_set.head: {action: update, disruption: reimage}
    azurerm_orchestrated_virtual_machine_scale_set.workers: no-op
    azurerm_resource_group.batch: no-op

indirect/generated/workers:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -21,1 +21,1 @@
    -      "default": 4
    +      "default": 12
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: update
    azurerm_resource_group.batch: no-op
