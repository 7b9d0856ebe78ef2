variable "hosts" {
  default = ["cedar", "amber", "birch"]
}

variable "desks" {
  type    = list(object({ size = string, name = string }))
  default = [{ name = "two", size = "Standard_B2s" }, { name = "one", size = "Standard_B2s" }]
}

variable "has_desks" {
  default = true
}

resource "azurerm_linux_virtual_machine" "host" {
  count                 = length(var.hosts)
  name                  = var.hosts[count.index]
  computer_name         = "host${count.index + 1}"
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  size                  = "Standard_B2s"
  admin_username        = "ops"
  network_interface_ids = [element(azurerm_network_interface.host.*.id, count.index)]
  source_image_id       = "${local.group}/providers/Microsoft.Compute/images/host"

  admin_ssh_key {
    username   = "ops"
    public_key = local.key
  }

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
}

resource "azurerm_network_interface" "host" {
  count               = length(var.hosts)
  name                = "${element(var.hosts, count.index)}-nic"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name

  ip_configuration {
    name                          = "main"
    subnet_id                     = local.subnet
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_managed_disk" "host" {
  count                = length(var.hosts)
  name                 = "${var.hosts[count.index]}-data"
  location             = "westeurope"
  resource_group_name  = azurerm_resource_group.main.name
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 32
}

resource "azurerm_virtual_machine_data_disk_attachment" "host" {
  count              = length(azurerm_managed_disk.host)
  managed_disk_id    = azurerm_managed_disk.host[count.index].id
  virtual_machine_id = azurerm_linux_virtual_machine.host[count.index].id
  lun                = 0
  caching            = "None"
}

resource "terraform_data" "pair" {
  count            = 2
  triggers_replace = azurerm_linux_virtual_machine.host[count.index].id
  depends_on       = [azurerm_managed_disk.host[1], azurerm_network_interface.host]
}

module "tier" {
  source = "./tier"
  count  = var.has_desks ? length(var.desks) : 0
  name   = var.desks[count.index].name
  group  = azurerm_resource_group.main.name
  subnet = local.subnet
}

resource "azurerm_windows_virtual_machine" "station" {
  count                 = var.has_desks ? length(var.desks) : 0
  name                  = var.desks[count.index].name
  size                  = var.desks[count.index].size
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  admin_username        = "ops"
  admin_password        = local.password
  network_interface_ids = [module.tier[count.index].nic]
  source_image_id       = "${local.group}/providers/Microsoft.Compute/images/desk"
  tags                  = { position = count.index }

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
}

output "hosts" {
  value = {
    first   = azurerm_linux_virtual_machine.host[0].name
    second  = azurerm_linux_virtual_machine.host.1.name
    names   = azurerm_linux_virtual_machine.host[*].name
    count   = length(azurerm_linux_virtual_machine.host)
    wrapped = element(azurerm_linux_virtual_machine.host.*.name, 4)
    indexed = { for at, vm in azurerm_linux_virtual_machine.host : vm.name => at }
    absent  = try(azurerm_linux_virtual_machine.host[7].name, "none")
    last    = azurerm_windows_virtual_machine.station[length(module.tier) - 1].name
    desks   = "${join(",", azurerm_windows_virtual_machine.station[*].name)}!"
    nic     = module.tier.*.nic[0]
  }
}
