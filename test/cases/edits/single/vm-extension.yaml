single/vm-extension/auto_upgrade_minor_version-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                       = "script"
    +  virtual_machine_id         = azurerm_linux_virtual_machine.app.id
    +  publisher                  = "Microsoft.Azure.Extensions"
    +  type                       = "CustomScript"
    +  type_handler_version       = "2.0"
    +  auto_upgrade_minor_version = true
    +}
  edit: |
    @@ -64,6 +64,5 @@
    -  name                       = "script"
    -  virtual_machine_id         = azurerm_linux_virtual_machine.app.id
    -  publisher                  = "Microsoft.Azure.Extensions"
    -  type                       = "CustomScript"
    -  type_handler_version       = "2.0"
    -  auto_upgrade_minor_version = true
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/auto_upgrade_minor_version-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -64,5 +64,6 @@
    -  name                 = "script"
    -  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    -  publisher            = "Microsoft.Azure.Extensions"
    -  type                 = "CustomScript"
    -  type_handler_version = "2.0"
    +  name                       = "script"
    +  virtual_machine_id         = azurerm_linux_virtual_machine.app.id
    +  publisher                  = "Microsoft.Azure.Extensions"
    +  type                       = "CustomScript"
    +  type_handler_version       = "2.0"
    +  auto_upgrade_minor_version = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/automatic_upgrade_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                      = "script"
    +  virtual_machine_id        = azurerm_linux_virtual_machine.app.id
    +  publisher                 = "Microsoft.Azure.Extensions"
    +  type                      = "CustomScript"
    +  type_handler_version      = "2.0"
    +  automatic_upgrade_enabled = true
    +}
  edit: |
    @@ -64,6 +64,5 @@
    -  name                      = "script"
    -  virtual_machine_id        = azurerm_linux_virtual_machine.app.id
    -  publisher                 = "Microsoft.Azure.Extensions"
    -  type                      = "CustomScript"
    -  type_handler_version      = "2.0"
    -  automatic_upgrade_enabled = true
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/automatic_upgrade_enabled-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -64,5 +64,6 @@
    -  name                 = "script"
    -  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    -  publisher            = "Microsoft.Azure.Extensions"
    -  type                 = "CustomScript"
    -  type_handler_version = "2.0"
    +  name                      = "script"
    +  virtual_machine_id        = azurerm_linux_virtual_machine.app.id
    +  publisher                 = "Microsoft.Azure.Extensions"
    +  type                      = "CustomScript"
    +  type_handler_version      = "2.0"
    +  automatic_upgrade_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/failure_suppression_enabled-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                        = "script"
    +  virtual_machine_id          = azurerm_linux_virtual_machine.app.id
    +  publisher                   = "Microsoft.Azure.Extensions"
    +  type                        = "CustomScript"
    +  type_handler_version        = "2.0"
    +  failure_suppression_enabled = true
    +}
  edit: |
    @@ -64,6 +64,5 @@
    -  name                        = "script"
    -  virtual_machine_id          = azurerm_linux_virtual_machine.app.id
    -  publisher                   = "Microsoft.Azure.Extensions"
    -  type                        = "CustomScript"
    -  type_handler_version        = "2.0"
    -  failure_suppression_enabled = true
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/failure_suppression_enabled-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -64,5 +64,6 @@
    -  name                 = "script"
    -  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    -  publisher            = "Microsoft.Azure.Extensions"
    -  type                 = "CustomScript"
    -  type_handler_version = "2.0"
    +  name                        = "script"
    +  virtual_machine_id          = azurerm_linux_virtual_machine.app.id
    +  publisher                   = "Microsoft.Azure.Extensions"
    +  type                        = "CustomScript"
    +  type_handler_version        = "2.0"
    +  failure_suppression_enabled = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/name-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -64,1 +64,1 @@
    -  name                 = "script"
    +  name                 = "other"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: {action: replace, replacePaths: [name]}

