single/environments/legacy-mode:
  provider: 4.74.0
  base: environments
  edit: |
    @@ -82,1 +82,1 @@
    -  upgrade_policy_mode = "Manual"
    +  upgrade_policy_mode = "Automatic"
  expect:
    azurerm_linux_virtual_machine_scale_set.portal: no-op
    azurerm_resource_group.g: no-op
    azurerm_virtual_machine_scale_set.old: update
