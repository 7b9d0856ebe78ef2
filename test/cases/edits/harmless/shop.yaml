harmless/shop/description:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -18,1 +18,1 @@
    -  description = "Short name of the environment"
    +  description = "Name of the environment"
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

harmless/shop/ignored-tag:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -91,1 +91,1 @@
    -  tags                = merge(local.labels, { tier = "front" })
    +  tags                = merge(local.labels, { tier = "front", deployed = "today" })
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

harmless/shop/key-newline:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -124,1 +123,0 @@
    -
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

harmless/shop/minimum-ignored:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -28,1 +28,1 @@
    -  default = { min = 2, max = 6 }
    +  default = { min = 4, max = 6 }
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

harmless/shop/prod-size:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -40,1 +40,1 @@
    -  sizes   = { stage = "Standard_B2ms", prod = "Standard_F8s_v2" }
    +  sizes   = { stage = "Standard_B2ms", prod = "Standard_F16s_v2" }
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

harmless/shop/region-spelling:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -47,1 +47,1 @@
    -  location = "swedencentral"
    +  location = "Sweden Central"
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

harmless/shop/template-loop-variable:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -128,2 +128,2 @@
    -%{ for f in flags ~}
    -enable ${f}
    +%{ for flag in flags ~}
    +enable ${flag}
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

harmless/shop/unused-maximum:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -28,1 +28,1 @@
    -  default = { min = 2, max = 6 }
    +  default = { min = 2, max = 9 }
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op
