harmless/environments/auto-file-removed:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -34,4 +33,0 @@
    -#- team.auto.tfvars
    -diagnostics = false
    -notes       = "ask the web team"
    -
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: no-op
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: no-op

harmless/environments/legacy-os-disk:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -95,1 +95,1 @@
    -    caching           = "ReadOnly"
    +    caching           = "None"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: no-op
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: no-op

harmless/environments/notes:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -36,1 +36,1 @@
    -notes       = "ask the web team"
    +notes       = "ask the portal team"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: no-op
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: no-op

harmless/environments/region-spelling:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -28,1 +28,1 @@
    -region = "westus3"
    +region = "West US 3"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: no-op
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: no-op

harmless/environments/version-written:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -30,2 +30,3 @@
    -  sku   = "Standard_D2as_v5"
    -  count = 2
    +  sku     = "Standard_D2as_v5"
    +  count   = 2
    +  version = "latest"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: no-op
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: no-op
