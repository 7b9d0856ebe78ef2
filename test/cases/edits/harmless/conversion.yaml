harmless/conversion/bool-string:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  secure_boot_enabled   = true
  edit: |
    @@ -44,1 +44,1 @@
    -  secure_boot_enabled   = true
    +  secure_boot_enabled   = "true"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/conversion/disk-size-string:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -48,0 +49,1 @@
    +    disk_size_gb         = 128
  edit: |
    @@ -49,1 +49,1 @@
    -    disk_size_gb         = 128
    +    disk_size_gb         = "128"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

harmless/conversion/instances-string:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/conversion/zone-number:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
  edit: |
    @@ -44,1 +44,1 @@
    -  zone                  = "1"
    +  zone                  = 1
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/conversion/zones-numbers:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -32,0 +33,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -33,1 +33,1 @@
    -  zones               = ["1", "2"]
    +  zones               = [1, 2]
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op
