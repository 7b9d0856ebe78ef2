indirect/sql/cache:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,1 +24,1 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "ReadWrite" }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: update
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: no-op
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op

indirect/sql/default-size:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -18,1 +18,1 @@
    -    size   = optional(string, "Standard_E4ds_v5")
    +    size   = optional(string, "Standard_E8ds_v5")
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
    azurerm_windows_virtual_machine.db["sql01"]: {action: update, disruption: restart}
    azurerm_windows_virtual_machine.db["sql02"]: {action: update, disruption: restart}

indirect/sql/disk-grown:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,1 +24,1 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql01 = { zone = "1", disks = [{ label = "data", gb = 768 }, { label = "log", gb = 128, cache = "None" }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: update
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

indirect/sql/disk-label:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,1 +24,1 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "logs", gb = 128, cache = "None" }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: delete
    azurerm_managed_disk.db["sql01-logs"]: create
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: delete
    azurerm_virtual_machine_data_disk_attachment.db["sql01-logs"]: create
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: no-op
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op

indirect/sql/disk-prepended:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -25,1 +25,1 @@
    -    sql02 = { zone = "2", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
    +    sql02 = { zone = "2", hybrid = true, disks = [{ label = "temp", gb = 32 }, { label = "data", gb = 1024 }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_managed_disk.db["sql02-temp"]: create
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: {action: replace, replacePaths: [lun]}
    azurerm_virtual_machine_data_disk_attachment.db["sql02-temp"]: create
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op

indirect/sql/grown-and-resized:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,2 +24,2 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    -    sql02 = { zone = "2", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
    +    sql01 = { zone = "1", disks = [{ label = "data", gb = 600 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql02 = { zone = "2", size = "Standard_E16ds_v5", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: update
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: no-op
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: {action: update, disruption: restart}

indirect/sql/hybrid:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,1 +24,1 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql01 = { zone = "1", hybrid = true, disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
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
    azurerm_windows_virtual_machine.db["sql02"]: no-op

indirect/sql/log-disk-type:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -24,1 +24,1 @@
    -    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, cache = "None" }] }
    +    sql01 = { zone = "1", disks = [{ label = "data", gb = 512 }, { label = "log", gb = 128, sku = "StandardSSD_LRS", cache = "None" }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: {action: update, disruption: deallocate}
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: no-op
    azurerm_windows_virtual_machine.db["sql01"]: {action: no-op, disruption: deallocate}
    azurerm_windows_virtual_machine.db["sql02"]: no-op

indirect/sql/luns:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -37,1 +37,1 @@
    -  disks  = merge([for host, server in var.servers : { for n, disk in server.disks : "${host}-${disk.label}" => merge(disk, { host = host, lun = n + 10 }) }]...)
    +  disks  = merge([for host, server in var.servers : { for n, disk in server.disks : "${host}-${disk.label}" => merge(disk, { host = host, lun = n }) }]...)
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: {action: replace, replacePaths: [lun]}
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: {action: replace, replacePaths: [lun]}
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: {action: replace, replacePaths: [lun]}
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op

indirect/sql/name-case:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -60,1 +60,1 @@
    -  name                  = upper(each.key)
    +  name                  = each.key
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
    azurerm_windows_virtual_machine.db["sql01"]: {action: replace, replacePaths: [name]}
    azurerm_windows_virtual_machine.db["sql02"]: {action: replace, replacePaths: [name]}

indirect/sql/one-size-other-series:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -25,1 +25,1 @@
    -    sql02 = { zone = "2", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
    +    sql02 = { zone = "2", size = "Standard_M8ms", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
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
    azurerm_windows_virtual_machine.db["sql02"]: {action: update, disruption: deallocate}

indirect/sql/password:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -32,1 +32,1 @@
    -  default   = "Correct-Horse-77"
    +  default   = "Correct-Horse-78"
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
    azurerm_windows_virtual_machine.db["sql01"]: {action: replace, replacePaths: [admin_password]}
    azurerm_windows_virtual_machine.db["sql02"]: {action: replace, replacePaths: [admin_password]}

indirect/sql/server-added-first:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -23,0 +24,1 @@
    +    sql00 = {}
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: no-op
    azurerm_network_interface.db["sql00"]: create
    azurerm_network_interface.db["sql01"]: update
    azurerm_network_interface.db["sql02"]: update
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: no-op
    azurerm_windows_virtual_machine.db["sql00"]: create
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: no-op

indirect/sql/server-removed:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -25,1 +24,0 @@
    -    sql02 = { zone = "2", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: delete
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: delete
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: delete
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: delete

indirect/sql/zone:
  provider: 4.74.0
  base: sql
  edit: |
    @@ -25,1 +25,1 @@
    -    sql02 = { zone = "2", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
    +    sql02 = { zone = "3", hybrid = true, disks = [{ label = "data", gb = 1024 }] }
  expect:
    azurerm_managed_disk.db["sql01-data"]: no-op
    azurerm_managed_disk.db["sql01-log"]: no-op
    azurerm_managed_disk.db["sql02-data"]: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.db["sql01"]: no-op
    azurerm_network_interface.db["sql02"]: no-op
    azurerm_resource_group.db: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-data"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql01-log"]: no-op
    azurerm_virtual_machine_data_disk_attachment.db["sql02-data"]: {action: replace, replacePaths: [managed_disk_id, virtual_machine_id]}
    azurerm_windows_virtual_machine.db["sql01"]: no-op
    azurerm_windows_virtual_machine.db["sql02"]: {action: replace, replacePaths: [zone]}
