harmless/vintage/image-version:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -22,0 +23,1 @@
    +version = "7.9.1"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: no-op
    azurerm_virtual_machine.vm[1]: no-op

harmless/vintage/key:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -89,1 +89,1 @@
    -key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +key_data = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1y"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: no-op
    azurerm_virtual_machine.vm[1]: no-op

harmless/vintage/modern-syntax:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -55,2 +55,2 @@
    -availability_set_id = "${azurerm_availability_set.as.id}"
    -network_interface_ids = ["${element(azurerm_network_interface.nic.*.id, count.index)}"]
    +availability_set_id = azurerm_availability_set.as.id
    +network_interface_ids = [azurerm_network_interface.nic[count.index].id]
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: no-op
    azurerm_virtual_machine.vm[1]: no-op

harmless/vintage/script:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -82,1 +82,1 @@
    -yum install -y rabbitmq-server
    +yum install -y rabbitmq-server jq
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: no-op
    azurerm_virtual_machine.vm[1]: no-op
