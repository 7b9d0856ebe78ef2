single/linux-vmss/admin_password:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,6 +26,8 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                            = "vmss-app"
    +  resource_group_name             = azurerm_resource_group.main.name
    +  location                        = azurerm_resource_group.main.location
    +  sku                             = "Standard_D2s_v5"
    +  instances                       = 2
    +  admin_username                  = "azureuser"
    +  admin_password                  = "Example-Passw0rd-1"
    +  disable_password_authentication = false
  edit: |
    @@ -32,1 +32,1 @@
    -  admin_password                  = "Example-Passw0rd-1"
    +  admin_password                  = "Example-Passw0rd-2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [admin_password]}
    azurerm_resource_group.main: no-op

single/linux-vmss/automatic_instance_repair-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
  edit: |
    @@ -60,0 +61,5 @@
    +
    +  automatic_instance_repair {
    +    enabled      = true
    +    grace_period = "PT30M"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/boot_diagnostics-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,2 @@
    +
    +  boot_diagnostics {}
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/computer_name_prefix:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,6 +26,7 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +  name                 = "vmss-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  sku                  = "Standard_D2s_v5"
    +  instances            = 2
    +  admin_username       = "azureuser"
    +  computer_name_prefix = "web"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [computer_name_prefix]}
    azurerm_resource_group.main: no-op

single/linux-vmss/custom_data-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -32,1 +32,1 @@
    -  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  custom_data         = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/data_disk.disk_size_gb:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  edit: |
    @@ -64,1 +64,1 @@
    -    disk_size_gb         = 64
    +    disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "setup"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.1"
    +    settings             = jsonencode({ commandToExecute = "echo one" })
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/extension.settings:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,8 @@
    +
    +  extension {
    +    name                 = "setup"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.1"
    +    settings             = jsonencode({ commandToExecute = "echo one" })
    +  }
  edit: |
    @@ -66,1 +66,1 @@
    -    settings             = jsonencode({ commandToExecute = "echo one" })
    +    settings             = jsonencode({ commandToExecute = "echo two" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/instances:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 4
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/max_bid_price:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,3 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
    +  max_bid_price       = 0.2
  edit: |
    @@ -34,1 +34,1 @@
    -  max_bid_price       = 0.2
    +  max_bid_price       = 0.5
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/network_interface-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,11 @@
    +
    +  network_interface {
    +    name    = "backend"
    +    primary = false
    +
    +    ip_configuration {
    +      name      = "internal"
    +      primary   = true
    +      subnet_id = var.subnet_id
    +    }
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [network_interface.name]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.disk_encryption_set_id:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -39,2 +39,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/des"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.disk_encryption_set_id]}
    azurerm_resource_group.main: no-op

single/linux-vmss/os_disk.storage_account_type:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -    storage_account_type = "Standard_LRS"
    +    storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_disk.storage_account_type]}
    azurerm_resource_group.main: no-op

single/linux-vmss/overprovision:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  overprovision       = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/plan-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,6 @@
    +
    +  plan {
    +    name      = "gold"
    +    product   = "appliance"
    +    publisher = "contoso"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [plan, plan.name, plan.product, plan.publisher]}
    azurerm_resource_group.main: no-op

single/linux-vmss/priority:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,2 @@
    +  priority            = "Spot"
    +  eviction_policy     = "Deallocate"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy, priority]}
    azurerm_resource_group.main: no-op

single/linux-vmss/scale_in-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  scale_in {
    +    rule = "OldestVM"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/secure_boot_enabled:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  secure_boot_enabled = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [secure_boot_enabled]}
    azurerm_resource_group.main: no-op

single/linux-vmss/sku-with-no-instances:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -30,1 +30,1 @@
    -  instances           = 2
    +  instances           = 0
  edit: |
    @@ -29,1 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_id:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/app-1"
    @@ -43,7 +43,0 @@
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
  edit: |
    @@ -32,1 +32,1 @@
    -  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/app-1"
    +  source_image_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/images/app-2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/source_image_reference.offer:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -45,1 +45,1 @@
    -    offer     = "0001-com-ubuntu-server-jammy"
    +    offer     = "0001-com-ubuntu-server-focal"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [source_image_reference.offer]}
    azurerm_resource_group.main: no-op

single/linux-vmss/tags:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  tags                = { environment = "prod" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/termination_notification-added:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -59,0 +60,4 @@
    +
    +  termination_notification {
    +    enabled = true
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/upgrade_mode-automatic-to-rolling:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,2 @@
    +  upgrade_mode        = "Automatic"
    +  health_probe_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/loadBalancers/lb/probes/http"
    @@ -59,0 +62,7 @@
    +
    +  rolling_upgrade_policy {
    +    max_batch_instance_percent              = 20
    +    max_unhealthy_instance_percent          = 20
    +    max_unhealthy_upgraded_instance_percent = 20
    +    pause_time_between_batches              = "PT0S"
    +  }
  edit: |
    @@ -32,1 +32,1 @@
    -  upgrade_mode        = "Automatic"
    +  upgrade_mode        = "Rolling"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}
    azurerm_resource_group.main: no-op

single/linux-vmss/user_data-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  user_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -32,1 +32,1 @@
    -  user_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  user_data           = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

single/linux-vmss/zone_balance:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,0 +33,1 @@
    +  zone_balance        = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zone_balance]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1", "2"]
    +  zones               = ["1", "2", "3"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-all-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,1 +31,0 @@
    -  zones               = ["1", "2"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op

single/linux-vmss/zones-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = ["1", "2"]
    +  zones               = ["1"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
