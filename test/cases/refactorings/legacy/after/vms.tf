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
resource "azurerm_linux_virtual_machine" "web" {
  count = 2

  name                  = "web-${count.index}"
  location              = azurerm_resource_group.main.location
  resource_group_name   = azurerm_resource_group.main.name
  network_interface_ids = [azurerm_network_interface.legacy[count.index].id]
  size                  = "Standard_D2s_v5" # load-tested
  zone                  = "1"

  computer_name  = "web-${count.index}"
  admin_username = "ops"
  admin_password = local.password
  # Read once, at the first boot.
  custom_data = base64encode(<<-EOT
      #cloud-config
      packages: [nginx]
    EOT
  )

  disable_password_authentication = false

  tags = {
    tier = "web" # billed
  }

  source_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  # Whether destroying this VM deletes its OS disk is now up to
  # the provider's features.virtual_machine.delete_os_disk_on_deletion.
  os_disk {
    name                 = "web-${count.index}-os"
    caching              = "ReadWrite"
    storage_account_type = "Premium_LRS"
  }

  dynamic "admin_ssh_key" {
    for_each = [local.key]
    iterator = ssh_keys

    content {
      username   = "ops"
      public_key = ssh_keys.value
    }
  }

  boot_diagnostics {
    storage_account_uri = "https://diagnostics.blob.core.windows.net/"
  }

  lifecycle {
    prevent_destroy = true
    # Azure may not report all of these as written, and the import must change nothing.
    ignore_changes = [tags["owner"], size, admin_password, custom_data]
  }
}

# Holds the uploads.
resource "azurerm_managed_disk" "web_data_0" {
  count = 2

  name                 = "web-${count.index}-data"
  create_option        = "Empty"
  disk_size_gb         = 64 # agreed with finance
  storage_account_type = "Premium_LRS"
  location             = azurerm_resource_group.main.location
  resource_group_name  = azurerm_resource_group.main.name
  zone                 = "1"
  tags = {
    tier = "web" # billed
  }

  lifecycle {
    # Azure may not report all of these as written, and the import must change nothing.
    ignore_changes = [zone]
  }
}

resource "azurerm_virtual_machine_data_disk_attachment" "web_data_0" {
  count = 2

  lun                = 0
  caching            = "None"
  managed_disk_id    = azurerm_managed_disk.web_data_0[count.index].id
  virtual_machine_id = azurerm_linux_virtual_machine.web[count.index].id

  lifecycle {
    # Azure may not report all of these as written, and the import must change nothing.
    ignore_changes = [caching, create_option]
  }
}

# Once this is applied everywhere, delete this block and the import blocks.
removed {
  from = azurerm_virtual_machine.web

  lifecycle {
    destroy = false
  }
}

import {
  for_each = range(2)
  to       = azurerm_linux_virtual_machine.web[each.key]
  id       = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachines/web-${each.key}"
}

import {
  for_each = range(2)
  to       = azurerm_managed_disk.web_data_0[each.key]
  id       = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/disks/web-${each.key}-data"
}

import {
  for_each = range(2)
  to       = azurerm_virtual_machine_data_disk_attachment.web_data_0[each.key]
  id       = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachines/web-${each.key}/dataDisks/web-${each.key}-data"
}

resource "azurerm_virtual_machine_extension" "web" {
  count                = length(azurerm_linux_virtual_machine.web)
  name                 = "script"
  virtual_machine_id   = azurerm_linux_virtual_machine.web[count.index].id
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

resource "azurerm_windows_virtual_machine" "desk" {
  for_each              = { front = 2 }
  name                  = each.key
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  network_interface_ids = [azurerm_network_interface.legacy[each.value].id]
  size                  = "Standard_D2s_v5"
  license_type          = "Windows_Server"

  source_image_id = "${local.group}/providers/Microsoft.Compute/images/desk"

  computer_name  = each.key
  admin_username = "ops"
  admin_password = local.password
  custom_data    = base64encode("hello")

  timezone = "UTC"

  provision_vm_agent        = false
  automatic_updates_enabled = false

  # Destroying or replacing this VM now deletes its OS disk, unless
  # the provider's features.virtual_machine.delete_os_disk_on_deletion is false.
  os_disk {
    name                 = "${each.key}-os"
    storage_account_type = "Standard_LRS"
    caching              = "ReadWrite"
  }

  winrm_listener {
    protocol = "Http"
  }

  additional_unattend_content {
    setting = "AutoLogon"
    content = "<AutoLogon/>"
  }

  lifecycle {
    # Azure may not report all of these as written, and the import must change nothing.
    ignore_changes = [
      admin_password,
      custom_data,
      additional_unattend_content[0].content,
      os_disk[0].storage_account_type,
      os_disk[0].caching,
    ]
  }
}

resource "azurerm_virtual_machine_data_disk_attachment" "desk_data_3" {
  for_each = { front = 2 }

  managed_disk_id    = azurerm_managed_disk.shared["logs"].id
  lun                = 3
  caching            = "ReadOnly"
  virtual_machine_id = azurerm_windows_virtual_machine.desk[each.key].id
}

# Once this is applied everywhere, delete this block and the import blocks.
removed {
  from = azurerm_virtual_machine.desk

  lifecycle {
    destroy = false
  }
}

import {
  for_each = { front = 2 }
  to       = azurerm_windows_virtual_machine.desk[each.key]
  id       = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachines/${each.key}"
}

import {
  for_each = { front = 2 }
  to       = azurerm_virtual_machine_data_disk_attachment.desk_data_3[each.key]
  id       = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachines/${each.key}/dataDisks/${azurerm_managed_disk.shared["logs"].name}"
}

resource "azurerm_linux_virtual_machine" "restored" {
  name                  = "restored"
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  network_interface_ids = [azurerm_network_interface.legacy[3].id]
  size                  = "Standard_D2s_v5"

  os_managed_disk_id = azurerm_managed_disk.shared["restored"].id

  # Destroying or replacing this VM now deletes its OS disk, unless
  # the provider's features.virtual_machine.delete_os_disk_on_deletion is false.
  os_disk {
    caching = "ReadWrite"
  }
}

# Once this is applied everywhere, delete this block and the import blocks.
removed {
  from = azurerm_virtual_machine.restored

  lifecycle {
    destroy = false
  }
}

import {
  to = azurerm_linux_virtual_machine.restored
  id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachines/restored"
}

module "jump" {
  source   = "./jump"
  for_each = { east = 4, west = 5 }
  name     = "jump-${each.key}"
  group    = azurerm_resource_group.main.name
  nic      = azurerm_network_interface.legacy[each.value].id
  key      = local.key
}

data "azurerm_client_config" "current" {}

import {
  to = module.jump["east"].azurerm_linux_virtual_machine.this
  id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/jump-east"
}

import {
  to = module.jump["west"].azurerm_linux_virtual_machine.this
  id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/jump-west"
}

output "legacy_vms" {
  value = {
    ids   = azurerm_linux_virtual_machine.web[*].id
    sizes = azurerm_linux_virtual_machine.web.*.size
    disks = azurerm_linux_virtual_machine.web.*.os_disk.0.name
    desk  = azurerm_windows_virtual_machine.desk["front"].os_disk[0].name
    jump  = module.jump["east"].id
  }
}
