single/vmss-extension/auto_upgrade_minor_version-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  auto_upgrade_minor_version   = false
    +}
  edit: |
    @@ -68,1 +67,0 @@
    -  auto_upgrade_minor_version   = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/auto_upgrade_minor_version-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,1 @@
    +  auto_upgrade_minor_version   = false
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/automatic_upgrade_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  automatic_upgrade_enabled    = true
    +}
  edit: |
    @@ -68,1 +67,0 @@
    -  automatic_upgrade_enabled    = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/automatic_upgrade_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,1 @@
    +  automatic_upgrade_enabled    = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/failure_suppression_enabled-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  failure_suppression_enabled  = true
    +}
  edit: |
    @@ -68,1 +67,0 @@
    -  failure_suppression_enabled  = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/failure_suppression_enabled-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,1 @@
    +  failure_suppression_enabled  = true
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/force_update_tag-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  force_update_tag             = "one"
    +}
  edit: |
    @@ -68,1 +68,1 @@
    -  force_update_tag             = "one"
    +  force_update_tag             = "two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/force_update_tag-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  force_update_tag             = "one"
    +}
  edit: |
    @@ -68,1 +67,0 @@
    -  force_update_tag             = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/force_update_tag-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,1 @@
    +  force_update_tag             = "one"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -63,1 +63,1 @@
    -  name                         = "script"
    +  name                         = "other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: {action: replace, replacePaths: [name]}

single/vmss-extension/protected_settings-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  protected_settings           = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -68,1 +68,1 @@
    -  protected_settings           = jsonencode({ commandToExecute = "one" })
    +  protected_settings           = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/protected_settings-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  protected_settings           = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -68,1 +67,0 @@
    -  protected_settings           = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/protected_settings-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,1 @@
    +  protected_settings           = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/protected_settings_from_key_vault-added:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,5 @@
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/protected_settings_from_key_vault-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,13 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
    +}
  edit: |
    @@ -68,5 +67,0 @@
    -
    -  protected_settings_from_key_vault {
    -    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/protected_settings_from_key_vault.secret_url-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,13 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
    +}
  edit: |
    @@ -70,1 +70,1 @@
    -    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    secret_url      = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/protected_settings_from_key_vault.source_vault_id-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,13 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
    +}
  edit: |
    @@ -71,1 +71,1 @@
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/provision_after_extensions-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  provision_after_extensions   = ["one"]
    +}
  edit: |
    @@ -68,1 +68,1 @@
    -  provision_after_extensions   = ["one"]
    +  provision_after_extensions   = ["two"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/provision_after_extensions-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  provision_after_extensions   = ["one"]
    +}
  edit: |
    @@ -68,1 +67,0 @@
    -  provision_after_extensions   = ["one"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/provision_after_extensions-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,1 @@
    +  provision_after_extensions   = ["one"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/publisher-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -65,1 +65,1 @@
    -  publisher                    = "Microsoft.Azure.Extensions"
    +  publisher                    = "Other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: {action: replace, replacePaths: [publisher]}

single/vmss-extension/settings-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  settings                     = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -68,1 +68,1 @@
    -  settings                     = jsonencode({ commandToExecute = "one" })
    +  settings                     = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/settings-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  settings                     = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -68,1 +67,0 @@
    -  settings                     = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/settings-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,0 +68,1 @@
    +  settings                     = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/settings-spelling-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,9 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +  settings                     = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -68,1 +68,1 @@
    -  settings                     = jsonencode({ commandToExecute = "one" })
    +  settings                     = "{ \"commandToExecute\": \"one\" }"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: no-op

single/vmss-extension/type-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -66,1 +66,1 @@
    -  type                         = "CustomScript"
    +  type                         = "Other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: {action: replace, replacePaths: [type]}

single/vmss-extension/type_handler_version-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -60,0 +61,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -67,1 +67,1 @@
    -  type_handler_version         = "2.0"
    +  type_handler_version         = "2.1"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: update

single/vmss-extension/virtual_machine_scale_set_id-changed:
  provider: 4.74.0
  base: flags
  setup: |
    @@ -25,10 +24,0 @@
    -provider "azurerm" {
    -  alias = "calm"
    -
    -  features {
    -    virtual_machine_scale_set {
    -      roll_instances_when_required = false
    -    }
    -  }
    -}
    -
    @@ -36,2 +25,0 @@
    -  provider = azurerm.calm
    -
    @@ -109,0 +98,8 @@
    +
    +resource "azurerm_virtual_machine_scale_set_extension" "script" {
    +  name                         = "script"
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  publisher                    = "Microsoft.Azure.Extensions"
    +  type                         = "CustomScript"
    +  type_handler_version         = "2.0"
    +}
  edit: |
    @@ -101,1 +101,1 @@
    -  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.app.id
    +  virtual_machine_scale_set_id = azurerm_linux_virtual_machine_scale_set.other.id
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_linux_virtual_machine_scale_set.other: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set_extension.script: {action: replace, replacePaths: [virtual_machine_scale_set_id]}
