single/legacy-vm/additional_capabilities-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -66,0 +67,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/legacy-vm/additional_capabilities-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -67,4 +66,0 @@
    -
    -  additional_capabilities {
    -    ultra_ssd_enabled = true
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/legacy-vm/additional_capabilities.ultra_ssd_enabled-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,4 @@
    +
    +  additional_capabilities {
    +    ultra_ssd_enabled = true
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    ultra_ssd_enabled = true
    +    ultra_ssd_enabled = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [additional_capabilities.ultra_ssd_enabled]}

single/legacy-vm/availability_set_id:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/avail"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}

single/legacy-vm/availability_set_id-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  edit: |
    @@ -43,1 +43,1 @@
    -  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}

single/legacy-vm/availability_set_id-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  edit: |
    @@ -43,1 +42,0 @@
    -  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/availability_set_id-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  availability_set_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/availabilitySets/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}

single/legacy-vm/boot_diagnostics-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -66,0 +67,5 @@
    +
    +  boot_diagnostics {
    +    enabled     = true
    +    storage_uri = "https://one.blob.example.com/"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/boot_diagnostics-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,5 @@
    +
    +  boot_diagnostics {
    +    enabled     = true
    +    storage_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -67,5 +66,0 @@
    -
    -  boot_diagnostics {
    -    enabled     = true
    -    storage_uri = "https://one.blob.example.com/"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/boot_diagnostics.enabled-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,5 @@
    +
    +  boot_diagnostics {
    +    enabled     = true
    +    storage_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    enabled     = true
    +    enabled     = false
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/boot_diagnostics.storage_uri-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,5 @@
    +
    +  boot_diagnostics {
    +    enabled     = true
    +    storage_uri = "https://one.blob.example.com/"
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    storage_uri = "https://one.blob.example.com/"
    +    storage_uri = "https://two.blob.example.com/"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/delete_data_disks_on_termination-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                             = "vm-app"
    +  resource_group_name              = azurerm_resource_group.main.name
    +  location                         = azurerm_resource_group.main.location
    +  vm_size                          = "Standard_D2s_v5"
    +  network_interface_ids            = [azurerm_network_interface.main.id]
    +  delete_data_disks_on_termination = true
  edit: |
    @@ -38,6 +38,5 @@
    -  name                             = "vm-app"
    -  resource_group_name              = azurerm_resource_group.main.name
    -  location                         = azurerm_resource_group.main.location
    -  vm_size                          = "Standard_D2s_v5"
    -  network_interface_ids            = [azurerm_network_interface.main.id]
    -  delete_data_disks_on_termination = true
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  vm_size               = "Standard_D2s_v5"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/delete_data_disks_on_termination-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                             = "vm-app"
    +  resource_group_name              = azurerm_resource_group.main.name
    +  location                         = azurerm_resource_group.main.location
    +  vm_size                          = "Standard_D2s_v5"
    +  network_interface_ids            = [azurerm_network_interface.main.id]
    +  delete_data_disks_on_termination = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/delete_os_disk_on_termination:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  vm_size                       = "Standard_D2s_v5"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  delete_os_disk_on_termination = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/delete_os_disk_on_termination-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                          = "vm-app"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  vm_size                       = "Standard_D2s_v5"
    +  network_interface_ids         = [azurerm_network_interface.main.id]
    +  delete_os_disk_on_termination = true
  edit: |
    @@ -38,6 +38,5 @@
    -  name                          = "vm-app"
    -  resource_group_name           = azurerm_resource_group.main.name
    -  location                      = azurerm_resource_group.main.location
    -  vm_size                       = "Standard_D2s_v5"
    -  network_interface_ids         = [azurerm_network_interface.main.id]
    -  delete_os_disk_on_termination = true
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  vm_size               = "Standard_D2s_v5"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/identity-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -66,0 +67,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/identity-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
  edit: |
    @@ -67,4 +66,0 @@
    -
    -  identity {
    -    type = "SystemAssigned"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/identity.identity_ids-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one", "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/two"]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/identity.type-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.ManagedIdentity/userAssignedIdentities/one"]
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    type         = "UserAssigned"
    +    type         = "SystemAssigned, UserAssigned"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/license_type-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  license_type          = "Windows_Server"
  edit: |
    @@ -43,1 +43,1 @@
    -  license_type          = "Windows_Server"
    +  license_type          = "Windows_Client"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/license_type-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  license_type          = "Windows_Server"
  edit: |
    @@ -43,1 +42,0 @@
    -  license_type          = "Windows_Server"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/license_type-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  license_type          = "Windows_Server"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/location-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -40,1 +40,1 @@
    -  location              = azurerm_resource_group.main.location
    +  location              = "northeurope"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [location]}

single/legacy-vm/name:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-web"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [name]}

single/legacy-vm/name-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "renamed"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [name]}

single/legacy-vm/network_interface_ids-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -36,0 +37,12 @@
    +resource "azurerm_network_interface" "other" {
    +  name                = "nic-other"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  ip_configuration {
    +    name                          = "internal"
    +    subnet_id                     = var.subnet_id
    +    private_ip_address_allocation = "Dynamic"
    +  }
    +}
    +
  edit: |
    @@ -54,1 +54,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.other.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_network_interface.other: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile.admin_password:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -61,1 +61,1 @@
    -    admin_password = "Example-Passw0rd-1"
    +    admin_password = "Example-Passw0rd-2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile.admin_username:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -60,1 +60,1 @@
    -    admin_username = "azureuser"
    +    admin_username = "ops"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile]}

single/legacy-vm/os_profile.computer_name-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -59,1 +59,1 @@
    -    computer_name  = "app"
    +    computer_name  = "other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile]}

single/legacy-vm/os_profile.custom_data-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -61,0 +62,1 @@
    +    custom_data    = "one"
  edit: |
    @@ -62,1 +62,1 @@
    -    custom_data    = "one"
    +    custom_data    = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile.custom_data-encoded-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -61,0 +62,1 @@
    +    custom_data    = "one"
  edit: |
    @@ -62,1 +62,1 @@
    -    custom_data    = "one"
    +    custom_data    = base64encode("one")
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile.custom_data-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -61,0 +62,1 @@
    +    custom_data    = "one"
  edit: |
    @@ -62,1 +61,0 @@
    -    custom_data    = "one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile.custom_data-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -61,0 +62,1 @@
    +    custom_data    = "one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_linux_config.disable_password_authentication-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -65,1 +65,1 @@
    -    disable_password_authentication = false
    +    disable_password_authentication = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_linux_config.ssh_keys-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -65,0 +66,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_linux_config.ssh_keys-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -65,0 +66,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
  edit: |
    @@ -66,5 +65,0 @@
    -
    -    ssh_keys {
    -      path     = "/home/azureuser/.ssh/authorized_keys"
    -      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -    }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_linux_config.ssh_keys.key_data-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -65,0 +66,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
  edit: |
    @@ -69,1 +69,1 @@
    -      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1x"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_linux_config.ssh_keys.path-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -65,0 +66,5 @@
    +
    +    ssh_keys {
    +      path     = "/home/azureuser/.ssh/authorized_keys"
    +      key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    }
  edit: |
    @@ -68,1 +68,1 @@
    -      path     = "/home/azureuser/.ssh/authorized_keys"
    +      path     = "/home/ops/.ssh/authorized_keys"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_secrets-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -66,0 +67,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_secrets-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -67,8 +66,0 @@
    -
    -  os_profile_secrets {
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -
    -    vault_certificates {
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -    }
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_secrets.source_vault_id-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_secrets.vault_certificates.certificate_store-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,9 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_store = "My"
    +    }
    +  }
  edit: |
    @@ -72,2 +72,1 @@
    -      certificate_url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -      certificate_store = "My"
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_secrets.vault_certificates.certificate_store-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -72,1 +72,2 @@
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_url   = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_store = "My"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_secrets.vault_certificates.certificate_url-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  os_profile_secrets {
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +
    +    vault_certificates {
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_url = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_windows_config.additional_unattend_config-added:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,3 +64,1 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    +  os_profile_windows_config {}
  edit: |
    @@ -64,1 +64,8 @@
    -  os_profile_windows_config {}
    +  os_profile_windows_config {
    +    additional_unattend_config {
    +      component    = "Microsoft-Windows-Shell-Setup"
    +      content      = "<AutoLogon/>"
    +      pass         = "oobeSystem"
    +      setting_name = "AutoLogon"
    +    }
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.additional_unattend_config-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,7 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    additional_unattend_config {
    +      component    = "Microsoft-Windows-Shell-Setup"
    +      content      = "<AutoLogon/>"
    +      pass         = "oobeSystem"
    +      setting_name = "AutoLogon"
    +    }
  edit: |
    @@ -64,8 +64,1 @@
    -  os_profile_windows_config {
    -    additional_unattend_config {
    -      component    = "Microsoft-Windows-Shell-Setup"
    -      content      = "<AutoLogon/>"
    -      pass         = "oobeSystem"
    -      setting_name = "AutoLogon"
    -    }
    -  }
    +  os_profile_windows_config {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.additional_unattend_config.content-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,7 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    additional_unattend_config {
    +      component    = "Microsoft-Windows-Shell-Setup"
    +      content      = "<AutoLogon/>"
    +      pass         = "oobeSystem"
    +      setting_name = "AutoLogon"
    +    }
  edit: |
    @@ -67,1 +67,1 @@
    -      content      = "<AutoLogon/>"
    +      content      = "<AutoLogon></AutoLogon>"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.additional_unattend_config.setting_name-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,7 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    additional_unattend_config {
    +      component    = "Microsoft-Windows-Shell-Setup"
    +      content      = "<AutoLogon/>"
    +      pass         = "oobeSystem"
    +      setting_name = "AutoLogon"
    +    }
  edit: |
    @@ -69,1 +69,1 @@
    -      setting_name = "AutoLogon"
    +      setting_name = "FirstLogonCommands"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.enable_automatic_upgrades-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,2 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    enable_automatic_upgrades = true
  edit: |
    @@ -64,3 +64,1 @@
    -  os_profile_windows_config {
    -    enable_automatic_upgrades = true
    -  }
    +  os_profile_windows_config {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_windows_config.enable_automatic_upgrades-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,3 +64,1 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    +  os_profile_windows_config {}
  edit: |
    @@ -64,1 +64,3 @@
    -  os_profile_windows_config {}
    +  os_profile_windows_config {
    +    enable_automatic_upgrades = true
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_windows_config.provision_vm_agent-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,2 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    provision_vm_agent = true
  edit: |
    @@ -64,3 +64,1 @@
    -  os_profile_windows_config {
    -    provision_vm_agent = true
    -  }
    +  os_profile_windows_config {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_windows_config.provision_vm_agent-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,3 +64,1 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    +  os_profile_windows_config {}
  edit: |
    @@ -64,1 +64,3 @@
    -  os_profile_windows_config {}
    +  os_profile_windows_config {
    +    provision_vm_agent = true
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/os_profile_windows_config.timezone-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,2 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    timezone = "UTC"
  edit: |
    @@ -65,1 +65,1 @@
    -    timezone = "UTC"
    +    timezone = "GMT Standard Time"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile_windows_config]}

single/legacy-vm/os_profile_windows_config.timezone-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,2 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    timezone = "UTC"
  edit: |
    @@ -64,3 +64,1 @@
    -  os_profile_windows_config {
    -    timezone = "UTC"
    -  }
    +  os_profile_windows_config {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile_windows_config]}

single/legacy-vm/os_profile_windows_config.timezone-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,3 +64,1 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    +  os_profile_windows_config {}
  edit: |
    @@ -64,1 +64,3 @@
    -  os_profile_windows_config {}
    +  os_profile_windows_config {
    +    timezone = "UTC"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile_windows_config]}

single/legacy-vm/os_profile_windows_config.winrm-added:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,3 +64,1 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    -  }
    +  os_profile_windows_config {}
  edit: |
    @@ -64,1 +64,5 @@
    -  os_profile_windows_config {}
    +  os_profile_windows_config {
    +    winrm {
    +      protocol = "HTTP"
    +    }
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.winrm-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,4 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    winrm {
    +      protocol = "HTTP"
    +    }
  edit: |
    @@ -64,5 +64,1 @@
    -  os_profile_windows_config {
    -    winrm {
    -      protocol = "HTTP"
    -    }
    -  }
    +  os_profile_windows_config {}
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.winrm.certificate_url-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,5 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    winrm {
    +      protocol        = "HTTP"
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
  edit: |
    @@ -67,1 +67,1 @@
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      certificate_url = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.winrm.certificate_url-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,5 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    winrm {
    +      protocol        = "HTTP"
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    }
  edit: |
    @@ -66,2 +66,1 @@
    -      protocol        = "HTTP"
    -      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +      protocol = "HTTP"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.winrm.certificate_url-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,4 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    winrm {
    +      protocol = "HTTP"
    +    }
  edit: |
    @@ -66,1 +66,2 @@
    -      protocol = "HTTP"
    +      protocol        = "HTTP"
    +      certificate_url = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/os_profile_windows_config.winrm.protocol-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -64,2 +64,4 @@
    -  os_profile_linux_config {
    -    disable_password_authentication = false
    +  os_profile_windows_config {
    +    winrm {
    +      protocol = "HTTP"
    +    }
  edit: |
    @@ -66,1 +66,1 @@
    -      protocol = "HTTP"
    +      protocol = "HTTPS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/plan-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/plan-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -67,6 +66,0 @@
    -
    -  plan {
    -    name      = "one"
    -    product   = "one"
    -    publisher = "one"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/plan.name-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    name      = "one"
    +    name      = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/plan.product-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    product   = "one"
    +    product   = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/plan.publisher-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,6 @@
    +
    +  plan {
    +    name      = "one"
    +    product   = "one"
    +    publisher = "one"
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    publisher = "one"
    +    publisher = "two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/primary_network_interface_id-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  vm_size                      = "Standard_D2s_v5"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  primary_network_interface_id = azurerm_network_interface.main.id
  edit: |
    @@ -38,6 +38,5 @@
    -  name                         = "vm-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  vm_size                      = "Standard_D2s_v5"
    -  network_interface_ids        = [azurerm_network_interface.main.id]
    -  primary_network_interface_id = azurerm_network_interface.main.id
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  vm_size               = "Standard_D2s_v5"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/primary_network_interface_id-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  vm_size                      = "Standard_D2s_v5"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  primary_network_interface_id = azurerm_network_interface.main.id
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/proximity_placement_group_id:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  vm_size                      = "Standard_D2s_v5"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/ppg"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vm/proximity_placement_group_id-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  vm_size                      = "Standard_D2s_v5"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -43,1 +43,1 @@
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vm/proximity_placement_group_id-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  vm_size                      = "Standard_D2s_v5"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  edit: |
    @@ -38,6 +38,5 @@
    -  name                         = "vm-app"
    -  resource_group_name          = azurerm_resource_group.main.name
    -  location                     = azurerm_resource_group.main.location
    -  vm_size                      = "Standard_D2s_v5"
    -  network_interface_ids        = [azurerm_network_interface.main.id]
    -  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
    +  name                  = "vm-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  vm_size               = "Standard_D2s_v5"
    +  network_interface_ids = [azurerm_network_interface.main.id]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vm/proximity_placement_group_id-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -38,5 +38,6 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  vm_size               = "Standard_D2s_v5"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  vm_size                      = "Standard_D2s_v5"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/one"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vm/resource_group_name-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -39,1 +39,1 @@
    -  resource_group_name   = azurerm_resource_group.main.name
    +  resource_group_name   = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [resource_group_name]}

single/legacy-vm/storage_data_disk-added:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk-fewer-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,16 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
    +
    +  storage_data_disk {
    +    name              = "logs"
    +    lun               = 1
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -75,8 +74,0 @@
    -
    -  storage_data_disk {
    -    name              = "logs"
    -    lun               = 1
    -    create_option     = "Empty"
    -    disk_size_gb      = 64
    -    managed_disk_type = "Standard_LRS"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "vm-app-data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -67,8 +66,0 @@
    -
    -  storage_data_disk {
    -    name              = "vm-app-data"
    -    lun               = 0
    -    create_option     = "Empty"
    -    disk_size_gb      = 64
    -    managed_disk_type = "Standard_LRS"
    -  }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_data_disk.caching-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,9 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +    caching           = "ReadOnly"
    +  }
  edit: |
    @@ -74,1 +74,1 @@
    -    caching           = "ReadOnly"
    +    caching           = "ReadWrite"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.caching-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,9 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +    caching           = "ReadOnly"
    +  }
  edit: |
    @@ -74,1 +73,0 @@
    -    caching           = "ReadOnly"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_data_disk.caching-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -73,0 +74,1 @@
    +    caching           = "ReadOnly"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.create_option-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -71,1 +71,1 @@
    -    create_option     = "Empty"
    +    create_option     = "FromImage"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.disk_size_gb-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -72,1 +72,1 @@
    -    disk_size_gb      = 64
    +    disk_size_gb      = 128
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.lun-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -70,1 +70,1 @@
    -    lun               = 0
    +    lun               = 1
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.managed_disk_id-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -36,0 +37,18 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    +resource "azurerm_managed_disk" "other" {
    +  name                 = "disk-other"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -66,0 +85,8 @@
    +
    +  storage_data_disk {
    +    name            = azurerm_managed_disk.data.name
    +    managed_disk_id = azurerm_managed_disk.data.id
    +    create_option   = "Attach"
    +    lun             = 0
    +    disk_size_gb    = 64
    +  }
  edit: |
    @@ -87,2 +87,2 @@
    -    name            = azurerm_managed_disk.data.name
    -    managed_disk_id = azurerm_managed_disk.data.id
    +    name            = azurerm_managed_disk.other.name
    +    managed_disk_id = azurerm_managed_disk.other.id
  expect:
    azurerm_managed_disk.data: no-op
    azurerm_managed_disk.other: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.managed_disk_type-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    managed_disk_type = "Standard_LRS"
    +    managed_disk_type = "Premium_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.name-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -69,1 +69,1 @@
    -    name              = "data"
    +    name              = "other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.vhd_uri-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name          = "data"
    +    lun           = 0
    +    create_option = "Empty"
    +    disk_size_gb  = 64
    +    vhd_uri       = "https://one.blob.example.com/vhds/a.vhd"
    +  }
  edit: |
    @@ -73,1 +73,1 @@
    -    vhd_uri       = "https://one.blob.example.com/vhds/a.vhd"
    +    vhd_uri       = "https://one.blob.example.com/vhds/b.vhd"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,9 @@
    +
    +  storage_data_disk {
    +    name                      = "data"
    +    lun                       = 0
    +    create_option             = "Empty"
    +    disk_size_gb              = 64
    +    managed_disk_type         = "Standard_LRS"
    +    write_accelerator_enabled = true
    +  }
  edit: |
    @@ -69,6 +69,5 @@
    -    name                      = "data"
    -    lun                       = 0
    -    create_option             = "Empty"
    -    disk_size_gb              = 64
    -    managed_disk_type         = "Standard_LRS"
    -    write_accelerator_enabled = true
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_data_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -66,0 +67,8 @@
    +
    +  storage_data_disk {
    +    name              = "data"
    +    lun               = 0
    +    create_option     = "Empty"
    +    disk_size_gb      = 64
    +    managed_disk_type = "Standard_LRS"
    +  }
  edit: |
    @@ -69,5 +69,6 @@
    -    name              = "data"
    -    lun               = 0
    -    create_option     = "Empty"
    -    disk_size_gb      = 64
    -    managed_disk_type = "Standard_LRS"
    +    name                      = "data"
    +    lun                       = 0
    +    create_option             = "Empty"
    +    disk_size_gb              = 64
    +    managed_disk_type         = "Standard_LRS"
    +    write_accelerator_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_image_reference.offer-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -46,1 +46,1 @@
    -    offer     = "0001-com-ubuntu-server-jammy"
    +    offer     = "other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

single/legacy-vm/storage_image_reference.publisher-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -45,1 +45,1 @@
    -    publisher = "Canonical"
    +    publisher = "Other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

single/legacy-vm/storage_image_reference.sku:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

single/legacy-vm/storage_image_reference.sku-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -47,1 +47,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "other"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_image_reference]}

single/legacy-vm/storage_image_reference.version:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -48,1 +48,1 @@
    -    version   = "latest"
    +    version   = "22.04.202401010"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_image_reference.version-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -48,1 +48,1 @@
    -    version   = "latest"
    +    version   = "1.0.1"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_os_disk.caching-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -53,1 +53,1 @@
    -    caching           = "ReadWrite"
    +    caching           = "ReadOnly"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.create_option-case-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -54,1 +54,1 @@
    -    create_option     = "FromImage"
    +    create_option     = "fromimage"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_os_disk.disk_size_gb:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -55,0 +56,1 @@
    +    disk_size_gb      = 128
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.disk_size_gb-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -55,0 +56,1 @@
    +    disk_size_gb      = 64
  edit: |
    @@ -56,1 +56,1 @@
    -    disk_size_gb      = 64
    +    disk_size_gb      = 128
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.disk_size_gb-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -55,0 +56,1 @@
    +    disk_size_gb      = 64
  edit: |
    @@ -56,1 +55,0 @@
    -    disk_size_gb      = 64
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_os_disk.disk_size_gb-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -55,0 +56,1 @@
    +    disk_size_gb      = 64
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.image_uri-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -52,4 +52,6 @@
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name          = "vm-app-os"
    +    caching       = "ReadWrite"
    +    create_option = "FromImage"
    +    vhd_uri       = "https://one.blob.example.com/vhds/a.vhd"
    +    os_type       = "Linux"
    +    image_uri     = "https://one.blob.example.com/vhds/a.vhd"
  edit: |
    @@ -57,1 +57,1 @@
    -    image_uri     = "https://one.blob.example.com/vhds/a.vhd"
    +    image_uri     = "https://one.blob.example.com/vhds/b.vhd"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.image_uri-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -52,4 +52,6 @@
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name          = "vm-app-os"
    +    caching       = "ReadWrite"
    +    create_option = "FromImage"
    +    vhd_uri       = "https://one.blob.example.com/vhds/a.vhd"
    +    os_type       = "Linux"
    +    image_uri     = "https://one.blob.example.com/vhds/a.vhd"
  edit: |
    @@ -57,1 +56,0 @@
    -    image_uri     = "https://one.blob.example.com/vhds/a.vhd"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.image_uri-set:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -52,4 +52,5 @@
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name          = "vm-app-os"
    +    caching       = "ReadWrite"
    +    create_option = "FromImage"
    +    vhd_uri       = "https://one.blob.example.com/vhds/a.vhd"
    +    os_type       = "Linux"
  edit: |
    @@ -56,0 +57,1 @@
    +    image_uri     = "https://one.blob.example.com/vhds/a.vhd"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.managed_disk_id-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -54,1 +54,1 @@
    -    create_option     = "FromImage"
    +    create_option     = "Attach"
    @@ -55,0 +56,1 @@
    +    managed_disk_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/disks/one"
  edit: |
    @@ -56,1 +56,1 @@
    -    managed_disk_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/disks/one"
    +    managed_disk_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/disks/two"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_os_disk.managed_disk_id]}

single/legacy-vm/storage_os_disk.managed_disk_type:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -55,1 +55,1 @@
    -    managed_disk_type = "Standard_LRS"
    +    managed_disk_type = "Premium_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.managed_disk_type-removed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -52,4 +52,3 @@
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name          = "vm-app-os"
    +    caching       = "ReadWrite"
    +    create_option = "FromImage"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_os_disk.name:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -52,1 +52,1 @@
    -    name              = "vm-app-os"
    +    name              = "vm-app-system"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.os_type-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -55,0 +56,1 @@
    +    os_type           = "Linux"
  edit: |
    @@ -56,1 +55,0 @@
    -    os_type           = "Linux"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_os_disk.os_type-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -55,0 +56,1 @@
    +    os_type           = "Linux"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/storage_os_disk.vhd_uri-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -52,4 +52,4 @@
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name          = "vm-app-os"
    +    caching       = "ReadWrite"
    +    create_option = "FromImage"
    +    vhd_uri       = "https://one.blob.example.com/vhds/a.vhd"
  edit: |
    @@ -55,1 +55,1 @@
    -    vhd_uri       = "https://one.blob.example.com/vhds/a.vhd"
    +    vhd_uri       = "https://one.blob.example.com/vhds/b.vhd"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [storage_os_disk.vhd_uri]}

single/legacy-vm/storage_os_disk.write_accelerator_enabled-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -52,4 +52,5 @@
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name                      = "vm-app-os"
    +    caching                   = "ReadWrite"
    +    create_option             = "FromImage"
    +    managed_disk_type         = "Standard_LRS"
    +    write_accelerator_enabled = true
  edit: |
    @@ -52,5 +52,4 @@
    -    name                      = "vm-app-os"
    -    caching                   = "ReadWrite"
    -    create_option             = "FromImage"
    -    managed_disk_type         = "Standard_LRS"
    -    write_accelerator_enabled = true
    +    name              = "vm-app-os"
    +    caching           = "ReadWrite"
    +    create_option     = "FromImage"
    +    managed_disk_type = "Standard_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/storage_os_disk.write_accelerator_enabled-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -52,4 +52,5 @@
    -    name              = "vm-app-os"
    -    caching           = "ReadWrite"
    -    create_option     = "FromImage"
    -    managed_disk_type = "Standard_LRS"
    +    name                      = "vm-app-os"
    +    caching                   = "ReadWrite"
    +    create_option             = "FromImage"
    +    managed_disk_type         = "Standard_LRS"
    +    write_accelerator_enabled = true
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/tags:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  tags                  = { environment = "prod" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/tags-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  tags                  = { team = "web" }
  edit: |
    @@ -43,1 +43,1 @@
    -  tags                  = { team = "web" }
    +  tags                  = { team = "data" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/tags-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  tags                  = { team = "web" }
  edit: |
    @@ -43,1 +42,0 @@
    -  tags                  = { team = "web" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/tags-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  tags                  = { team = "web" }
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/vm_size:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -41,1 +41,1 @@
    -  vm_size               = "Standard_D2s_v5"
    +  vm_size               = "Standard_D4s_v5"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

single/legacy-vm/vm_size-case-changed:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -41,1 +41,1 @@
    -  vm_size               = "Standard_D2s_v5"
    +  vm_size               = "standard_d2s_v5"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: no-op

single/legacy-vm/zones-changed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  zones                 = ["1"]
  edit: |
    @@ -43,1 +43,1 @@
    -  zones                 = ["1"]
    +  zones                 = ["2"]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [zones]}

single/legacy-vm/zones-removed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -42,0 +43,1 @@
    +  zones                 = ["1"]
  edit: |
    @@ -43,1 +42,0 @@
    -  zones                 = ["1"]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [zones]}

single/legacy-vm/zones-set:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -42,0 +43,1 @@
    +  zones                 = ["1"]
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [zones]}