single/vm-extension/protected_settings-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +  protected_settings   = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -69,1 +69,1 @@
    -  protected_settings   = jsonencode({ commandToExecute = "one" })
    +  protected_settings   = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/protected_settings-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +  protected_settings   = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -69,1 +68,0 @@
    -  protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/protected_settings-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -68,0 +69,1 @@
    +  protected_settings   = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/protected_settings_from_key_vault-added:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -68,0 +69,5 @@
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/protected_settings_from_key_vault-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,13 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
    +}
  edit: |
    @@ -69,5 +68,0 @@
    -
    -  protected_settings_from_key_vault {
    -    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    -  }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/protected_settings_from_key_vault.secret_url-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,13 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
    +}
  edit: |
    @@ -71,1 +71,1 @@
    -    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    secret_url      = "https://vault.example.com/secrets/two/0123456789abcdef0123456789abcdef"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/protected_settings_from_key_vault.source_vault_id-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,13 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +
    +  protected_settings_from_key_vault {
    +    secret_url      = "https://vault.example.com/secrets/one/0123456789abcdef0123456789abcdef"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +  }
    +}
  edit: |
    @@ -72,1 +72,1 @@
    -    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/one"
    +    source_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.KeyVault/vaults/two"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/provision_after_extensions-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                       = "script"
    +  virtual_machine_id         = azurerm_linux_virtual_machine.app.id
    +  publisher                  = "Microsoft.Azure.Extensions"
    +  type                       = "CustomScript"
    +  type_handler_version       = "2.0"
    +  provision_after_extensions = ["one"]
    +}
  edit: |
    @@ -69,1 +69,1 @@
    -  provision_after_extensions = ["one"]
    +  provision_after_extensions = ["two"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/provision_after_extensions-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                       = "script"
    +  virtual_machine_id         = azurerm_linux_virtual_machine.app.id
    +  publisher                  = "Microsoft.Azure.Extensions"
    +  type                       = "CustomScript"
    +  type_handler_version       = "2.0"
    +  provision_after_extensions = ["one"]
    +}
  edit: |
    @@ -64,6 +64,5 @@
    -  name                       = "script"
    -  virtual_machine_id         = azurerm_linux_virtual_machine.app.id
    -  publisher                  = "Microsoft.Azure.Extensions"
    -  type                       = "CustomScript"
    -  type_handler_version       = "2.0"
    -  provision_after_extensions = ["one"]
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/provision_after_extensions-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -64,5 +64,6 @@
    -  name                 = "script"
    -  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    -  publisher            = "Microsoft.Azure.Extensions"
    -  type                 = "CustomScript"
    -  type_handler_version = "2.0"
    +  name                       = "script"
    +  virtual_machine_id         = azurerm_linux_virtual_machine.app.id
    +  publisher                  = "Microsoft.Azure.Extensions"
    +  type                       = "CustomScript"
    +  type_handler_version       = "2.0"
    +  provision_after_extensions = ["one"]
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/publisher-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -66,1 +66,1 @@
    -  publisher            = "Microsoft.Azure.Extensions"
    +  publisher            = "Other"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: {action: replace, replacePaths: [publisher]}

single/vm-extension/settings-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +  settings             = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -69,1 +69,1 @@
    -  settings             = jsonencode({ commandToExecute = "one" })
    +  settings             = jsonencode({ commandToExecute = "two" })
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/settings-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +  settings             = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -69,1 +68,0 @@
    -  settings             = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/settings-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -68,0 +69,1 @@
    +  settings             = jsonencode({ commandToExecute = "one" })
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/settings-spelling-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +  settings             = jsonencode({ commandToExecute = "one" })
    +}
  edit: |
    @@ -69,1 +69,1 @@
    -  settings             = jsonencode({ commandToExecute = "one" })
    +  settings             = "{ \"commandToExecute\": \"one\" }"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: no-op

single/vm-extension/tags-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +  tags                 = { team = "web" }
    +}
  edit: |
    @@ -69,1 +69,1 @@
    -  tags                 = { team = "web" }
    +  tags                 = { team = "data" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/tags-removed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +  tags                 = { team = "web" }
    +}
  edit: |
    @@ -69,1 +68,0 @@
    -  tags                 = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/tags-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -68,0 +69,1 @@
    +  tags                 = { team = "web" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/type-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -67,1 +67,1 @@
    -  type                 = "CustomScript"
    +  type                 = "Other"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/type_handler_version-changed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -68,1 +68,1 @@
    -  type_handler_version = "2.0"
    +  type_handler_version = "2.1"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: update

single/vm-extension/virtual_machine_id-changed:
  provider: 4.74.0
  base: vm-extension
  edit: |
    @@ -103,1 +103,1 @@
    -  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  virtual_machine_id   = azurerm_linux_virtual_machine.other.id
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_linux_virtual_machine.other: no-op
    azurerm_network_interface.main: no-op
    azurerm_network_interface.other: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: {action: replace, replacePaths: [virtual_machine_id]}
