indirect/json/variable-default:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = var.size
    @@ -61,0 +62,3 @@
    +
    +#- variables.tf.json
    +{ "variable": { "size": { "default": "Standard_D2s_v5" } } }
  edit: |
    @@ -64,1 +64,1 @@
    -{ "variable": { "size": { "default": "Standard_D2s_v5" } } }
    +{ "variable": { "size": { "default": "Standard_D4s_v5" } } }
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
