indirect/cloudinit/content-reimages-set:
  provider: 4.74.0
  base: linux-vmss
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
    @@ -31,0 +40,1 @@
    +  custom_data         = data.cloudinit_config.init.rendered
  edit: |
    @@ -29,1 +29,1 @@
    -    content      = "#cloud-config\npackages: [nginx]"
    +    content      = "#cloud-config\npackages: [caddy]"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/cloudinit/content-replaces-vm:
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
    +    content      = "#cloud-config\npackages: [caddy]"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cloudinit/gzip-off:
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
    @@ -25,0 +26,1 @@
    +  gzip = false
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cloudinit/part-added:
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
    @@ -27,0 +28,4 @@
    +    content = "echo"
    +  }
    +
    +  part {
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cloudinit/templatefile:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = templatefile("${path.module}/init.yaml", { port = 80 })
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
    @@ -61,0 +71,3 @@
    +
    +#- init.yaml
    +port: ${port}
  edit: |
    @@ -73,1 +73,1 @@
    -port: ${port}
    +listen: ${port}
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
