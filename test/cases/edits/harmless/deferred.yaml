harmless/deferred/dependency-unchanged:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,8 @@
    +data "cloudinit_config" "init" {
    +  depends_on = [azurerm_resource_group.main]
    +  part {
    +    content_type = "text/cloud-config"
    +    content      = "#cloud-config\npackages: [nginx]"
    +  }
    +}
    +
    @@ -43,0 +52,1 @@
    +  custom_data           = data.cloudinit_config.init.rendered
  edit: |
    @@ -48,0 +49,1 @@
    +  tags                  = { a = "b" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
