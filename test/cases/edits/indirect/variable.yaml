indirect/variable/marked-sensitive:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "sku" {
    +  type    = string
    +  default = "Standard_D2s_v5"
    +}
    +
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
  edit: |
    @@ -26,2 +26,3 @@
    -  type    = string
    -  default = "Standard_D2s_v5"
    +  type      = string
    +  default   = "Standard_D2s_v5"
    +  sensitive = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/variable/null-to-value:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,5 @@
    +variable "zone" {
    +  type    = string
    +  default = null
    +}
    +
    @@ -43,0 +49,1 @@
    +  zone                  = var.zone
  edit: |
    @@ -39,1 +39,1 @@
    -  default = null
    +  default = "2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/variable/object-field:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -36,0 +37,5 @@
    +variable "disk" {
    +  type    = object({ type = string, caching = optional(string, "ReadWrite") })
    +  default = { type = "Standard_LRS" }
    +}
    +
    @@ -47,2 +52,2 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching              = var.disk.caching
    +    storage_account_type = var.disk.type
  edit: |
    @@ -39,1 +39,1 @@
    -  default = { type = "Standard_LRS" }
    +  default = { type = "Premium_LRS" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [os_disk.storage_account_type]}

indirect/variable/other-file:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = var.image_sku
    @@ -67,0 +68,6 @@
    +
    +#- variables.tf
    +variable "image_sku" {
    +  type    = string
    +  default = "22_04-lts"
    +}
  edit: |
    @@ -72,1 +72,1 @@
    -  default = "22_04-lts"
    +  default = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

indirect/variable/sensitive:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -36,0 +37,6 @@
    +variable "password" {
    +  type      = string
    +  sensitive = true
    +  default   = "Example-Passw0rd-1"
    +}
    +
    @@ -43,1 +49,1 @@
    -  admin_password        = "Example-Passw0rd-1"
    +  admin_password        = var.password
  edit: |
    @@ -40,1 +40,1 @@
    -  default   = "Example-Passw0rd-1"
    +  default   = "Example-Passw0rd-2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [admin_password]}

indirect/variable/sensitive-for_each-of-dynamic:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -23,0 +24,3 @@
    +variable "disks" {
    +  default = [32]
    +}
    @@ -59,0 +63,11 @@
    +
    +  dynamic "data_disk" {
    +    for_each = var.disks
    +
    +    content {
    +      lun                  = data_disk.key
    +      caching              = "None"
    +      disk_size_gb         = data_disk.value
    +      storage_account_type = "Standard_LRS"
    +    }
    +  }
  edit: |
    @@ -25,1 +25,2 @@
    -  default = [32]
    +  default   = [32]
    +  sensitive = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/variable/sensitive-group-name-cascades:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -21,1 +21,1 @@
    -  name     = "rg-app"
    +  name     = var.g
    @@ -23,0 +24,3 @@
    +variable "g" {
    +  default = "rg-app"
    +}
  edit: |
    @@ -25,1 +25,2 @@
    -  default = "rg-app"
    +  default   = "rg-app"
    +  sensitive = true
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: update
    azurerm_resource_group.main: update

indirect/variable/sensitive-name-cascades:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -23,0 +24,3 @@
    +variable "nic" {
    +  default = "nic-app"
    +}
    @@ -26,1 +29,1 @@
    -  name                = "nic-app"
    +  name                = var.nic
  edit: |
    @@ -25,1 +25,2 @@
    -  default = "nic-app"
    +  default   = "nic-app"
    +  sensitive = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/variable/sensitive-password:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -23,0 +24,5 @@
    +variable "password" {
    +  type      = string
    +  default   = "Example-Passw0rd-1"
    +  sensitive = true
    +}
    @@ -43,1 +48,1 @@
    -  admin_password        = "Example-Passw0rd-1"
    +  admin_password        = var.password
  edit: |
    @@ -26,1 +26,1 @@
    -  default   = "Example-Passw0rd-1"
    +  default   = "Example-Passw0rd-2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: replace, replacePaths: [admin_password]}

indirect/variable/sensitive-sku:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +variable "sku" {
    +  type      = string
    +  default   = "Standard_D2s_v5"
    +  sensitive = true
    +}
    +
    @@ -29,1 +35,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = var.sku
  edit: |
    @@ -27,1 +27,1 @@
    -  default   = "Standard_D2s_v5"
    +  default   = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/variable/size:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,5 @@
    +variable "size" {
    +  type    = string
    +  default = "Standard_D2s_v5"
    +}
    +
    @@ -41,1 +46,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = var.size
  edit: |
    @@ -39,1 +39,1 @@
    -  default = "Standard_D2s_v5"
    +  default = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/variable/two-users:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -36,0 +37,4 @@
    +variable "size" {
    +  default = "Standard_D2s_v5"
    +}
    +
    @@ -41,1 +45,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = var.size
    @@ -61,0 +66,37 @@
    +
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  name                = "vmss-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = var.size
    +  instances           = 2
    +  admin_username      = "azureuser"
    +
    +  admin_ssh_key {
    +    username   = "azureuser"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  }
    +
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  source_image_reference {
    +    publisher = "Canonical"
    +    offer     = "0001-com-ubuntu-server-jammy"
    +    sku       = "22_04-lts"
    +    version   = "latest"
    +  }
    +
    +  network_interface {
    +    name    = "primary"
    +    primary = true
    +
    +    ip_configuration {
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
    +    }
    +  }
    +}
  edit: |
    @@ -38,1 +38,1 @@
    -  default = "Standard_D2s_v5"
    +  default = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
