resource "azurerm_virtual_machine_scale_set" "api" {
  name                 = "api"
  location             = "westeurope"
  resource_group_name  = azurerm_resource_group.main.name
  upgrade_policy_mode  = "Manual"
  automatic_os_upgrade = false

  sku {
    name     = "Standard_D2s_v5"
    tier     = "Standard"
    capacity = 2
  }

  storage_profile_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  storage_profile_os_disk {
    name              = ""
    caching           = "ReadWrite"
    create_option     = "FromImage"
    managed_disk_type = "Standard_LRS"
  }

  storage_profile_data_disk {
    lun           = 0
    caching       = "ReadWrite"
    create_option = "Empty"
    disk_size_gb  = 10
  }

  os_profile {
    computer_name_prefix = "api"
    admin_username       = "ops"
    admin_password       = local.password
    custom_data          = "#cloud-config"
  }

  os_profile_linux_config {
    ssh_keys {
      path     = "/home/ops/.ssh/authorized_keys"
      key_data = local.key
    }
  }

  network_profile {
    name                   = "main"
    primary                = true
    accelerated_networking = true

    dns_settings {
      dns_servers = ["10.0.0.4"]
    }

    ip_configuration {
      name      = "main"
      primary   = true
      subnet_id = local.subnet

      public_ip_address_configuration {
        name              = "public"
        domain_name_label = "api"
        idle_timeout      = 4
      }
    }
  }

  extension {
    name                 = "script"
    publisher            = "Microsoft.Azure.Extensions"
    type                 = "CustomScript"
    type_handler_version = "2.1"
    protected_settings   = jsonencode({ commandToExecute = "true" })
  }

  lifecycle {
    ignore_changes = [sku[0].capacity]
  }
}

resource "azurerm_virtual_machine_scale_set" "batch" {
  name                 = "batch"
  location             = "westeurope"
  resource_group_name  = azurerm_resource_group.main.name
  upgrade_policy_mode  = "Rolling"
  automatic_os_upgrade = true
  health_probe_id      = "${local.network}/loadBalancers/main/probes/http"

  rolling_upgrade_policy {
    max_batch_instance_percent = 50
  }

  sku {
    name     = "Standard_D2s_v5"
    capacity = 1
  }

  storage_profile_image_reference {
    publisher = "MicrosoftWindowsServer"
    offer     = "WindowsServer"
    sku       = "2022-datacenter"
    version   = "latest"
  }

  storage_profile_os_disk {
    caching           = "ReadWrite"
    create_option     = "FromImage"
    managed_disk_type = "Standard_LRS"
  }

  os_profile {
    computer_name_prefix = "batch"
    admin_username       = "ops"
    admin_password       = local.password
  }

  os_profile_windows_config {
    provision_vm_agent = true
  }

  network_profile {
    name    = "main"
    primary = true

    ip_configuration {
      name      = "main"
      primary   = true
      subnet_id = local.subnet
    }
  }

  extension {
    name                 = "script"
    publisher            = "Microsoft.Compute"
    type                 = "CustomScriptExtension"
    type_handler_version = "1.10"
    settings             = jsonencode({ commandToExecute = "dir" })
  }
}

resource "azurerm_virtual_machine_scale_set" "kiosk" {
  name                = "kiosk"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
  upgrade_policy_mode = "Manual"

  sku {
    name     = "Standard_D2s_v5"
    capacity = 1
  }

  storage_profile_image_reference {
    id = "${local.group}/providers/Microsoft.Compute/images/kiosk"
  }

  storage_profile_os_disk {
    create_option     = "FromImage"
    managed_disk_type = "Standard_LRS"
  }

  os_profile {
    computer_name_prefix = "kiosk"
    admin_username       = "ops"
    admin_password       = local.password
  }

  os_profile_windows_config {
    enable_automatic_upgrades = false
  }

  dynamic "network_profile" {
    for_each = ["front", "back"]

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
}

output "legacy_sets" {
  value = [azurerm_virtual_machine_scale_set.api.sku[0].capacity, azurerm_virtual_machine_scale_set.batch.id]
}
