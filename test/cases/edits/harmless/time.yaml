harmless/time/static-unrelated-edit:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "time_static" "built" {
    +  triggers = { release = "1" }
    +}
    +
    @@ -43,0 +48,1 @@
    +  custom_data           = base64encode(time_static.built.rfc3339)
  edit: |
    @@ -45,1 +45,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    time_static.built: no-op
