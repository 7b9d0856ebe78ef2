harmless/generated/comment:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -36,1 +36,1 @@
    -        "//": "generated",
    +        "//": "do not edit",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: no-op
    azurerm_resource_group.batch: no-op

harmless/generated/head-password:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -93,1 +93,1 @@
    -        "admin_password": "Head-Node-2026",
    +        "admin_password": "Head-Node-2027",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: no-op
    azurerm_resource_group.batch: no-op

harmless/generated/location-spelling:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -31,1 +31,1 @@
    -        "location": "japaneast"
    +        "location": "Japan East"
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: no-op
    azurerm_resource_group.batch: no-op
