indirect/ignore_changes/dependant-sees-old-value:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [sku]
    +  }
    @@ -60,0 +65,33 @@
    +
    +resource "azurerm_windows_virtual_machine_scale_set" "app" {
    +  name                = "vmss-win"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  sku                 = azurerm_linux_virtual_machine_scale_set.app.sku
    +  instances           = 2
    +  admin_username      = "azureuser"
    +  admin_password      = "Example-Passw0rd-1"
    +
    +  os_disk {
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  source_image_reference {
    +    publisher = "MicrosoftWindowsServer"
    +    offer     = "WindowsServer"
    +    sku       = "2019-Datacenter"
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
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: no-op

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

indirect/ignore_changes/field-of-removed-block:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  boot_diagnostics {
    +    storage_account_uri = "https://a.blob.core.windows.net/"
    +  }
    +
    +  lifecycle {
    +    ignore_changes = [boot_diagnostics[0].storage_account_uri]
    +  }
  edit: |
    @@ -61,4 +60,0 @@
    -  boot_diagnostics {
    -    storage_account_uri = "https://a.blob.core.windows.net/"
    -  }
    -
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/image-block-for-id:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [source_image_id]
    +  }
  edit: |
    @@ -46,1 +46,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/image-sibling:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [source_image_reference[0].version]
    +  }
  edit: |
    @@ -46,1 +46,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/indexed-block-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [data_disk[0].disk_size_gb]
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
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/key-as-attribute-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = { a = "1", b = "1" }
    @@ -59,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags.a]
    +  }
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                = { a = "1", b = "1" }
    +  tags                = { a = "2", b = "1" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/ignore_changes/key-as-attribute-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = { a = "1", b = "1" }
    @@ -59,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags.a]
    +  }
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                = { a = "1", b = "1" }
    +  tags                = { b = "1" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/ignore_changes/key-removed:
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
    +  tags                = { b = "1" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

indirect/ignore_changes/mode-ignored-and-resized:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [upgrade_mode]
    +  }
  edit: |
    @@ -29,1 +29,2 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
    +  upgrade_mode        = "Automatic"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/one-key-of-two-blocks:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,18 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "None"
    +    disk_size_gb         = 32
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  data_disk {
    +    lun                  = 1
    +    caching              = "None"
    +    disk_size_gb         = 33
    +    storage_account_type = "Standard_LRS"
    +  }
    +
    +  lifecycle {
    +    ignore_changes = [data_disk[1]]
    +  }
  edit: |
    @@ -68,7 +67,0 @@
    -  data_disk {
    -    lun                  = 1
    -    caching              = "None"
    -    disk_size_gb         = 33
    -    storage_account_type = "Standard_LRS"
    -  }
    -
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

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

indirect/ignore_changes/other-disk:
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
    +    ignore_changes = [data_disk[0].disk_size_gb]
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    disk_size_gb         = 128
    +    disk_size_gb         = 256
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/other-tag-key:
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
    +  tags                = { a = "1", b = "2" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

indirect/ignore_changes/pending-id:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  tags                  = { a = "x" }
    @@ -60,0 +62,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [network_interface_ids]
    +  }
  edit: |
    @@ -44,1 +44,1 @@
    -  tags                  = { a = "x" }
    +  tags                  = { a = "z" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/ignore_changes/pending-key:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  tags                  = { g = azurerm_application_security_group.main.id }
    @@ -60,0 +68,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [tags["g"]]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/ignore_changes/reader-of-ignored-field:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -33,1 +33,2 @@
    -    private_ip_address_allocation = "Dynamic"
    +    private_ip_address_allocation = "Static"
    +    private_ip_address            = "10.0.0.4"
    @@ -34,0 +36,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [ip_configuration[0].name]
    +  }
    @@ -43,0 +49,1 @@
    +  computer_name         = azurerm_network_interface.main.ip_configuration[0].name
  edit: |
    @@ -31,1 +31,1 @@
    -    name                          = "internal"
    +    name                          = "inner"
    @@ -34,1 +34,1 @@
    -    private_ip_address            = "10.0.0.4"
    +    private_ip_address            = "10.0.0.5"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/ignore_changes/reader-of-ignored-key:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x", b = "p" }
    +
    +  lifecycle {
    +    ignore_changes = [tags["a"]]
    +  }
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = azurerm_application_security_group.main.tags.a
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x", b = "p" }
    +  tags                = { a = "z", b = "r" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/ignore_changes/removed-with-the-edit:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [sku]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
    @@ -60,4 +59,0 @@
    -
    -  lifecycle {
    -    ignore_changes = [sku]
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/replaced-takes-ignored-value:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,11 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +
    +  lifecycle {
    +    ignore_changes = [tags]
    +  }
    +}
    +
    @@ -43,0 +55,1 @@
    +  computer_name         = azurerm_application_security_group.main.tags.a
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [computer_name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/ignore_changes/stops-cascade:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [network_interface_ids]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "nic-app"
    +  name                = "nic-new"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/ignore_changes/veiled:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  computer_name         = azurerm_application_security_group.main.id != null ? "a" : "b"
    @@ -60,0 +68,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [computer_name]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/ignore_changes/version-ignored-and-resized:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode        = "Automatic"
    @@ -59,0 +61,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [source_image_reference[0].version]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
    @@ -48,1 +48,1 @@
    -    version   = "latest"
    +    version   = "22.04.202401010"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: upgrade}
    azurerm_resource_group.main: no-op
