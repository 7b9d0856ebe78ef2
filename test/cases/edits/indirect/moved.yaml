indirect/moved/computed-field-of-edited-block:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
    @@ -61,0 +66,4 @@
    +
    +resource "terraform_data" "principal" {
    +  triggers_replace = azurerm_linux_virtual_machine.app.os_disk[0].name
    +}
  edit: |
    @@ -37,1 +37,1 @@
    -resource "azurerm_linux_virtual_machine" "app" {
    +resource "azurerm_linux_virtual_machine" "web" {
    @@ -51,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = "ReadOnly"
    @@ -68,1 +68,1 @@
    -  triggers_replace = azurerm_linux_virtual_machine.app.os_disk[0].name
    +  triggers_replace = azurerm_linux_virtual_machine.web.os_disk[0].name
    @@ -69,0 +70,5 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app
    +  to   = azurerm_linux_virtual_machine.web
    +}
  expect:
    azurerm_linux_virtual_machine.web: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.principal: no-op

indirect/moved/count-added-beside-explicit:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -26,1 +26,3 @@
    -  name                = "vmss-app"
    +  count = 2
    +
    +  name                = ["vmss-new", "vmss-app"][count.index]
    @@ -60,0 +63,5 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = azurerm_linux_virtual_machine_scale_set.app[1]
    +}
  expect:
    azurerm_linux_virtual_machine_scale_set.app[0]: create
    azurerm_linux_virtual_machine_scale_set.app[1]: no-op
    azurerm_resource_group.main: no-op

indirect/moved/count-to-for_each-wrong-keys:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "names" {
    +  type    = list(string)
    +  default = ["a", "b", "c"]
    +}
    +
    @@ -26,1 +31,3 @@
    -  name                = "nic-app"
    +  count = length(var.names)
    +
    +  name                = "nic-${var.names[count.index]}"
    @@ -38,1 +45,3 @@
    -  name                  = "vm-app"
    +  count = length(var.names)
    +
    +  name                  = "vm-${var.names[count.index]}"
    @@ -43,1 +52,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.main[count.index].id]
  edit: |
    @@ -31,1 +31,1 @@
    -  count = length(var.names)
    +  for_each = toset(var.names)
    @@ -33,1 +33,1 @@
    -  name                = "nic-${var.names[count.index]}"
    +  name                = "nic-${each.key}"
    @@ -45,1 +45,1 @@
    -  count = length(var.names)
    +  for_each = toset(var.names)
    @@ -47,1 +47,1 @@
    -  name                  = "vm-${var.names[count.index]}"
    +  name                  = "vm-${each.key}"
    @@ -52,1 +52,1 @@
    -  network_interface_ids = [azurerm_network_interface.main[count.index].id]
    +  network_interface_ids = [azurerm_network_interface.main[each.key].id]
    @@ -70,0 +71,30 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app[0]
    +  to   = azurerm_linux_virtual_machine.app["b"]
    +}
    +
    +moved {
    +  from = azurerm_network_interface.main[0]
    +  to   = azurerm_network_interface.main["b"]
    +}
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app[1]
    +  to   = azurerm_linux_virtual_machine.app["a"]
    +}
    +
    +moved {
    +  from = azurerm_network_interface.main[1]
    +  to   = azurerm_network_interface.main["a"]
    +}
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app[2]
    +  to   = azurerm_linux_virtual_machine.app["c"]
    +}
    +
    +moved {
    +  from = azurerm_network_interface.main[2]
    +  to   = azurerm_network_interface.main["c"]
    +}
  expect:
    azurerm_linux_virtual_machine.app["a"]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app["b"]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app["c"]: no-op
    azurerm_network_interface.main["a"]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main["b"]: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main["c"]: no-op
    azurerm_resource_group.main: no-op

