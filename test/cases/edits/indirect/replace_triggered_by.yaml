indirect/replace_triggered_by/other-attribute:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                  = "nic-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  ip_forwarding_enabled = false
    @@ -60,0 +62,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_network_interface.main.id]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  ip_forwarding_enabled = false
    +  ip_forwarding_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/replace_triggered_by/rule-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "revision" {
    +  input = 1
    +}
    +
  edit: |
    @@ -63,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.revision]
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    terraform_data.revision: no-op

indirect/replace_triggered_by/updated-resource:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -26,3 +26,4 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                  = "nic-app"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  ip_forwarding_enabled = false
    @@ -56,0 +58,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_network_interface.main]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  ip_forwarding_enabled = false
    +  ip_forwarding_enabled = true
  expect:
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: replace

indirect/replace_triggered_by/watched-attribute:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -59,0 +69,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [azurerm_managed_disk.data.disk_size_gb]
    +  }
  edit: |
    @@ -31,1 +31,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_managed_disk.data: update
    azurerm_resource_group.main: no-op
