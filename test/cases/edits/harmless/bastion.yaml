harmless/bastion/developer-added:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -17,1 +17,1 @@
    -  users  = { alice = "ops", bob = "dev" }
    +  users  = { alice = "ops", bob = "dev", carol = "dev" }
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

harmless/bastion/generation-as-string:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -30,1 +30,1 @@
    -  keepers = { generation = 1 }
    +  keepers = { generation = "1" }
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

harmless/bastion/image-ignored:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -94,1 +94,1 @@
    -    offer     = "debian-12"
    +    offer     = "debian-13"
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

harmless/bastion/nic-counted:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -60,0 +61,1 @@
    +  count               = 1
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump[0]: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

harmless/bastion/trigger-dropped:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -99,2 +99,1 @@
    -    replace_triggered_by = [terraform_data.rebuild]
    -    ignore_changes       = [source_image_reference]
    +    ignore_changes = [source_image_reference]
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op

harmless/bastion/yaml-key-order:
  provider: 4.74.0
  base: bastion
  edit: |
    @@ -48,1 +48,1 @@
    -    content      = yamlencode({ users = local.admins, package_upgrade = true })
    +    content      = yamlencode({ package_upgrade = true, users = local.admins })
  expect:
    azurerm_linux_virtual_machine.jump: no-op
    azurerm_network_interface.jump: no-op
    azurerm_public_ip.jump: no-op
    azurerm_resource_group.jump: no-op
    azurerm_user_assigned_identity.jump: no-op
    azurerm_virtual_machine_extension.login: no-op
    random_string.suffix: no-op
    terraform_data.rebuild: no-op
