resource "azurerm_network_interface" "legacy" {
  count               = 6
  name                = "legacy-${count.index}"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name

  ip_configuration {
    name                          = "main"
    subnet_id                     = local.subnet
    private_ip_address_allocation = "Dynamic"
  }
}

# The web tier.
resource "azurerm_virtual_machine" "web" {
  count = 2

  name                          = "web-${count.index}"
  location                      = azurerm_resource_group.main.location
  resource_group_name           = azurerm_resource_group.main.name
  network_interface_ids         = [azurerm_network_interface.legacy[count.index].id]
  primary_network_interface_id  = azurerm_network_interface.legacy[count.index].id
  vm_size                       = "Standard_D2s_v5" # load-tested
  zones                         = ["1"]
  delete_os_disk_on_termination = true

  storage_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  storage_os_disk {
    name              = "web-${count.index}-os"
    caching           = "ReadWrite"
    create_option     = "FromImage"
    managed_disk_type = "Premium_LRS"
  }

  # Holds the uploads.
  storage_data_disk {
    name              = "web-${count.index}-data"
    lun               = 0
    create_option     = "Empty"
    disk_size_gb      = 64 # agreed with finance
    managed_disk_type = "Premium_LRS"
  }

  os_profile {
    computer_name  = "web-${count.index}"
    admin_username = "ops"
    admin_password = local.password
    # Read once, at the first boot.
    custom_data = <<-EOT
      #cloud-config
      packages: [nginx]
    EOT
  }

  os_profile_linux_config {
    disable_password_authentication = false

    dynamic "ssh_keys" {
      for_each = [local.key]

      content {
        path     = "/home/ops/.ssh/authorized_keys"
        key_data = ssh_keys.value
      }
    }
  }

  boot_diagnostics {
    enabled     = true
    storage_uri = "https://diagnostics.blob.core.windows.net/"
  }

  tags = {
    tier = "web" # billed
  }

  lifecycle {
    prevent_destroy = true
    ignore_changes  = [tags["owner"], vm_size]
  }
}

resource "azurerm_virtual_machine_extension" "web" {
  count                = length(azurerm_virtual_machine.web)
  name                 = "script"
  virtual_machine_id   = azurerm_virtual_machine.web[count.index].id
  publisher            = "Microsoft.Azure.Extensions"
  type                 = "CustomScript"
  type_handler_version = "2.1"
}

resource "azurerm_managed_disk" "shared" {
  for_each             = toset(["logs", "restored"])
  name                 = each.key
  location             = "westeurope"
  resource_group_name  = azurerm_resource_group.main.name
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 32
}

resource "azurerm_virtual_machine" "desk" {
  for_each              = { front = 2 }
  name                  = each.key
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  network_interface_ids = [azurerm_network_interface.legacy[each.value].id]
  vm_size               = "Standard_D2s_v5"
  license_type          = "Windows_Server"

  storage_image_reference {
    id = "${local.group}/providers/Microsoft.Compute/images/desk"
  }

  storage_os_disk {
    name          = "${each.key}-os"
    create_option = "FromImage"
  }

  storage_data_disk {
    name            = azurerm_managed_disk.shared["logs"].name
    managed_disk_id = azurerm_managed_disk.shared["logs"].id
    lun             = 3
    caching         = "ReadOnly"
    create_option   = "Attach"
    disk_size_gb    = 32
  }

  os_profile {
    computer_name  = each.key
    admin_username = "ops"
    admin_password = local.password
    custom_data    = base64encode("hello")
  }

  os_profile_windows_config {
    timezone = "UTC"

    winrm {
      protocol = "HTTP"
    }

    additional_unattend_config {
      pass         = "oobeSystem"
      component    = "Microsoft-Windows-Shell-Setup"
      setting_name = "AutoLogon"
      content      = "<AutoLogon/>"
    }
  }
}

resource "azurerm_virtual_machine" "restored" {
  name                  = "restored"
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  network_interface_ids = [azurerm_network_interface.legacy[3].id]
  vm_size               = "Standard_D2s_v5"

  storage_os_disk {
    name            = "restored"
    managed_disk_id = azurerm_managed_disk.shared["restored"].id
    os_type         = "Linux"
    caching         = "ReadWrite"
    create_option   = "Attach"
  }
}

module "jump" {
  source   = "./jump"
  for_each = { east = 4, west = 5 }
  name     = "jump-${each.key}"
  group    = azurerm_resource_group.main.name
  nic      = azurerm_network_interface.legacy[each.value].id
  key      = local.key
}

output "legacy_vms" {
  value = {
    ids   = azurerm_virtual_machine.web[*].id
    sizes = azurerm_virtual_machine.web.*.vm_size
    disks = azurerm_virtual_machine.web.*.storage_os_disk.0.name
    desk  = azurerm_virtual_machine.desk["front"].storage_os_disk[0].name
    jump  = module.jump["east"].id
  }
}
