fails/vm/linux-encryption-set-cleared:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -51,2 +51,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -51,3 +51,2 @@
    -    caching                = "ReadWrite"
    -    storage_account_type   = "Standard_LRS"
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate, fails: apply}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

fails/vm/windows-encryption-set-cleared:
  provider: 4.74.0
  base: windows-vm
  setup: |
    @@ -47,2 +47,3 @@
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    +    caching                = "ReadWrite"
    +    storage_account_type   = "Standard_LRS"
    +    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
  edit: |
    @@ -47,3 +47,2 @@
    -    caching                = "ReadWrite"
    -    storage_account_type   = "Standard_LRS"
    -    disk_encryption_set_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Compute/diskEncryptionSets/one"
    +    caching              = "ReadWrite"
    +    storage_account_type = "Standard_LRS"
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine.app: {action: update, disruption: deallocate, fails: apply}
