harmless/agents/comment:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -105,1 +105,1 @@
    -# Build pools
    +# Agent pools
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

harmless/agents/ignored-tags:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -60,0 +61,1 @@
    +  tags                 = { pool = var.name }
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

harmless/agents/mode-written:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -107,0 +108,1 @@
    +  mode: Manual
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

harmless/agents/module-moved:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -25,1 +25,1 @@
    -module "pool" {
    +module "agents" {
    @@ -33,1 +33,1 @@
    -output "ids" { value = values(module.pool)[*].id }
    +output "ids" { value = values(module.agents)[*].id }
    @@ -34,0 +35,5 @@
    +moved {
    +  from = module.pool
    +  to   = module.agents
    +}
    +
  expect:
    azurerm_resource_group.ci: no-op
    module.agents["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.agents["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

harmless/agents/tool-order:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -108,1 +108,1 @@
    -  tools: [git, dotnet]
    +  tools: [dotnet, git]
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

harmless/agents/unknown-setting:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -107,0 +108,1 @@
    +  owner: platform
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op
