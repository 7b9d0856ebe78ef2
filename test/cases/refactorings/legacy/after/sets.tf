resource "azurerm_linux_virtual_machine_scale_set" "api" {
  name                = "api"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
  upgrade_mode        = "Manual"

  sku       = "Standard_D2s_v5"
  instances = 2

  computer_name_prefix = "api"
  admin_username       = "ops"
  admin_password       = local.password
  custom_data          = base64encode("#cloud-config")

  disable_password_authentication = false

  source_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  data_disk {
    lun                  = 0
    caching              = "ReadWrite"
    create_option        = "Empty"
    disk_size_gb         = 10
    storage_account_type = "Standard_LRS"
  }

  admin_ssh_key {
    username   = "ops"
    public_key = local.key
  }

  network_interface {
    name                          = "main"
    primary                       = true
    enable_accelerated_networking = true

    dns_servers = ["10.0.0.4"]

    ip_configuration {
      name      = "main"
      primary   = true
      subnet_id = local.subnet

      public_ip_address {
        name                    = "public"
        domain_name_label       = "api"
        idle_timeout_in_minutes = 4
      }
    }
  }

  extension {
    name                       = "script"
    publisher                  = "Microsoft.Azure.Extensions"
    type                       = "CustomScript"
    type_handler_version       = "2.1"
    protected_settings         = jsonencode({ commandToExecute = "true" })
    auto_upgrade_minor_version = false
  }

  lifecycle {
    # Azure may not report all of these as written, and the import must change nothing.
    ignore_changes = [
      instances,
      admin_password,
      custom_data,
      provision_vm_agent,
      data_disk[0].storage_account_type,
      network_interface[0].ip_configuration[0].version,
      network_interface[0].ip_configuration[0].public_ip_address[0].version,
      extension,
      upgrade_mode,
      automatic_os_upgrade_policy,
    ]
  }
}

# Once this is applied everywhere, delete this block and the import blocks.
removed {
  from = azurerm_virtual_machine_scale_set.api

  lifecycle {
    destroy = false
  }
}

import {
  to = azurerm_linux_virtual_machine_scale_set.api
  id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachineScaleSets/api"
}

resource "azurerm_windows_virtual_machine_scale_set" "batch" {
  name                = "batch"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
  upgrade_mode        = "Rolling"
  health_probe_id     = "${local.network}/loadBalancers/main/probes/http"

  sku       = "Standard_D2s_v5"
  instances = 1

  computer_name_prefix = "batch"
  admin_username       = "ops"
  admin_password       = local.password

  provision_vm_agent       = true
  enable_automatic_updates = false

  automatic_os_upgrade_policy {
    enable_automatic_os_upgrade = true
    disable_automatic_rollback  = false
  }

  rolling_upgrade_policy {
    max_batch_instance_percent              = 50
    max_unhealthy_instance_percent          = 20
    max_unhealthy_upgraded_instance_percent = 20
    pause_time_between_batches              = "PT0S"
  }

  source_image_reference {
    publisher = "MicrosoftWindowsServer"
    offer     = "WindowsServer"
    sku       = "2022-datacenter"
    version   = "latest"
  }

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }

  network_interface {
    name    = "main"
    primary = true

    ip_configuration {
      name      = "main"
      primary   = true
      subnet_id = local.subnet
    }
  }

  extension {
    name                       = "script"
    publisher                  = "Microsoft.Compute"
    type                       = "CustomScriptExtension"
    type_handler_version       = "1.10"
    settings                   = jsonencode({ commandToExecute = "dir" })
    auto_upgrade_minor_version = false
  }

  lifecycle {
    # Azure may not report all of these as written, and the import must change nothing.
    ignore_changes = [
      admin_password,
      extension_operations_enabled,
      network_interface[0].ip_configuration[0].version,
      upgrade_mode,
    ]
  }
}

# Once this is applied everywhere, delete this block and the import blocks.
removed {
  from = azurerm_virtual_machine_scale_set.batch

  lifecycle {
    destroy = false
  }
}

import {
  to = azurerm_windows_virtual_machine_scale_set.batch
  id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachineScaleSets/batch"
}

resource "azurerm_windows_virtual_machine_scale_set" "kiosk" {
  name                = "kiosk"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
  upgrade_mode        = "Manual"

  sku       = "Standard_D2s_v5"
  instances = 1

  source_image_id = "${local.group}/providers/Microsoft.Compute/images/kiosk"

  computer_name_prefix = "kiosk"
  admin_username       = "ops"
  admin_password       = local.password

  enable_automatic_updates = false
  provision_vm_agent       = false

  os_disk {
    storage_account_type = "Standard_LRS"
    caching              = "ReadWrite"
  }

  dynamic "network_interface" {
    for_each = ["front", "back"]
    iterator = network_profile

    content {
      name    = network_profile.value
      primary = network_profile.key == 0

      ip_configuration {
        name      = "main"
        primary   = true
        subnet_id = local.subnet
      }
    }
  }

  lifecycle {
    # Azure may not report all of these as written, and the import must change nothing.
    ignore_changes = [
      admin_password,
      extension_operations_enabled,
      os_disk[0].caching,
      network_interface,
      upgrade_mode,
      automatic_os_upgrade_policy,
    ]
  }
}

# Once this is applied everywhere, delete this block and the import blocks.
removed {
  from = azurerm_virtual_machine_scale_set.kiosk

  lifecycle {
    destroy = false
  }
}

import {
  to = azurerm_windows_virtual_machine_scale_set.kiosk
  id = "/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${azurerm_resource_group.main.name}/providers/Microsoft.Compute/virtualMachineScaleSets/kiosk"
}

output "legacy_sets" {
  value = [azurerm_linux_virtual_machine_scale_set.api.instances, azurerm_windows_virtual_machine_scale_set.batch.id]
}
