single/attachment/caching:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -76,1 +76,1 @@
    -  caching            = "ReadWrite"
    +  caching            = "None"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: update

single/attachment/create_option-set:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -76,0 +77,1 @@
    +  create_option      = "Empty"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [create_option]}

single/attachment/lun:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -75,1 +75,1 @@
    -  lun                = 0
    +  lun                = 1
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [lun]}

single/attachment/managed_disk_id-case-changed:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -73,1 +73,1 @@
    -  managed_disk_id    = azurerm_managed_disk.data.id
    +  managed_disk_id    = replace(azurerm_managed_disk.data.id, "disk-data", "DISK-DATA")
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

single/attachment/removed:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -71,7 +70,0 @@
    -
    -resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    -}
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: delete

single/attachment/virtual_machine_id-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -62,0 +63,38 @@
    +resource "azurerm_network_interface" "other" {
    +  name                = "nic-other"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  ip_configuration {
    +    name                          = "internal"
    +    subnet_id                     = var.subnet_id
    +    private_ip_address_allocation = "Dynamic"
    +  }
    +}
    +
    +resource "azurerm_linux_virtual_machine" "other" {
    +  name                  = "vm-other"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  size                  = "Standard_D2s_v5"
    +  admin_username        = "azureuser"
    +  network_interface_ids = [azurerm_network_interface.other.id]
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
    +}
    +
  edit: |
    @@ -112,1 +112,1 @@
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.other.id
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_linux_virtual_machine.other: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_network_interface.other: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}

single/attachment/write_accelerator_enabled-changed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -73,4 +73,5 @@
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    +  managed_disk_id           = azurerm_managed_disk.data.id
    +  virtual_machine_id        = azurerm_linux_virtual_machine.app.id
    +  lun                       = 0
    +  caching                   = "ReadWrite"
    +  write_accelerator_enabled = true
  edit: |
    @@ -77,1 +77,1 @@
    -  write_accelerator_enabled = true
    +  write_accelerator_enabled = false
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: update

single/attachment/write_accelerator_enabled-removed:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -73,4 +73,5 @@
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    +  managed_disk_id           = azurerm_managed_disk.data.id
    +  virtual_machine_id        = azurerm_linux_virtual_machine.app.id
    +  lun                       = 0
    +  caching                   = "ReadWrite"
    +  write_accelerator_enabled = true
  edit: |
    @@ -73,5 +73,4 @@
    -  managed_disk_id           = azurerm_managed_disk.data.id
    -  virtual_machine_id        = azurerm_linux_virtual_machine.app.id
    -  lun                       = 0
    -  caching                   = "ReadWrite"
    -  write_accelerator_enabled = true
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "ReadWrite"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: update

single/attachment/write_accelerator_enabled-set:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -73,4 +73,5 @@
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    +  managed_disk_id           = azurerm_managed_disk.data.id
    +  virtual_machine_id        = azurerm_linux_virtual_machine.app.id
    +  lun                       = 0
    +  caching                   = "ReadWrite"
    +  write_accelerator_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: update
