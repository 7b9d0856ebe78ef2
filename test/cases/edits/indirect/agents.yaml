indirect/agents/count:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -107,1 +107,1 @@
    -  count: 3
    +  count: 5
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: update
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

indirect/agents/count-and-scratch:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -107,1 +107,1 @@
    -  count: 3
    +  count: 1
    @@ -111,1 +111,1 @@
    -  scratch: 64
    +  scratch: 128
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: update
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}

indirect/agents/default-sku:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -40,1 +40,1 @@
    -    sku     = optional(string, "Standard_D4ads_v5")
    +    sku     = optional(string, "Standard_D8ads_v5")
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: reimage}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}

indirect/agents/disabled:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -111,0 +112,1 @@
    +  enabled: false
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: delete

indirect/agents/image:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -65,1 +65,1 @@
    -    sku       = "2022-datacenter-g2"
    +    sku       = "2025-datacenter-g2"
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: reimage}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}

indirect/agents/mode-dropped:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -110,1 +109,0 @@
    -  mode: Automatic
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: replace, replacePaths: [upgrade_mode]}

indirect/agents/module-renamed:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -25,1 +25,1 @@
    -module "pool" {
    +module "agents" {
    @@ -33,1 +33,1 @@
    -output "ids" { value = values(module.pool)[*].id }
    +output "ids" { value = values(module.agents)[*].id }
  expect:
    azurerm_resource_group.ci: no-op
    module.agents["dotnet"].azurerm_windows_virtual_machine_scale_set.this: create
    module.agents["nightly"].azurerm_windows_virtual_machine_scale_set.this: create
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: delete
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: delete

indirect/agents/pool-renamed:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -109,1 +109,1 @@
    -- name: nightly
    +- name: batch
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["batch"].azurerm_windows_virtual_machine_scale_set.this: create
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: delete

indirect/agents/prefix-length:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -52,1 +52,1 @@
    -  computer_name_prefix = substr(replace(var.name, "-", ""), 0, 6)
    +  computer_name_prefix = substr(replace(var.name, "-", ""), 0, 8)
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: replace, replacePaths: [computer_name_prefix]}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: replace, replacePaths: [computer_name_prefix]}

indirect/agents/scratch-added:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -107,0 +108,1 @@
    +  scratch: 32
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: reimage}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

indirect/agents/scratch-grown:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -111,1 +111,1 @@
    -  scratch: 64
    +  scratch: 256
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: no-op
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}

indirect/agents/spot:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -107,0 +108,1 @@
    +  spot: true
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: replace, replacePaths: [eviction_policy, priority]}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

indirect/agents/tool:
  provider: 4.74.0
  base: agents
  edit: |
    @@ -108,1 +108,1 @@
    -  tools: [git, dotnet]
    +  tools: [git, dotnet, node]
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: reimage}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op
