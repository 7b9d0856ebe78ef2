single/disk/create_option:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -25,1 +25,1 @@
    -  create_option        = "Empty"
    +  create_option        = "Copy"
    @@ -26,0 +27,1 @@
    +  source_resource_id   = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/snapshots/nightly"
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [create_option, source_resource_id]}
    azurerm_resource_group.main: no-op

single/disk/disk_size_gb-grown:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,1 +26,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/hyper_v_generation:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,0 +27,1 @@
    +  hyper_v_generation   = "V2"
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [hyper_v_generation]}
    azurerm_resource_group.main: no-op

single/disk/name:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -21,1 +21,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-logs"
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

single/disk/network_access_policy:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -21,6 +21,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                  = "disk-data"
    +  resource_group_name   = azurerm_resource_group.main.name
    +  location              = azurerm_resource_group.main.location
    +  storage_account_type  = "Standard_LRS"
    +  create_option         = "Empty"
    +  disk_size_gb          = 64
    +  network_access_policy = "DenyAll"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/os_type:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,0 +27,1 @@
    +  os_type              = "Linux"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/performance_plus_enabled:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -26,1 +26,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 1024
  edit: |
    @@ -21,6 +21,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 1024
    +  name                     = "disk-data"
    +  resource_group_name      = azurerm_resource_group.main.name
    +  location                 = azurerm_resource_group.main.location
    +  storage_account_type     = "Standard_LRS"
    +  create_option            = "Empty"
    +  disk_size_gb             = 1024
    +  performance_plus_enabled = true
  expect:
    azurerm_managed_disk.app: {action: replace, replacePaths: [performance_plus_enabled]}
    azurerm_resource_group.main: no-op

single/disk/public_network_access_enabled:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -21,6 +21,7 @@
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +  name                          = "disk-data"
    +  resource_group_name           = azurerm_resource_group.main.name
    +  location                      = azurerm_resource_group.main.location
    +  storage_account_type          = "Standard_LRS"
    +  create_option                 = "Empty"
    +  disk_size_gb                  = 64
    +  public_network_access_enabled = false
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/storage_account_type:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -24,1 +24,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/tags:
  provider: 4.74.0
  base: disk
  edit: |
    @@ -26,0 +27,1 @@
    +  tags                 = { environment = "prod" }
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op

single/disk/tier:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -24,1 +24,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -26,0 +27,1 @@
    +  tier                 = "P10"
  edit: |
    @@ -27,1 +27,1 @@
    -  tier                 = "P10"
    +  tier                 = "P30"
  expect:
    azurerm_managed_disk.app: update
    azurerm_resource_group.main: no-op
