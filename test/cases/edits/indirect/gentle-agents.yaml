indirect/gentle-agents/count:
  provider: 4.74.0
  base: agents
  setup: |
    @@ -13,1 +13,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
  edit: |
    @@ -111,1 +111,1 @@
    -  count: 3
    +  count: 0
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: update
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op

indirect/gentle-agents/sku:
  provider: 4.74.0
  base: agents
  setup: |
    @@ -13,1 +13,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
  edit: |
    @@ -44,1 +44,1 @@
    -    sku     = optional(string, "Standard_D4ads_v5")
    +    sku     = optional(string, "Standard_D2ads_v5")
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}

indirect/gentle-agents/tool:
  provider: 4.74.0
  base: agents
  setup: |
    @@ -13,1 +13,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
  edit: |
    @@ -112,1 +112,1 @@
    -  tools: [git, dotnet]
    +  tools: [git]
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: no-op
