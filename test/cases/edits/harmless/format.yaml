harmless/format/deprecated-name-replaced:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -38,7 +38,8 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  admin_password        = "Example-Passw0rd-1"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                     = "vm-app"
    +  resource_group_name      = azurerm_resource_group.main.name
    +  location                 = azurerm_resource_group.main.location
    +  size                     = "Standard_D2s_v5"
    +  admin_username           = "azureuser"
    +  admin_password           = "Example-Passw0rd-1"
    +  network_interface_ids    = [azurerm_network_interface.main.id]
    +  enable_automatic_updates = true
  edit: |
    @@ -38,8 +38,8 @@
    -  name                     = "vm-app"
    -  resource_group_name      = azurerm_resource_group.main.name
    -  location                 = azurerm_resource_group.main.location
    -  size                     = "Standard_D2s_v5"
    -  admin_username           = "azureuser"
    -  admin_password           = "Example-Passw0rd-1"
    -  network_interface_ids    = [azurerm_network_interface.main.id]
    -  enable_automatic_updates = true
    +  name                      = "vm-app"
    +  resource_group_name       = azurerm_resource_group.main.name
    +  location                  = azurerm_resource_group.main.location
    +  size                      = "Standard_D2s_v5"
    +  admin_username            = "azureuser"
    +  admin_password            = "Example-Passw0rd-1"
    +  network_interface_ids     = [azurerm_network_interface.main.id]
    +  automatic_updates_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: no-op

harmless/format/for_each-reordered:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "names" {
    +  type    = list(string)
    +  default = ["a", "b", "c"]
    +}
    +
    @@ -26,1 +31,2 @@
    -  name                = "vmss-app"
    +  for_each            = toset(var.names)
    +  name                = "vmss-${each.key}"
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["a", "b", "c"]
    +  default = ["c", "a", "b"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app["a"]: no-op
    azurerm_linux_virtual_machine_scale_set.app["b"]: no-op
    azurerm_linux_virtual_machine_scale_set.app["c"]: no-op
    azurerm_resource_group.main: no-op

harmless/format/heredoc:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode("echo one\n")
  edit: |
    @@ -44,1 +44,4 @@
    -  custom_data           = base64encode("echo one\n")
    +  custom_data           = base64encode(<<-EOT
    +    echo one
    +  EOT
    +  )
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/format/interpolation-only:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "${"vmss"}-app"
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "${azurerm_resource_group.main.location}"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/format/linux-vm-other-file:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -36,0 +37,1 @@
    +#- compute.tf
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/format/linux-vm-reordered:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -38,5 +37,0 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    @@ -43,0 +39,5 @@
    +  admin_username        = "azureuser"
    +  size                  = "Standard_D2s_v5"
    +  location              = azurerm_resource_group.main.location
    +  resource_group_name   = azurerm_resource_group.main.name
    +  name                  = "vm-app"
    @@ -45,3 +45,5 @@
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  source_image_reference {
    +    version   = "latest"
    +    sku       = "22_04-lts"
    +    offer     = "0001-com-ubuntu-server-jammy"
    +    publisher = "Canonical"
    @@ -51,1 +52,0 @@
    -    caching              = "ReadWrite"
    @@ -52,0 +54,1 @@
    +    caching              = "ReadWrite"
    @@ -55,5 +57,3 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    +  admin_ssh_key {
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    username   = "azureuser"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/format/ssh-keys-reordered:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -49,0 +50,5 @@
    +  admin_ssh_key {
    +    username   = "azureuser"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYmV4YW1wbGUtYmV4YW1wbGUtYmV4YW1w"
    +  }
    +
  edit: |
    @@ -47,1 +47,1 @@
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYmV4YW1wbGUtYmV4YW1wbGUtYmV4YW1w"
    @@ -52,1 +52,1 @@
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYmV4YW1wbGUtYmV4YW1wbGUtYmV4YW1w"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/format/windows-vmss-other-file:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -24,0 +25,1 @@
    +#- compute.tf
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

harmless/format/zones-reordered:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2", "3"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1", "2", "3"]
    +  zones               = ["3", "1", "2"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
