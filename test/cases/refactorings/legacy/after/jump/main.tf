variable "name" {}
variable "group" {}
variable "nic" {}
variable "key" {}

variable "user" {
  default = "ops"
}

resource "azurerm_linux_virtual_machine" "this" {
  name                  = var.name
  location              = "westeurope"
  resource_group_name   = var.group
  network_interface_ids = [var.nic]
  size                  = "Standard_B2s"

  computer_name  = var.name
  admin_username = var.user

  disable_password_authentication = true

  source_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  # Destroying or replacing this VM now deletes its OS disk, unless
  # the provider's features.virtual_machine.delete_os_disk_on_deletion is false.
  os_disk {
    name                 = "${var.name}-os"
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  admin_ssh_key {
    username   = var.user
    public_key = var.key
  }
}

# Once this is applied everywhere, delete this block and the import blocks.
removed {
  from = azurerm_virtual_machine.this

  lifecycle {
    destroy = false
  }
}

output "id" {
  value = azurerm_linux_virtual_machine.this.id
}
