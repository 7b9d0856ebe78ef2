single/legacy-vmss/extension-added:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -69,0 +70,8 @@
    +
    +  extension {
    +    name                 = "setup"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.1"
    +    settings             = jsonencode({ commandToExecute = "echo one" })
    +  }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/location-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "northeurope"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}

single/legacy-vmss/name-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "renamed"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [name]}

single/legacy-vmss/os_profile.admin_username:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -52,1 +52,1 @@
    -    admin_username       = "azureuser"
    +    admin_username       = "ops"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/priority:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,0 +30,2 @@
    +  priority            = "Low"
    +  eviction_policy     = "Deallocate"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [eviction_policy, priority]}

single/legacy-vmss/proximity_placement_group_id:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -26,4 +26,5 @@
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  upgrade_policy_mode = "Manual"
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  upgrade_policy_mode          = "Manual"
    +  proximity_placement_group_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/proximityPlacementGroups/ppg"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}

single/legacy-vmss/resource_group_name-changed:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -27,1 +27,1 @@
    -  resource_group_name = azurerm_resource_group.main.name
    +  resource_group_name = "${azurerm_resource_group.main.name}-new"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}

single/legacy-vmss/storage_profile_image_reference.sku:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -40,1 +40,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

single/legacy-vmss/storage_profile_os_disk.managed_disk_type:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -47,1 +47,1 @@
    -    managed_disk_type = "Standard_LRS"
    +    managed_disk_type = "Premium_LRS"
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: no-op

single/legacy-vmss/tags:
  provider: 4.74.0
  base: legacy-vmss
  edit: |
    @@ -29,0 +30,1 @@
    +  tags                = { environment = "prod" }
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update