indirect/moved/disk-and-retyped:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -63,1 +63,1 @@
    -resource "azurerm_managed_disk" "data" {
    +resource "azurerm_managed_disk" "logs" {
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -73,1 +73,1 @@
    -  managed_disk_id    = azurerm_managed_disk.data.id
    +  managed_disk_id    = azurerm_managed_disk.logs.id
    @@ -77,0 +78,5 @@
    +
    +moved {
    +  from = azurerm_managed_disk.data
    +  to   = azurerm_managed_disk.logs
    +}
  expect:
    azurerm_linux_virtual_machine.app: {action: no-op, disruption: deallocate}
    azurerm_managed_disk.logs: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

indirect/moved/explicit-beats-implicit:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,1 @@
    -  name                = "vmss-app"
    +  name                = "vmss-1"
  edit: |
    @@ -24,0 +25,5 @@
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = azurerm_linux_virtual_machine_scale_set.app[1]
    +}
    +
    @@ -26,1 +31,3 @@
    -  name                = "vmss-1"
    +  count = 2
    +
    +  name                = "vmss-${count.index}"
  expect:
    azurerm_linux_virtual_machine_scale_set.app[0]: create
    azurerm_linux_virtual_machine_scale_set.app[1]: no-op
    azurerm_resource_group.main: no-op

indirect/moved/for_each-added-is-not-implicit:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,0 +26,2 @@
    +  for_each = toset(["a"])
    +
  expect:
    azurerm_linux_virtual_machine_scale_set.app: delete
    azurerm_linux_virtual_machine_scale_set.app["a"]: create
    azurerm_resource_group.main: no-op

indirect/moved/for_each-dropped:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -25,0 +26,2 @@
    +  for_each = toset(["a"])
    +
  edit: |
    @@ -26,1 +25,0 @@
    -  for_each = toset(["a"])
  expect:
    azurerm_linux_virtual_machine_scale_set.app: create
    azurerm_linux_virtual_machine_scale_set.app["a"]: delete
    azurerm_resource_group.main: no-op

indirect/moved/implicit-count-removed-from-two:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "vmss-app"
    +  count = 2
    +
    +  name                = "vmss-${count.index}"
  edit: |
    @@ -26,3 +26,1 @@
    -  count = 2
    -
    -  name                = "vmss-${count.index}"
    +  name                = "vmss-0"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_linux_virtual_machine_scale_set.app[1]: delete
    azurerm_resource_group.main: no-op

indirect/moved/implicit-count-with-edit:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,0 +26,2 @@
    +  count = 1
    +
    @@ -29,1 +31,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.app[0]: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/moved/module-count-is-not-implicit:
  provider: 4.74.0
  base: module-2
  setup: |
    @@ -25,2 +25,2 @@
    -module "tier" {
    -  source    = "./modules/tier"
    +module "web" {
    +  source    = "./modules/set"
    @@ -87,20 +86,0 @@
    -
    -#- modules/tier/main.tf
    -variable "name" {
    -}
    -variable "group" {
    -}
    -variable "subnet_id" {
    -}
    -variable "large" {
    -  type    = bool
    -  default = false
    -}
    -
    -module "set" {
    -  source    = "../set"
    -  sku       = var.large ? "Standard_D4s_v5" : null
    -  name      = var.name
    -  group     = var.group
    -  subnet_id = var.subnet_id
    -}
  edit: |
    @@ -26,0 +27,1 @@
    +  count     = 1
  expect:
    azurerm_resource_group.main: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: delete
    module.web[0].azurerm_linux_virtual_machine_scale_set.app: create

indirect/moved/module-keyed-and-resized:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,15 @@
    +module "vm" {
    +  source    = "./vm"
    +  count     = 2
    +  name      = ["a", "b"][count.index]
    +  size      = "Standard_D2s_v5"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "name" {}
    +variable "size" {}
    +
    @@ -26,3 +41,3 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                = "nic-${var.name}"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    @@ -38,4 +53,4 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    +  name                  = "vm-${var.name}"
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    +  size                  = var.size
  edit: |
    @@ -27,3 +27,3 @@
    -  count     = 2
    -  name      = ["a", "b"][count.index]
    -  size      = "Standard_D2s_v5"
    +  for_each  = { a = "Standard_D2s_v5", b = "Standard_D4s_v5" }
    +  name      = each.key
    +  size      = each.value
    @@ -33,0 +34,9 @@
    +moved {
    +  from = module.vm[0]
    +  to   = module.vm["a"]
    +}
    +moved {
    +  from = module.vm[1]
    +  to   = module.vm["b"]
    +}
    +
  expect:
    azurerm_resource_group.main: no-op
    module.vm["a"].azurerm_linux_virtual_machine.app: no-op
    module.vm["a"].azurerm_network_interface.main: no-op
    module.vm["b"].azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    module.vm["b"].azurerm_network_interface.main: no-op

indirect/moved/module-renamed-and-count-inside:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,14 @@
    +module "vm" {
    +  source    = "./vm"
    +  name      = "a"
    +  size      = "Standard_D2s_v5"
    +  group     = azurerm_resource_group.main
    +  subnet_id = var.subnet_id
    +}
    +
    +#- vm/main.tf
    +variable "group" {}
    +variable "subnet_id" {}
    +variable "name" {}
    +variable "size" {}
    +
    @@ -26,3 +40,3 @@
    -  name                = "nic-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    +  name                = "nic-${var.name}"
    +  resource_group_name = var.group.name
    +  location            = var.group.location
    @@ -38,4 +52,4 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    +  name                  = "vm-${var.name}"
    +  resource_group_name   = var.group.name
    +  location              = var.group.location
    +  size                  = var.size
  edit: |
    @@ -25,1 +25,1 @@
    -module "vm" {
    +module "web" {
    @@ -32,0 +33,5 @@
    +moved {
    +  from = module.vm
    +  to   = module.web
    +}
    +
    @@ -51,0 +57,2 @@
    +  count = 1
    +
  expect:
    azurerm_resource_group.main: no-op
    module.web.azurerm_linux_virtual_machine.app: delete
    module.web.azurerm_linux_virtual_machine.app[0]: create
    module.web.azurerm_network_interface.main: no-op

indirect/moved/one-instance-of-two:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "vmss-app"
    +  for_each = toset(["a", "b"])
    +
    +  name                = "vmss-${each.key}"
  edit: |
    @@ -25,1 +25,6 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app["a"]
    +  to   = azurerm_linux_virtual_machine_scale_set.web["a"]
    +}
    +
    +resource "azurerm_linux_virtual_machine_scale_set" "web" {
  expect:
    azurerm_linux_virtual_machine_scale_set.app["b"]: delete
    azurerm_linux_virtual_machine_scale_set.web["a"]: no-op
    azurerm_linux_virtual_machine_scale_set.web["b"]: create
    azurerm_resource_group.main: no-op

indirect/moved/onto-existing:
  provider: 4.74.0
  base: flags
  setup: |
    @@ -25,10 +24,0 @@
    -provider "azurerm" {
    -  alias = "calm"
    -
    -  features {
    -    virtual_machine_scale_set {
    -      roll_instances_when_required = false
    -    }
    -  }
    -}
    -
    @@ -36,2 +25,0 @@
    -  provider = azurerm.calm
    -
    @@ -74,2 +62,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "other" {
    -  name                = "vmss-other"
    +resource "azurerm_linux_virtual_machine_scale_set" "old" {
    +  name                = "vmss-old"
  edit: |
    @@ -61,36 +61,3 @@
    -
    -resource "azurerm_linux_virtual_machine_scale_set" "old" {
    -  name                = "vmss-old"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -  }
    -
    -  os_disk {
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    -  }
    -
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
    -  network_interface {
    -    name    = "primary"
    -    primary = true
    -
    -    ip_configuration {
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    -    }
    -  }
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.old
    +  to   = azurerm_linux_virtual_machine_scale_set.app
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_linux_virtual_machine_scale_set.old: delete
    azurerm_resource_group.main: no-op

indirect/moved/renamed-then-counted:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,1 +25,8 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = azurerm_linux_virtual_machine_scale_set.web
    +}
    +
    +resource "azurerm_linux_virtual_machine_scale_set" "web" {
    +  count = 1
    +
  expect:
    azurerm_linux_virtual_machine_scale_set.web: delete
    azurerm_linux_virtual_machine_scale_set.web[0]: create
    azurerm_resource_group.main: no-op

indirect/moved/renamed-with-count-dropped:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -25,0 +26,2 @@
    +  count = 1
    +
  edit: |
    @@ -25,2 +25,1 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  count = 1
    +resource "azurerm_linux_virtual_machine_scale_set" "web" {
    @@ -62,0 +62,5 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = azurerm_linux_virtual_machine_scale_set.web
    +}
  expect:
    azurerm_linux_virtual_machine_scale_set.web: create
    azurerm_linux_virtual_machine_scale_set.web[0]: delete
    azurerm_resource_group.main: no-op

indirect/moved/replaced-under-same-name:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -37,1 +37,1 @@
    -resource "azurerm_linux_virtual_machine" "app" {
    +resource "azurerm_linux_virtual_machine" "web" {
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
    @@ -74,1 +74,1 @@
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.web.id
    @@ -77,0 +78,5 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app
    +  to   = azurerm_linux_virtual_machine.web
    +}
  expect:
    azurerm_linux_virtual_machine.web: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}

indirect/moved/swap-through-keys:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "vmss-app"
    +  for_each = { a = "Standard_D2s_v5", b = "Standard_D4s_v5" }
    +
    +  name                = "vmss-${each.value == "Standard_D2s_v5" ? 1 : 2}"
    @@ -29,1 +31,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = each.value
  edit: |
    @@ -26,1 +26,1 @@
    -  for_each = { a = "Standard_D2s_v5", b = "Standard_D4s_v5" }
    +  for_each = { b = "Standard_D2s_v5", c = "Standard_D4s_v5" }
    @@ -62,0 +63,1 @@
    +
  expect:
    azurerm_linux_virtual_machine_scale_set.app["a"]: delete
    azurerm_linux_virtual_machine_scale_set.app["b"]: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine_scale_set.app["c"]: create
    azurerm_resource_group.main: no-op

indirect/moved/then-implicit-count:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -37,1 +37,3 @@
    -resource "azurerm_linux_virtual_machine" "app" {
    +resource "azurerm_linux_virtual_machine" "web" {
    +  count = 1
    +
    @@ -41,1 +43,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
    @@ -61,0 +64,5 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app
    +  to   = azurerm_linux_virtual_machine.web[0]
    +}
  expect:
    azurerm_linux_virtual_machine.web[0]: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/moved/to-nothing:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -24,36 +24,3 @@
    -
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    -  }
    -
    -  os_disk {
    -    caching              = "ReadWrite"
    -    storage_account_type = "Standard_LRS"
    -  }
    -
    -  source_image_reference {
    -    publisher = "Canonical"
    -    offer     = "0001-com-ubuntu-server-jammy"
    -    sku       = "22_04-lts"
    -    version   = "latest"
    -  }
    -
    -  network_interface {
    -    name    = "primary"
    -    primary = true
    -
    -    ip_configuration {
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    -    }
    -  }
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = azurerm_linux_virtual_machine_scale_set.web
  expect:
    azurerm_linux_virtual_machine_scale_set.web: delete
    azurerm_resource_group.main: no-op

indirect/moved/with-reimage:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,1 +25,6 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    +  to   = azurerm_linux_virtual_machine_scale_set.web
    +}
    +
    +resource "azurerm_linux_virtual_machine_scale_set" "web" {
    @@ -29,1 +34,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine_scale_set.web: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/moved/wrong-source:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,1 +25,6 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +moved {
    +  from = azurerm_linux_virtual_machine_scale_set.ap
    +  to   = azurerm_linux_virtual_machine_scale_set.web
    +}
    +
    +resource "azurerm_linux_virtual_machine_scale_set" "web" {
  expect:
    azurerm_linux_virtual_machine_scale_set.app: delete
    azurerm_linux_virtual_machine_scale_set.web: create
    azurerm_resource_group.main: no-op
