indirect/prevent_destroy/block-deleted:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    prevent_destroy = true
    +  }
  edit: |
    @@ -24,41 +23,0 @@
    -
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -  }
    -
    -  os_disk {
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    -  }
    -
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
    -  network_interface {
    -    name    = "primary"
    -    primary = true
    -
    -    ip_configuration {
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    -    }
    -  }
    -
    -  lifecycle {
    -    prevent_destroy = true
    -  }
    -}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: delete
    azurerm_resource_group.main: no-op

indirect/prevent_destroy/lifted-with-the-edit:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    prevent_destroy = true
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "vmss-new"
    @@ -60,4 +59,0 @@
    -
    -  lifecycle {
    -    prevent_destroy = true
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/prevent_destroy/reimage-goes-through:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    prevent_destroy = true
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
