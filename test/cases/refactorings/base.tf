provider "azurerm" {
  features {}
}

locals {
  key      = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1x"
  password = "Example-Passw0rd"
  group    = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app"
  network  = "${local.group}/providers/Microsoft.Network"
  subnet   = "${local.network}/virtualNetworks/main/subnets/main"
}

resource "azurerm_resource_group" "main" {
  name     = "rg-app"
  location = "westeurope"
}
