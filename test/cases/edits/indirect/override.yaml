indirect/override/added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -61,0 +62,5 @@
    +
    +#- override.tf
    +resource "azurerm_linux_virtual_machine" "app" {
    +  size = "Standard_D4s_v5"
    +}
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
