resource "azurerm_managed_disk" "old" {
  disk_size_gb = 64
}
