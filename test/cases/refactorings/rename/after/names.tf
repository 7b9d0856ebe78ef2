resource "azurerm_managed_disk" "current" {
  name                 = "renamed"
  location             = "westeurope"
  resource_group_name  = azurerm_resource_group.main.name
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 32
}

moved {
  from = azurerm_managed_disk.old
  to   = azurerm_managed_disk.current
}

moved {
  from = azurerm_managed_disk.older
  to   = azurerm_managed_disk.old
}

module "current" {
  source = "./child"
  note   = <<-EOT
    The disk is ${azurerm_managed_disk.current.id}, not azurerm_managed_disk.old.
  EOT
}

moved {
  from = module.old
  to   = module.current
}

resource "terraform_data" "watcher" {
  input      = [for azurerm_managed_disk in [{ old = 1 }] : azurerm_managed_disk.old]
  depends_on = [azurerm_managed_disk.current, module.current]

  lifecycle {
    replace_triggered_by = [azurerm_managed_disk.current.id]
  }
}
