variable "name" {}
variable "group" {}
variable "subnet" {}

resource "azurerm_network_interface" "this" {
  name                = "${var.name}-nic"
  location            = "westeurope"
  resource_group_name = var.group

  ip_configuration {
    name                          = "main"
    subnet_id                     = var.subnet
    private_ip_address_allocation = "Dynamic"
  }
}

output "nic" {
  value = azurerm_network_interface.this.id
}
