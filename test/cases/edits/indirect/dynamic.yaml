indirect/dynamic/disk-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "disks" {
    +  type    = list(number)
    +  default = [64]
    +}
    +
    @@ -59,0 +65,11 @@
    +
    +  dynamic "data_disk" {
    +    for_each = var.disks
    +
    +    content {
    +      lun                  = data_disk.key
    +      disk_size_gb         = data_disk.value
    +      caching              = "ReadWrite"
    +      storage_account_type = "Standard_LRS"
    +    }
    +  }
  edit: |
    @@ -27,1 +27,1 @@
    -  default = [64]
    +  default = [64, 128]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/dynamic/identity-on:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,5 @@
    +variable "enabled" {
    +  type    = bool
    +  default = false
    +}
    +
    @@ -60,0 +66,8 @@
    +
    +  dynamic "identity" {
    +    for_each = var.enabled ? [1] : []
    +
    +    content {
    +      type = "SystemAssigned"
    +    }
    +  }
  edit: |
    @@ -39,1 +39,1 @@
    -  default = false
    +  default = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/dynamic/iterator-ssh-key:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,4 @@
    +locals {
    +  keys = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"]
    +}
    +
    @@ -45,5 +48,0 @@
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -  }
    -
    @@ -60,0 +60,10 @@
    +
    +  dynamic "admin_ssh_key" {
    +    for_each = local.keys
    +    iterator = key
    +
    +    content {
    +      username   = "azureuser"
    +      public_key = key.value
    +    }
    +  }
  edit: |
    @@ -38,1 +38,1 @@
    -  keys = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"]
    +  keys = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYmV4YW1wbGUtYmV4YW1wbGUtYmV4YW1w"]
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_ssh_key]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
