indirect/removed/all-instances:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -26,1 +26,3 @@
    -  name                = "vmss-app"
    +  for_each = toset(["a", "b"])
    +
    +  name                = "vmss-${each.key}"
  edit: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  for_each = toset(["a", "b"])
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    @@ -28,10 +28,2 @@
    -  name                = "vmss-${each.key}"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    -
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  lifecycle {
    +    destroy = false
    @@ -39,23 +30,0 @@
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
  expect:
    azurerm_linux_virtual_machine_scale_set.app["a"]: forget
    azurerm_linux_virtual_machine_scale_set.app["b"]: forget
    azurerm_resource_group.main: no-op

indirect/removed/destroyed:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,7 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    @@ -33,3 +28,2 @@
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  lifecycle {
    +    destroy = true
    @@ -37,23 +30,0 @@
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
  expect:
    azurerm_linux_virtual_machine_scale_set.app: delete
    azurerm_resource_group.main: no-op

indirect/removed/forgotten:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,7 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    @@ -33,3 +28,2 @@
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  lifecycle {
    +    destroy = false
    @@ -37,23 +30,0 @@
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
  expect:
    azurerm_linux_virtual_machine_scale_set.app: forget
    azurerm_resource_group.main: no-op

indirect/removed/inside-module:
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
    @@ -47,7 +47,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = var.name
    -  resource_group_name = var.group.name
    -  location            = var.group.location
    -  sku                 = var.sku
    -  instances           = 2
    -  admin_username      = "azureuser"
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
    @@ -55,3 +50,2 @@
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  lifecycle {
    +    destroy = false
    @@ -59,23 +52,0 @@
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
    @@ -83,4 +53,0 @@
    -
    -output "id" {
    -  value = azurerm_linux_virtual_machine_scale_set.app.id
    -}
  expect:
    azurerm_resource_group.main: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: forget

indirect/removed/module:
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
    @@ -25,6 +25,2 @@
    -module "web" {
    -  source    = "./modules/set"
    -  name      = "web"
    -  group     = azurerm_resource_group.main
    -  subnet_id = var.subnet_id
    -}
    +removed {
    +  from = module.web
    @@ -32,26 +28,2 @@
    -#- modules/set/main.tf
    -variable "name" {
    -  type = string
    -}
    -variable "group" {
    -}
    -variable "subnet_id" {
    -  type = string
    -}
    -variable "sku" {
    -  type     = string
    -  default  = "Standard_D2s_v5"
    -  nullable = false
    -}
    -
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = var.name
    -  resource_group_name = var.group.name
    -  location            = var.group.location
    -  sku                 = var.sku
    -  instances           = 2
    -  admin_username      = "azureuser"
    -
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  lifecycle {
    +    destroy = false
    @@ -59,23 +30,0 @@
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
    @@ -83,4 +31,0 @@
    -
    -output "id" {
    -  value = azurerm_linux_virtual_machine_scale_set.app.id
    -}
  expect:
    azurerm_resource_group.main: no-op
    module.web.azurerm_linux_virtual_machine_scale_set.app: forget

indirect/removed/without-lifecycle:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,35 +25,2 @@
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
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.app
  expect:
    azurerm_linux_virtual_machine_scale_set.app: delete
    azurerm_resource_group.main: no-op

indirect/removed/wrong-address:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -25,7 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    -  resource_group_name = azurerm_resource_group.main.name
    -  location            = azurerm_resource_group.main.location
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +removed {
    +  from = azurerm_linux_virtual_machine_scale_set.ap
    @@ -33,3 +28,2 @@
    -  admin_ssh_key {
    -    username   = "azureuser"
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  lifecycle {
    +    destroy = false
    @@ -37,23 +30,0 @@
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
  expect:
    azurerm_linux_virtual_machine_scale_set.app: delete
    azurerm_resource_group.main: no-op
