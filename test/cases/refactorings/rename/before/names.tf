resource "azurerm_managed_disk" "old" {
  name                 = "renamed"
  location             = "westeurope"
  resource_group_name  = azurerm_resource_group.main.name
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 32
}

moved {
  from = azurerm_managed_disk.older
  to   = azurerm_managed_disk.old
}

module "old" {
  source = "./child"
  note   = <<-EOT
    The disk is ${azurerm_managed_disk.old.id}, not azurerm_managed_disk.old.
  EOT
}

resource "terraform_data" "watcher" {
  input      = [for azurerm_managed_disk in [{ old = 1 }] : azurerm_managed_disk.old]
  depends_on = [azurerm_managed_disk.old, module.old]

  lifecycle {
    replace_triggered_by = [azurerm_managed_disk.old.id]
  }
}
