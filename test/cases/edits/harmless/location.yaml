harmless/location/disk:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -23,1 +23,1 @@
    -  location             = azurerm_resource_group.main.location
    +  location             = "West Europe"
  edit: |
    @@ -23,1 +23,1 @@
    -  location             = "West Europe"
    +  location             = "westeurope"
  expect:
    azurerm_managed_disk.app: no-op
    azurerm_resource_group.main: no-op

harmless/location/group-to-long:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -22,1 +22,1 @@
    -  location = "West Europe"
    +  location = "westeurope"
  edit: |
    @@ -22,1 +22,1 @@
    -  location = "westeurope"
    +  location = "West Europe"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/location/group-to-short:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -22,1 +22,1 @@
    -  location = "West Europe"
    +  location = "westeurope"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/location/legacy-vmss:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "West Europe"
  edit: |
    @@ -28,1 +28,1 @@
    -  location            = "West Europe"
    +  location            = "westeurope"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op
