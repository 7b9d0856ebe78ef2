variable "name" {}
variable "group" {}
variable "nic" {}
variable "key" {}

variable "user" {
  default = "ops"
}

resource "azurerm_virtual_machine" "this" {
  name                  = var.name
  location              = "westeurope"
  resource_group_name   = var.group
  network_interface_ids = [var.nic]
  vm_size               = "Standard_B2s"

  storage_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  storage_os_disk {
    name              = "${var.name}-os"
    caching           = "ReadWrite"
    create_option     = "FromImage"
    managed_disk_type = "Standard_LRS"
  }

  os_profile {
    computer_name  = var.name
    admin_username = var.user
  }

  os_profile_linux_config {
    disable_password_authentication = true

    ssh_keys {
      path     = "/home/${var.user}/.ssh/authorized_keys"
      key_data = var.key
    }
  }
}

output "id" {
  value = azurerm_virtual_machine.this.id
}
