single/bastion/extension-version:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -109,1 +109,1 @@
    -  type_handler_version = "1.0"
    +  type_handler_version = "1.1"
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: update
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

single/bastion/key-comment:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -86,1 +86,1 @@
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w ops@example.com"
  expect:
    azurerm_linux_virtual_machine.jump: {action: replace, replacePaths: [admin_ssh_key]}
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: {action: replace, replacePaths: [virtual_machine_id]}
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

single/bastion/size:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -76,1 +76,1 @@
    -  size                  = "Standard_B1ms"
    +  size                  = "Standard_B2ms"
  expect:
    azurerm_linux_virtual_machine.jump: {action: update, disruption: restart}
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

single/bastion/system-identity:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -81,1 +81,1 @@
    -    type         = "UserAssigned"
    +    type         = "SystemAssigned, UserAssigned"
  expect:
    azurerm_linux_virtual_machine.jump: update
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

single/bastion/trusted-launch:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -76,0 +77,2 @@
    +  secure_boot_enabled   = true
    +  vtpm_enabled          = true
  expect:
    azurerm_linux_virtual_machine.jump: {action: replace, replacePaths: [secure_boot_enabled, vtpm_enabled]}
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: {action: replace, replacePaths: [virtual_machine_id]}
    random_string.suffix: no-op
    terraform_data.rebuild: no-op
