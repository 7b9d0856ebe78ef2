single/load-balancer/frontend_ip_configuration.name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,16 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +71,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -31,1 +31,1 @@
    -    name      = "front"
    +    name      = "other"
  expect:
    azurerm_lb.main: update
    azurerm_lb_backend_address_pool.main: no-op
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/load-balancer/frontend_ip_configuration.zones-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,17 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +    zones     = ["1"]
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +72,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -33,1 +33,1 @@
    -    zones     = ["1"]
    +    zones     = ["2"]
  expect:
    azurerm_lb.main: {action: replace, replacePaths: [frontend_ip_configuration.zones]}
    azurerm_lb_backend_address_pool.main: {action: replace, replacePaths: [loadbalancer_id]}
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/load-balancer/frontend_ip_configuration.zones-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,17 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +    zones     = ["1"]
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +72,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -33,1 +32,0 @@
    -    zones     = ["1"]
  expect:
    azurerm_lb.main: {action: replace, replacePaths: [frontend_ip_configuration.zones]}
    azurerm_lb_backend_address_pool.main: {action: replace, replacePaths: [loadbalancer_id]}
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/load-balancer/frontend_ip_configuration.zones-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,16 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +71,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -32,0 +33,1 @@
    +    zones     = ["1"]
  expect:
    azurerm_lb.main: {action: replace, replacePaths: [frontend_ip_configuration.zones]}
    azurerm_lb_backend_address_pool.main: {action: replace, replacePaths: [loadbalancer_id]}
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/load-balancer/name-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,16 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +71,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "lb"
    +  name                = "renamed"
  expect:
    azurerm_lb.main: {action: replace, replacePaths: [name]}
    azurerm_lb_backend_address_pool.main: {action: replace, replacePaths: [loadbalancer_id]}
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op

single/load-balancer/tags-changed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,17 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +72,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { team = "web" }
    +  tags                = { team = "data" }
  expect:
    azurerm_lb.main: update
    azurerm_lb_backend_address_pool.main: no-op
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/load-balancer/tags-removed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,17 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { team = "web" }
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +72,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -29,1 +28,0 @@
    -  tags                = { team = "web" }
  expect:
    azurerm_lb.main: update
    azurerm_lb_backend_address_pool.main: no-op
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

single/load-balancer/tags-set:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,16 @@
    +resource "azurerm_lb" "main" {
    +  name                = "lb"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +
    +  frontend_ip_configuration {
    +    name      = "front"
    +    subnet_id = var.subnet_id
    +  }
    +}
    +
    +resource "azurerm_lb_backend_address_pool" "main" {
    +  name            = "pool"
    +  loadbalancer_id = azurerm_lb.main.id
    +}
    +
    @@ -55,3 +71,4 @@
    -      name      = "internal"
    -      primary   = true
    -      subnet_id = var.subnet_id
    +      name                                   = "internal"
    +      primary                                = true
    +      subnet_id                              = var.subnet_id
    +      load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.main.id]
  edit: |
    @@ -28,0 +29,1 @@
    +  tags                = { team = "web" }
  expect:
    azurerm_lb.main: update
    azurerm_lb_backend_address_pool.main: no-op
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
