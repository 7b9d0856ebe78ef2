fails/create_before_destroy/inherited:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.watch]
    +  }
    +}
    +
    +resource "terraform_data" "watch" {
    +  input = "x"
    +}
    +
    @@ -43,0 +58,1 @@
    +  depends_on            = [azurerm_application_security_group.main]
    @@ -60,0 +76,4 @@
    +
    +  lifecycle {
    +    create_before_destroy = true
    +  }
  edit: |
    @@ -36,1 +36,1 @@
    -  input = "x"
    +  input = "z"
  expect:
    azurerm_application_security_group.main: {action: replace, fails: apply}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

fails/create_before_destroy/new-name:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    create_before_destroy = true
    +  }
  edit: |
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-app2"
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [name, source_image_reference.sku]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

fails/create_before_destroy/same-name:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    create_before_destroy = true
    +  }
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku], fails: apply}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

fails/create_before_destroy/scale-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -59,0 +60,4 @@
    +
    +  lifecycle {
    +    create_before_destroy = true
    +  }
  edit: |
    @@ -30,0 +31,1 @@
    +  upgrade_mode        = "Automatic"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [upgrade_mode], fails: apply}
    azurerm_resource_group.main: no-op
