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

indirect/dynamic/disk-resized:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "disks" {
    +  type    = list(number)
    +  default = [64, 128]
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
    @@ -27,1 +27,1 @@
    -  default = [64, 128]
    +  default = [64, 256]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/dynamic/emptied:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "disks" {
    +  type    = list(number)
    +  default = [64, 128]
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
    @@ -27,1 +27,1 @@
    -  default = [64, 128]
    +  default = []
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/dynamic/ephemeral-on:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "ephemeral" {
    +  type    = bool
    +  default = false
    +}
    +
    @@ -39,1 +44,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -40,0 +46,8 @@
    +
    +    dynamic "diff_disk_settings" {
    +      for_each = var.ephemeral ? [1] : []
    +
    +      content {
    +        option = "Local"
    +      }
    +    }
  edit: |
    @@ -27,1 +27,1 @@
    -  default = false
    +  default = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.diff_disk_settings, os_disk.diff_disk_settings.option, os_disk.diff_disk_settings.placement]}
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

indirect/dynamic/nested:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  nics = { a = ["one"], b = ["one"] }
    +}
    +
    @@ -50,3 +54,2 @@
    -  network_interface {
    -    name    = "primary"
    -    primary = true
    +  dynamic "network_interface" {
    +    for_each = local.nics
    @@ -54,4 +57,15 @@
    -    ip_configuration {
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +    iterator = nic
    +
    +    content {
    +      name    = nic.key
    +      primary = nic.key == "a"
    +
    +      dynamic "ip_configuration" {
    +        for_each = nic.value
    +
    +        content {
    +          name      = "${nic.key}-${ip_configuration.value}"
    +          primary   = ip_configuration.key == 0
    +          subnet_id = var.subnet_id
    +        }
    +      }
  edit: |
    @@ -26,1 +26,1 @@
    -  nics = { a = ["one"], b = ["one"] }
    +  nics = { a = ["one"], b = ["one", "two"] }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/dynamic/splat-of-nullable:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "plan" {
    +  type    = string
    +  default = null
    +}
    +
    @@ -60,0 +66,10 @@
    +
    +  dynamic "plan" {
    +    for_each = var.plan[*]
    +
    +    content {
    +      name      = plan.value
    +      product   = "one"
    +      publisher = "one"
    +    }
    +  }
  edit: |
    @@ -27,1 +27,1 @@
    -  default = null
    +  default = "gold"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
