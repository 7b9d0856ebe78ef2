single/gentle-agents/handler:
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
    @@ -89,1 +89,1 @@
    -    type_handler_version = "1.10"
    +    type_handler_version = "1.9"
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: update, disruption: upgrade}

single/gentle-agents/password:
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
    @@ -65,1 +65,1 @@
    -  admin_password       = "Build-Agent-2026"
    +  admin_password       = "Build-Agent-2027"
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: {action: replace, replacePaths: [admin_password]}
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: {action: replace, replacePaths: [admin_password]}

single/gentle-agents/timezone:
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
    @@ -64,0 +65,1 @@
    +  timezone             = "UTC"
  expect:
    azurerm_resource_group.ci: no-op
    module.pool["dotnet"].azurerm_windows_virtual_machine_scale_set.this: update
    module.pool["nightly"].azurerm_windows_virtual_machine_scale_set.this: update
