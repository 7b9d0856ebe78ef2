resource "azurerm_managed_disk" "current" {
  disk_size_gb = 64
}
