indirect/vintage/hostname:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -17,1 +17,1 @@
    -variable "hostname" { default = "broker" }
    +variable "hostname" { default = "mq" }
  expect:
    azurerm_availability_set.as: {action: replace, replacePaths: [name]}
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: {action: replace, replacePaths: [availability_set_id, name]}
    azurerm_virtual_machine.vm[1]: {action: replace, replacePaths: [availability_set_id, name]}

indirect/vintage/image-sku:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -22,1 +22,1 @@
    -sku = "7_9"
    +sku = "8_5"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: {action: replace, replacePaths: [storage_image_reference]}
    azurerm_virtual_machine.vm[1]: {action: replace, replacePaths: [storage_image_reference]}

indirect/vintage/nic-names:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -40,1 +40,1 @@
    -name = "nic${count.index}"
    +name = "nic-${count.index}"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.nic[1]: {action: replace, replacePaths: [name]}
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: update
    azurerm_virtual_machine.vm[1]: update

indirect/vintage/numbering:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -52,1 +52,1 @@
    -name = "${var.hostname}${count.index + 1}"
    +name = "${var.hostname}${count.index}"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: {action: replace, replacePaths: [name]}
    azurerm_virtual_machine.vm[1]: {action: replace, replacePaths: [name]}

indirect/vintage/one-node:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -16,1 +16,1 @@
    -variable "nodes" { default = 2 }
    +variable "nodes" { default = "1" }
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: delete
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: no-op
    azurerm_virtual_machine.vm[1]: delete

indirect/vintage/script-and-size:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -57,1 +57,1 @@
    -vm_size = "Standard_DS2_v2"
    +vm_size = "Standard_DS4_v2"
    @@ -82,1 +82,1 @@
    -yum install -y rabbitmq-server
    +yum install -y kafka
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: update
    azurerm_virtual_machine.vm[1]: update

indirect/vintage/three-nodes:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -16,1 +16,1 @@
    -variable "nodes" { default = 2 }
    +variable "nodes" { default = 3 }
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_network_interface.nic[2]: create
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: no-op
    azurerm_virtual_machine.vm[1]: no-op
    azurerm_virtual_machine.vm[2]: create
