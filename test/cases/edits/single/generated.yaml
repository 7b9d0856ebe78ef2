single/generated/head-caching:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -98,1 +98,1 @@
    -            "caching": "None",
    +            "caching": "ReadOnly",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: {action: update, disruption: reimage}
    azurerm_orchestrated_virtual_machine_scale_set.workers: no-op
    azurerm_resource_group.batch: no-op

single/generated/head-image:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -95,1 +95,1 @@
    -        "source_image_id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/head-v1",
    +        "source_image_id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/head-v2",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: {action: update, disruption: reimage}
    azurerm_orchestrated_virtual_machine_scale_set.workers: no-op
    azurerm_resource_group.batch: no-op

single/generated/image-sku:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -67,1 +67,1 @@
    -          "sku": "9-lvm",
    +          "sku": "10-lvm",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: update
    azurerm_resource_group.batch: no-op

single/generated/offer:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -66,1 +66,1 @@
    -          "offer": "RHEL",
    +          "offer": "RHEL-HA",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: {action: replace, replacePaths: [source_image_reference.offer]}
    azurerm_resource_group.batch: no-op

single/generated/prefix:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -51,1 +51,1 @@
    -            "computer_name_prefix": "wk",
    +            "computer_name_prefix": "work",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: {action: replace, replacePaths: [os_profile.linux_configuration.computer_name_prefix]}
    azurerm_resource_group.batch: no-op

single/generated/script:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -48,1 +48,1 @@
    -          "custom_data": "${base64encode(\"start worker\")}",
    +          "custom_data": "${base64encode(\"start worker --fast\")}",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: update
    azurerm_resource_group.batch: no-op

single/generated/zone-added:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -42,2 +42,1 @@
    -          "1",
    -          "2"
    +          "3", "2", "1"
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: update
    azurerm_resource_group.batch: no-op

single/generated/zone-dropped:
  provider: 4.74.0
  base: generated
  edit: |
    @@ -42,1 +41,0 @@
    -          "1",
  expect:
    azurerm_linux_virtual_machine_scale_set.head: no-op
    azurerm_orchestrated_virtual_machine_scale_set.workers: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.batch: no-op
