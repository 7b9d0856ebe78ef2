harmless/meta/create_before_destroy:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    create_before_destroy = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/meta/output-added:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -61,0 +62,4 @@
    +
    +output "id" {
    +  value = azurerm_linux_virtual_machine.app.id
    +}
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/meta/timeouts:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -55,0 +56,4 @@
    +
    +  timeouts {
    +    update = "2h"
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op
