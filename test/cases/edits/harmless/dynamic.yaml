harmless/dynamic/content-of-empty:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "disks" {
    +  type    = list(number)
    +  default = []
    +}
    +
    @@ -59,0 +65,11 @@
    +
    +  dynamic "data_disk" {
    +    for_each = var.disks
    +
    +    content {
    +      lun                  = data_disk.key
    +      caching              = "ReadWrite"
    +      disk_size_gb         = data_disk.value
    +      storage_account_type = "Standard_LRS"
    +    }
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -      lun                  = data_disk.key
    +      lun                  = data_disk.key + 1
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/dynamic/from-static:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,14 @@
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
  edit: |
    @@ -24,0 +25,5 @@
    +variable "disks" {
    +  type    = list(number)
    +  default = [64, 128]
    +}
    +
    @@ -61,6 +66,2 @@
    -  data_disk {
    -    lun                  = 0
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 64
    -    storage_account_type = "Standard_LRS"
    -  }
    +  dynamic "data_disk" {
    +    for_each = var.disks
    @@ -68,5 +69,6 @@
    -  data_disk {
    -    lun                  = 1
    -    caching              = "ReadWrite"
    -    disk_size_gb         = 128
    -    storage_account_type = "Standard_LRS"
    +    content {
    +      lun                  = data_disk.key
    +      caching              = "ReadWrite"
    +      disk_size_gb         = data_disk.value
    +      storage_account_type = "Standard_LRS"
    +    }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
