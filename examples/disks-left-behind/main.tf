# The legacy VM keeps its disks when it is destroyed.
# A replacement deletes the VM, then fails because the names of the disks are taken.

terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.0"
    }
  }
}

provider "azurerm" {
  features {}
}

variable "subnet_id" {
  description = "The subnet that the machines join."
  type        = string
}

variable "ssh_public_key" {
  description = "The administrator's public key."
  type        = string
}

resource "azurerm_resource_group" "main" {
  name     = "rg-disks-left-behind"
  location = "westeurope"
}

resource "azurerm_network_interface" "db" {
  name                = "nic-db"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location

  ip_configuration {
    name                          = "internal"
    subnet_id                     = var.subnet_id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_virtual_machine" "db" {
  name                  = "vm-db"
  resource_group_name   = azurerm_resource_group.main.name
  location              = azurerm_resource_group.main.location
  vm_size               = "Standard_D2s_v5"
  network_interface_ids = [azurerm_network_interface.db.id]

  os_profile {
    computer_name  = "db"
    admin_username = "azureuser"
  }

  os_profile_linux_config {
    disable_password_authentication = true

    ssh_keys {
      path     = "/home/azureuser/.ssh/authorized_keys"
      key_data = var.ssh_public_key
    }
  }

  storage_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  storage_os_disk {
    name              = "disk-db-os"
    create_option     = "FromImage"
    managed_disk_type = "StandardSSD_LRS"
  }

  storage_data_disk {
    name              = "disk-db-data"
    create_option     = "Empty"
    managed_disk_type = "Premium_LRS"
    disk_size_gb      = 128
    lun               = 0
  }
}
