harmless/types/empty-tags-to-null:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = {}
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                = {}
    +  tags                = null
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/empty-zones-to-null:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  zones               = []
  edit: |
    @@ -32,1 +32,1 @@
    -  zones               = []
    +  zones               = null
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/extra-attribute-dropped:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,12 @@
    +variable "pool" {
    +  type = object({
    +    sku   = optional(string, "Standard_D2s_v5")
    +    count = optional(number, 2)
    +    disk = optional(object({
    +      size    = optional(number)
    +      caching = optional(string, "ReadWrite")
    +    }), {})
    +  })
    +  default = {}
    +}
    +
    @@ -29,2 +41,2 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    +  sku                 = var.pool.sku
    +  instances           = var.pool.count
    @@ -39,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = var.pool.disk.caching
    @@ -40,0 +53,1 @@
    +    disk_size_gb         = var.pool.disk.size
  edit: |
    @@ -34,1 +34,1 @@
    -  default = {}
    +  default = { size = "large" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/map-elements-converted:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "tags" {
    +  type    = map(string)
    +  default = { tier = "1", public = "true" }
    +}
    +
    @@ -31,0 +37,1 @@
    +  tags                = var.tags
  edit: |
    @@ -27,1 +27,1 @@
    -  default = { tier = "1", public = "true" }
    +  default = { tier = 1, public = true }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/null-tag-dropped:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -31,0 +32,1 @@
    +  tags                = { a = "b" }
  edit: |
    @@ -32,1 +32,1 @@
    -  tags                = { a = "b" }
    +  tags                = { a = "b", c = null }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/number-with-fraction:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "port" {
    +  type    = number
    +  default = 8080
    +}
    +
    @@ -43,0 +49,1 @@
    +  custom_data           = base64encode(jsonencode({ port = var.port }))
  edit: |
    @@ -27,1 +27,1 @@
    -  default = 8080
    +  default = 8080.0
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/types/number-written-as-string:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +variable "port" {
    +  type    = number
    +  default = 8080
    +}
    +
    @@ -43,0 +49,1 @@
    +  custom_data           = base64encode(jsonencode({ port = var.port }))
  edit: |
    @@ -27,1 +27,1 @@
    -  default = 8080
    +  default = "8080"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/types/optional-given-its-default:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,12 @@
    +variable "pool" {
    +  type = object({
    +    sku   = optional(string, "Standard_D2s_v5")
    +    count = optional(number, 2)
    +    disk = optional(object({
    +      size    = optional(number)
    +      caching = optional(string, "ReadWrite")
    +    }), {})
    +  })
    +  default = {}
    +}
    +
    @@ -29,2 +41,2 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    +  sku                 = var.pool.sku
    +  instances           = var.pool.count
    @@ -39,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = var.pool.disk.caching
    @@ -40,0 +53,1 @@
    +    disk_size_gb         = var.pool.disk.size
  edit: |
    @@ -34,1 +34,1 @@
    -  default = {}
    +  default = { sku = "Standard_D2s_v5", count = "2" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/optional-given-null:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,12 @@
    +variable "pool" {
    +  type = object({
    +    sku   = optional(string, "Standard_D2s_v5")
    +    count = optional(number, 2)
    +    disk = optional(object({
    +      size    = optional(number)
    +      caching = optional(string, "ReadWrite")
    +    }), {})
    +  })
    +  default = {}
    +}
    +
    @@ -29,2 +41,2 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    +  sku                 = var.pool.sku
    +  instances           = var.pool.count
    @@ -39,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = var.pool.disk.caching
    @@ -40,0 +53,1 @@
    +    disk_size_gb         = var.pool.disk.size
  edit: |
    @@ -34,1 +34,1 @@
    -  default = {}
    +  default = { sku = null, disk = null }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/set-reordered:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,5 @@
    +variable "packages" {
    +  type    = set(string)
    +  default = ["nginx", "curl"]
    +}
    +
    @@ -31,0 +37,1 @@
    +  custom_data         = base64encode(join(",", var.packages))
  edit: |
    @@ -27,1 +27,1 @@
    -  default = ["nginx", "curl"]
    +  default = ["curl", "nginx", "curl"]
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/types/shadowed-optional-default:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,12 @@
    +variable "pool" {
    +  type = object({
    +    sku   = optional(string, "Standard_D2s_v5")
    +    count = optional(number, 2)
    +    disk = optional(object({
    +      size    = optional(number)
    +      caching = optional(string, "ReadWrite")
    +    }), {})
    +  })
    +  default = { sku = "Standard_B2s" }
    +}
    +
    @@ -29,2 +41,2 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    +  sku                 = var.pool.sku
    +  instances           = var.pool.count
    @@ -39,1 +51,1 @@
    -    caching              = "ReadWrite"
    +    caching              = var.pool.disk.caching
    @@ -40,0 +53,1 @@
    +    disk_size_gb         = var.pool.disk.size
  edit: |
    @@ -27,1 +27,1 @@
    -    sku   = optional(string, "Standard_D2s_v5")
    +    sku   = optional(string, "Standard_D4s_v5")
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
