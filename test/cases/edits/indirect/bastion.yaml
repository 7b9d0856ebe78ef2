indirect/bastion/address-renamed:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -53,1 +53,1 @@
    -  name                = "jump-ip"
    +  name                = "pip-jump"
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: update
    azurerm_public_ip.jump: {action: replace, replacePaths: [name]}
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

indirect/bastion/admin-added:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -17,1 +17,1 @@
    -  users  = { alice = "ops", bob = "dev" }
    +  users  = { alice = "ops", bob = "ops" }
  expect:
    azurerm_linux_virtual_machine.jump: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: {action: replace, replacePaths: [virtual_machine_id]}
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

indirect/bastion/extension-forgotten:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -104,6 +104,5 @@
    -resource "azurerm_virtual_machine_extension" "login" {
    -  name                 = "AADSSHLogin"
    -  virtual_machine_id   = azurerm_linux_virtual_machine.jump.id
    -  publisher            = "Microsoft.Azure.ActiveDirectory"
    -  type                 = "AADSSHLoginForLinux"
    -  type_handler_version = "1.0"
    +removed {
    +  from = azurerm_virtual_machine_extension.login
    +  lifecycle {
    +    destroy = false
    +  }
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: forget
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

indirect/bastion/generation:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -30,1 +30,1 @@
    -  keepers = { generation = 1 }
    +  keepers = { generation = 2 }
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: update
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: {action: replace, replacePaths: [keepers]}
    terraform_data.rebuild: no-op

indirect/bastion/identity-renamed:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -38,1 +38,1 @@
    -  name                = "jump-identity"
    +  name                = "id-jump"
  expect:
    azurerm_linux_virtual_machine.jump: update
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: {action: replace, replacePaths: [name]}
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

indirect/bastion/init-waits-for-identity:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -38,0 +39,1 @@
    +  tags                = { use = "ssh" }
    @@ -44,1 +45,2 @@
    -  gzip = false
    +  gzip       = false
    +  depends_on = [azurerm_user_assigned_identity.jump]
  expect:
    azurerm_linux_virtual_machine.jump: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: update
    azurerm_virtual_machine_extension.login: {action: replace, replacePaths: [virtual_machine_id]}
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

indirect/bastion/nic-renamed:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -61,1 +61,1 @@
    -  name                = "jump-nic"
    +  name                = "nic-jump"
  expect:
    azurerm_linux_virtual_machine.jump: {action: update, disruption: deallocate}
    azurerm_network_interface.jump: {action: replace, replacePaths: [name]}
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

indirect/bastion/part-filename:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -46,1 +46,1 @@
    -    filename     = "users.yaml"
    +    filename     = "10-users.yaml"
  expect:
    azurerm_linux_virtual_machine.jump: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: {action: replace, replacePaths: [virtual_machine_id]}
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

indirect/bastion/quarter:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -34,1 +34,1 @@
    -  input = "2026-Q3"
    +  input = "2026-Q4"
  expect:
    azurerm_linux_virtual_machine.jump: replace
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: {action: replace, replacePaths: [virtual_machine_id]}
    random_string.suffix: no-op
    terraform_data.rebuild: update

indirect/bastion/size-and-caching:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -76,1 +76,1 @@
    -  size                  = "Standard_B1ms"
    +  size                  = "Standard_B2ms"
    @@ -89,1 +89,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
  expect:
    azurerm_linux_virtual_machine.jump: {action: update, disruption: deallocate}
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op
