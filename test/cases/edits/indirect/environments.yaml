indirect/environments/count:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -31,1 +31,1 @@
    -  count = 2
    +  count = 3
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: update
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: no-op

indirect/environments/diagnostics:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -35,1 +35,1 @@
    -diagnostics = false
    +diagnostics = true
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: {action: update, disruption: reimage}
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: no-op

indirect/environments/local-file-wins:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -112,0 +113,3 @@
    +
    +#- zz.auto.tfvars
    +app = { sku = "Standard_B2s", count = 2 }
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: {action: update, disruption: reimage}
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: update

indirect/environments/region:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -28,1 +28,1 @@
    -region = "westus3"
    +region = "westus2"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: {action: replace, replacePaths: [location]}
    azurerm_resource_group.g: {action: replace, replacePaths: [location]}
    azurerm_virtual_machine_scale_set.old: {action: replace, replacePaths: [location]}

indirect/environments/sku:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -30,1 +30,1 @@
    -  sku   = "Standard_D2as_v5"
    +  sku   = "Standard_D4as_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: {action: update, disruption: reimage}
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: update

indirect/environments/version:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -30,2 +30,3 @@
    -  sku   = "Standard_D2as_v5"
    -  count = 2
    +  sku     = "Standard_D2as_v5"
    +  count   = 2
    +  version = "2026.1.1"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: {action: update, disruption: reimage}
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: update
