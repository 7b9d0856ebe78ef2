single/sql/os-disk:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -72,1 +72,1 @@
    -    disk_size_gb         = 160
    +    disk_size_gb         = 256
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: no-op
    azurerm_windows_virtual_machine.db["sql01"]: {action: update, disruption: deallocate}
    azurerm_windows_virtual_machine.db["sql02"]: {action: update, disruption: deallocate}

single/sql/patching:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -66,0 +67,2 @@
    +  patch_mode            = "AutomaticByPlatform"
    +  patch_assessment_mode = "AutomaticByPlatform"
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: no-op
    azurerm_windows_virtual_machine.db["sql01"]: update
    azurerm_windows_virtual_machine.db["sql02"]: update

single/sql/timezone:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -66,0 +67,1 @@
    +  timezone              = "GMT Standard Time"
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: {action: replace, replacePaths: [virtual_machine_id]}
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: {action: replace, replacePaths: [virtual_machine_id]}
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: {action: replace, replacePaths: [virtual_machine_id]}
    azurerm_windows_virtual_machine.db["sql01"]: {action: replace, replacePaths: [timezone]}
    azurerm_windows_virtual_machine.db["sql02"]: {action: replace, replacePaths: [timezone]}
