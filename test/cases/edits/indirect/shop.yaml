indirect/shop/flag-order:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -90,1 +90,1 @@
    -  custom_data         = base64encode(templatefile("${path.module}/templates/boot.sh.tftpl", { release = var.release, flags = ["gzip", "h2"] }))
    +  custom_data         = base64encode(templatefile("${path.module}/templates/boot.sh.tftpl", { release = var.release, flags = ["h2", "gzip"] }))
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: update, disruption: reimage}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/image-offer:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -41,1 +41,1 @@
    -  image   = split(":", "Canonical:ubuntu-24_04-lts:server:latest")
    +  image   = split(":", "Canonical:ubuntu-26_04-lts:server:latest")
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: replace, replacePaths: [source_image_reference.offer]}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/image-pinned:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -41,1 +41,1 @@
    -  image   = split(":", "Canonical:ubuntu-24_04-lts:server:latest")
    +  image   = split(":", "Canonical:ubuntu-24_04-lts:server:24.04.1")
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: update, disruption: reimage}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/key-rotated:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -123,1 +123,1 @@
    -ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w
    +ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1y
  expect:
    azurerm_linux_virtual_machine_scale_set.front: update
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/owner:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -39,1 +39,1 @@
    -  labels  = { owner = "payments", env = var.env }
    +  labels  = { owner = "checkout", env = var.env }
  expect:
    azurerm_linux_virtual_machine_scale_set.front: update
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: update

indirect/shop/port:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -64,1 +64,1 @@
    -    for_each = [80, 443]
    +    for_each = [443]
  expect:
    azurerm_linux_virtual_machine_scale_set.front: no-op
    azurerm_network_security_group.web: update
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/promoted:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -19,1 +19,1 @@
    -  default     = "stage"
    +  default     = "prod"
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: replace, replacePaths: [name, os_disk.storage_account_type]}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: update

indirect/shop/release:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -32,1 +32,1 @@
    -  default = "2026.10.1"
    +  default = "2026.11.0"
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: update, disruption: reimage}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/release-and-tags-and-address:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -32,1 +32,1 @@
    -  default = "2026.10.1"
    +  default = "2026.12.0"
    @@ -39,1 +39,1 @@
    -  labels  = { owner = "payments", env = var.env }
    +  labels  = { owner = "web", env = var.env }
    @@ -52,1 +52,1 @@
    -  name                = "edge"
    +  name                = "ingress"
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: update, disruption: reimage}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: {action: replace, replacePaths: [name]}
    azurerm_resource_group.this: update

indirect/shop/rules-renamed:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -59,1 +59,1 @@
    -  name                = "web-rules"
    +  name                = "front-rules"
  expect:
    azurerm_linux_virtual_machine_scale_set.front: update
    azurerm_network_security_group.web: {action: replace, replacePaths: [name]}
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/stage-size:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -40,1 +40,1 @@
    -  sizes   = { stage = "Standard_B2ms", prod = "Standard_F8s_v2" }
    +  sizes   = { stage = "Standard_B4ms", prod = "Standard_F8s_v2" }
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: update, disruption: reimage}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/template-shebang:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -126,1 +126,1 @@
    -#!/bin/bash
    +#!/usr/bin/env bash
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: update, disruption: reimage}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/third-zone:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -87,1 +87,1 @@
    -  zones               = [for z in range(1, 3) : tostring(z)]
    +  zones               = [for z in range(1, 4) : tostring(z)]
  expect:
    azurerm_linux_virtual_machine_scale_set.front: update
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op

indirect/shop/zones-shifted:
  provider: 4.74.0
  base: shop
  edit: |
    @@ -87,1 +87,1 @@
    -  zones               = [for z in range(1, 3) : tostring(z)]
    +  zones               = [for z in range(2, 4) : tostring(z)]
  expect:
    azurerm_linux_virtual_machine_scale_set.front: {action: replace, replacePaths: [zones]}
    azurerm_network_security_group.web: no-op
    azurerm_public_ip.edge: no-op
    azurerm_resource_group.this: no-op
