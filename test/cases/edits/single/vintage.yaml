single/vintage/computer-name:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -79,1 +79,1 @@
    -computer_name = "node${count.index}"
    +computer_name = "host${count.index}"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: {action: replace, replacePaths: [os_profile]}
    azurerm_virtual_machine.vm[1]: {action: replace, replacePaths: [os_profile]}

single/vintage/data-disk:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -75,1 +75,1 @@
    -disk_size_gb = "100"
    +disk_size_gb = "200"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: update
    azurerm_virtual_machine.vm[1]: update

single/vintage/diagnostics:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -77,0 +78,4 @@
    +boot_diagnostics {
    +enabled = true
    +storage_uri = "https://diag.blob.example.com/"
    +}
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: update
    azurerm_virtual_machine.vm[1]: update

single/vintage/fault-domains:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -35,1 +35,1 @@
    -platform_fault_domain_count = "2"
    +platform_fault_domain_count = "3"
  expect:
    azurerm_availability_set.as: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: {action: replace, replacePaths: [availability_set_id]}
    azurerm_virtual_machine.vm[1]: {action: replace, replacePaths: [availability_set_id]}

single/vintage/keep-data-disks:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -59,1 +58,0 @@
    -delete_data_disks_on_termination = "true"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: update
    azurerm_virtual_machine.vm[1]: update

single/vintage/size:
  provider: 4.74.0
  base: vintage
  edit: |
    @@ -57,1 +57,1 @@
    -vm_size = "Standard_DS2_v2"
    +vm_size = "Standard_DS3_v2"
  expect:
    azurerm_availability_set.as: no-op
    azurerm_network_interface.nic[0]: no-op
    azurerm_network_interface.nic[1]: no-op
    azurerm_resource_group.rg: no-op
    azurerm_virtual_machine.vm[0]: update
    azurerm_virtual_machine.vm[1]: update
