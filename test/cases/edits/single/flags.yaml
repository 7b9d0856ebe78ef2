single/flags/disk-grown-with-downtime:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    managed_disk {
    +      expand_without_downtime = false
    +    }
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/flags/disk-tagged-with-downtime:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    managed_disk {
    +      expand_without_downtime = false
    +    }
    +  }
  edit: |
    @@ -73,0 +74,1 @@
    +  tags                 = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/flags/no-reimage-alone:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/flags/no-reimage-set-with-the-edit:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op

single/flags/no-roll-removed-with-the-edit:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      roll_instances_when_required = false
    +    }
    +  }
  edit: |
    @@ -12,5 +12,1 @@
    -  features {
    -    virtual_machine_scale_set {
    -      roll_instances_when_required = false
    -    }
    -  }
    +  features {}
    @@ -33,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/flags/orchestrated-ignores-flags:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    virtual_machine_scale_set {
    +      reimage_on_manual_upgrade = false
    +    }
    +  }
  edit: |
    @@ -34,1 +34,1 @@
    -  sku_name                    = "Standard_D2s_v5"
    +  sku_name                    = "Standard_D4s_v5"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/flags/unattached-disk-grown-with-downtime:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -12,1 +12,5 @@
    -  features {}
    +  features {
    +    managed_disk {
    +      expand_without_downtime = false
    +    }
    +  }
    @@ -14,0 +19,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,1 +29,1 @@
    -resource "azurerm_managed_disk" "app" {
    +resource "azurerm_managed_disk" "data" {
  edit: |
    @@ -35,1 +35,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op
