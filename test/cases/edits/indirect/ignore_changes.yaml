indirect/ignore_changes/everything-but-sku:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags, name, admin_password, instances, upgrade_mode, os_disk, source_image_reference, network_interface]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: {action: update, disruption: reimage}

indirect/ignore_changes/one-of-two-edits:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [zone]
    +  }
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
