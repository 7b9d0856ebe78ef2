harmless/ignore_changes/added-with-the-edit:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [sku]
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/admin_password:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -56,0 +57,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [admin_password]
    +  }
  edit: |
    @@ -43,1 +43,1 @@
    -  admin_password        = "Example-Passw0rd-1"
    +  admin_password        = "Example-Passw0rd-2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

harmless/ignore_changes/all:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -55,0 +56,4 @@
    +
    +  lifecycle {
    +    ignore_changes = all
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "vmss-web"
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

harmless/ignore_changes/argument-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode("a")
    @@ -60,0 +62,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [custom_data]
    +  }
  edit: |
    @@ -44,1 +43,0 @@
    -  custom_data           = base64encode("a")
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/block-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [data_disk]
    +  }
  edit: |
    @@ -37,0 +38,7 @@
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
    +
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/custom_data:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode("echo one")
    @@ -60,0 +62,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [custom_data]
    +  }
  edit: |
    @@ -44,1 +44,1 @@
    -  custom_data           = base64encode("echo one")
    +  custom_data           = base64encode("echo two")
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/deep:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [network_interface[0].ip_configuration[0].name]
    +  }
  edit: |
    @@ -55,1 +55,1 @@
    -      name      = "internal"
    +      name      = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/image-version:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [source_image_reference[0].version]
    +  }
  edit: |
    @@ -47,1 +47,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/indexed-disk:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,18 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  data_disk {
    +    lun                  = 1
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 128
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  lifecycle {
    +    ignore_changes = [data_disk[1].disk_size_gb]
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    disk_size_gb         = 128
    +    disk_size_gb         = 256
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/instances:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [instances]
    +  }
  edit: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 5
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/legacy-capacity-index:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -69,0 +70,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [sku[0].capacity]
    +  }
  edit: |
    @@ -34,1 +34,1 @@
    -    capacity = 2
    +    capacity = 5
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

harmless/ignore_changes/legacy-index:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [os_disk.0.caching]
    +  }
  edit: |
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "None"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/legacy-set-block:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [storage_image_reference]
    +  }
  edit: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

harmless/ignore_changes/new-tag-key:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = { a = "1", b = "1" }
    @@ -59,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags["c"]]
    +  }
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                = { a = "1", b = "1" }
    +  tags                = { a = "1", b = "1", c = "1" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/quoted:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = ["sku"]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/tag-key:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = { a = "1", b = "1" }
    @@ -59,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags["a"]]
    +  }
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                = { a = "1", b = "1" }
    +  tags                = { a = "2", b = "1" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/upgrade_mode:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [upgrade_mode]
    +  }
  edit: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/ignore_changes/whole-block:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [source_image_reference]
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
