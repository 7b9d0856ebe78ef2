harmless/cloudinit/content-to-local:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = "#cloud-config\npackages: [nginx]"
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -29,1 +29,1 @@
    -    content      = "#cloud-config\npackages: [nginx]"
    +    content      = local.config
    @@ -70,0 +71,5 @@
    +
    +locals {
    +  config = "#cloud-config\npackages: [nginx]"
    +}
    +
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/cloudinit/defaults-written:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = "#cloud-config\npackages: [nginx]"
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -25,0 +26,2 @@
    +  gzip          = true
    +  base64_encode = true
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/cloudinit/ignored:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = "#cloud-config\npackages: [nginx]"
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
    @@ -60,0 +70,4 @@
    +
    +  lifecycle {
    +    ignore_changes = [custom_data]
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -    content      = "#cloud-config\npackages: [nginx]"
    +    content      = "#cloud-config\npackages: [caddy]"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

harmless/cloudinit/renamed:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = "#cloud-config\npackages: [nginx]"
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -25,1 +25,1 @@
    -data "cloudinit_config" "init" {
    +data "cloudinit_config" "boot" {
    @@ -52,1 +52,1 @@
    -  custom_data           = data.cloudinit_config.init.rendered
    +  custom_data           = data.cloudinit_config.boot.rendered
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
