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
  for_each              = toset(var.hosts)
  name                  = each.value
  computer_name         = "host${index(var.hosts, each.value) + 1}"
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  size                  = "Standard_B2s"
  admin_username        = "ops"
  network_interface_ids = [azurerm_network_interface.host[each.key].id]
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

moved {
  from = azurerm_linux_virtual_machine.host[0]
  to   = azurerm_linux_virtual_machine.host["cedar"]
}

moved {
  from = azurerm_linux_virtual_machine.host[1]
  to   = azurerm_linux_virtual_machine.host["amber"]
}

moved {
  from = azurerm_linux_virtual_machine.host[2]
  to   = azurerm_linux_virtual_machine.host["birch"]
}

resource "azurerm_network_interface" "host" {
  for_each            = toset(var.hosts)
  name                = "${each.value}-nic"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name

  ip_configuration {
    name                          = "main"
    subnet_id                     = local.subnet
    private_ip_address_allocation = "Dynamic"
  }
}

moved {
  from = azurerm_network_interface.host[0]
  to   = azurerm_network_interface.host["cedar"]
}

moved {
  from = azurerm_network_interface.host[1]
  to   = azurerm_network_interface.host["amber"]
}

moved {
  from = azurerm_network_interface.host[2]
  to   = azurerm_network_interface.host["birch"]
}

resource "azurerm_managed_disk" "host" {
  for_each             = toset(var.hosts)
  name                 = "${each.value}-data"
  location             = "westeurope"
  resource_group_name  = azurerm_resource_group.main.name
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 32
}

moved {
  from = azurerm_managed_disk.host[0]
  to   = azurerm_managed_disk.host["cedar"]
}

moved {
  from = azurerm_managed_disk.host[1]
  to   = azurerm_managed_disk.host["amber"]
}

moved {
  from = azurerm_managed_disk.host[2]
  to   = azurerm_managed_disk.host["birch"]
}

resource "azurerm_virtual_machine_data_disk_attachment" "host" {
  for_each           = toset(var.hosts)
  managed_disk_id    = azurerm_managed_disk.host[each.key].id
  virtual_machine_id = azurerm_linux_virtual_machine.host[each.key].id
  lun                = 0
  caching            = "None"
}

moved {
  from = azurerm_virtual_machine_data_disk_attachment.host[0]
  to   = azurerm_virtual_machine_data_disk_attachment.host["cedar"]
}

moved {
  from = azurerm_virtual_machine_data_disk_attachment.host[1]
  to   = azurerm_virtual_machine_data_disk_attachment.host["amber"]
}

moved {
  from = azurerm_virtual_machine_data_disk_attachment.host[2]
  to   = azurerm_virtual_machine_data_disk_attachment.host["birch"]
}

resource "terraform_data" "pair" {
  count            = 2
  triggers_replace = azurerm_linux_virtual_machine.host[var.hosts[count.index]].id
  depends_on       = [azurerm_managed_disk.host["amber"], azurerm_network_interface.host]
}

module "tier" {
  source   = "./tier"
  for_each = var.has_desks ? { for item in var.desks : item.name => item } : {}
  name     = each.value.name
  group    = azurerm_resource_group.main.name
  subnet   = local.subnet
}

moved {
  from = module.tier[0]
  to   = module.tier["two"]
}

moved {
  from = module.tier[1]
  to   = module.tier["one"]
}

resource "azurerm_windows_virtual_machine" "station" {
  for_each              = var.has_desks ? { for item in var.desks : item.name => item } : {}
  name                  = each.value.name
  size                  = each.value.size
  location              = "westeurope"
  resource_group_name   = azurerm_resource_group.main.name
  admin_username        = "ops"
  admin_password        = local.password
  network_interface_ids = [module.tier[each.key].nic]
  source_image_id       = "${local.group}/providers/Microsoft.Compute/images/desk"
  tags                  = { position = index(var.desks[*].name, each.value.name) }

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
}

moved {
  from = azurerm_windows_virtual_machine.station[0]
  to   = azurerm_windows_virtual_machine.station["two"]
}

moved {
  from = azurerm_windows_virtual_machine.station[1]
  to   = azurerm_windows_virtual_machine.station["one"]
}

output "hosts" {
  value = {
    first   = azurerm_linux_virtual_machine.host["cedar"].name
    second  = azurerm_linux_virtual_machine.host["amber"].name
    names   = [for key in var.hosts : azurerm_linux_virtual_machine.host[key].name]
    count   = length(azurerm_linux_virtual_machine.host)
    wrapped = element([for key in var.hosts : azurerm_linux_virtual_machine.host[key].name], 4)
    indexed = { for at, vm in [for key in var.hosts : azurerm_linux_virtual_machine.host[key]] : vm.name => at }
    absent  = try(azurerm_linux_virtual_machine.host[var.hosts[7]].name, "none")
    last    = azurerm_windows_virtual_machine.station[var.desks[length(module.tier) - 1].name].name
    desks   = "${join(",", var.has_desks ? [for key in var.desks[*].name : azurerm_windows_virtual_machine.station[key].name] : [])}!"
    nic     = (var.has_desks ? [for key in var.desks[*].name : module.tier[key].nic] : [])[0]
  }
}
