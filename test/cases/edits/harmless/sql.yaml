harmless/sql/default-written:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,1 +24,1 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql01 = { zone = "1", disks = [{ label = "data", gb = 512, sku = "Premium_LRS" }, { label = "log", gb = 128, cache = "None" }] }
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
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op

harmless/sql/format-to-template:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -47,1 +47,1 @@
    -  name                = format("%s-nic", each.key)
    +  name                = "${each.key}-nic"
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
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op

harmless/sql/zone-as-number:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,1 +24,1 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql01 = { zone = 1, disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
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
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op
