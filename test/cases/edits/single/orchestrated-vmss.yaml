single/orchestrated-vmss/data_disk-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,7 @@
    +
    +  data_disk {
    +    lun                  = 0
    +    caching              = "ReadWrite"
    +    disk_size_gb         = 64
    +    storage_account_type = "Standard_LRS"
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/encryption_at_host_enabled:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -31,0 +32,1 @@
    +  encryption_at_host_enabled  = true
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/identity-added:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -66,0 +67,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app"]
    +  }
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_disk.disk_size_gb-grown:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -47,0 +48,1 @@
    +    disk_size_gb         = 128
  edit: |
    @@ -48,1 +48,1 @@
    -    disk_size_gb         = 128
    +    disk_size_gb         = 256
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.admin_ssh_key.public_key:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYmV4YW1wbGUtYmV4YW1wbGUtYmV4YW1w"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/os_profile.linux_configuration.computer_name_prefix:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -36,1 +36,1 @@
    -      computer_name_prefix = "app"
    +      computer_name_prefix = "web"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [os_profile.linux_configuration.computer_name_prefix]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/platform_fault_domain_count:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -29,1 +29,1 @@
    -  platform_fault_domain_count = 1
    +  platform_fault_domain_count = 2
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/source_image_reference.sku:
  provider: 4.74.0
  base: orchestrated-vmss
  edit: |
    @@ -53,1 +53,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/upgrade_mode-manual-to-automatic:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  upgrade_mode                = "Manual"
  edit: |
    @@ -32,1 +32,1 @@
    -  upgrade_mode                = "Manual"
    +  upgrade_mode                = "Automatic"
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode]}
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/user_data_base64:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  user_data_base64            = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
  edit: |
    @@ -32,1 +32,1 @@
    -  user_data_base64            = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW25naW54XQo="
    +  user_data_base64            = "I2Nsb3VkLWNvbmZpZwpwYWNrYWdlczogW2NhZGR5XQo="
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/orchestrated-vmss/zones-removed:
  provider: 4.74.0
  base: orchestrated-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones                       = ["1", "2"]
  edit: |
    @@ -32,1 +32,1 @@
    -  zones                       = ["1", "2"]
    +  zones                       = ["1"]
  expect:
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
