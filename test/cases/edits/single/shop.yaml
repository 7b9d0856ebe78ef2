single/shop/accelerated:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -108,3 +108,4 @@
    -    name                      = "eth0"
    -    primary                   = true
    -    network_security_group_id = azurerm_network_security_group.web.id
    +    name                          = "eth0"
    +    enable_accelerated_networking = true
    +    primary                       = true
    +    network_security_group_id     = azurerm_network_security_group.web.id
  expect:
    azurerm_linux_virtual_machine_scale_set.front: update
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op
