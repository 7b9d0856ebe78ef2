single/identity/location-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_user_assigned_identity" "main" {
    +  name                = "identity"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -59,0 +66,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = [azurerm_user_assigned_identity.main.id]
    +  }
  edit: |
    @@ -28,1 +28,1 @@
    -  location            = azurerm_resource_group.main.location
    +  location            = "northeurope"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    azurerm_user_assigned_identity.main: {action: replace, replacePaths: [location]}

single/identity/name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_user_assigned_identity" "main" {
    +  name                = "identity"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -59,0 +66,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = [azurerm_user_assigned_identity.main.id]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "identity"
    +  name                = "renamed"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    azurerm_user_assigned_identity.main: {action: replace, replacePaths: [name]}

single/identity/tags-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_user_assigned_identity" "main" {
    +  name                = "identity"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +}
    +
    @@ -59,0 +67,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = [azurerm_user_assigned_identity.main.id]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_user_assigned_identity.main: update

single/identity/tags-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_user_assigned_identity" "main" {
    +  name                = "identity"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +}
    +
    @@ -59,0 +67,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = [azurerm_user_assigned_identity.main.id]
    +  }
  edit: |
    @@ -29,1 +28,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_user_assigned_identity.main: update

single/identity/tags-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_user_assigned_identity" "main" {
    +  name                = "identity"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -59,0 +66,5 @@
    +
    +  identity {
    +    type         = "UserAssigned"
    +    identity_ids = [azurerm_user_assigned_identity.main.id]
    +  }
  edit: |
    @@ -28,0 +29,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_user_assigned_identity.main: update
