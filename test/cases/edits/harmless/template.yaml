harmless/template/arithmetic:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = 10 / 4
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = 10 / 4
    +  script = 5 / 2
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/template/escape:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = "caf\u00e9 $${HOME}"
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = "caf\u00e9 $${HOME}"
    +  script = "café $${HOME}"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/template/heredoc-indent:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,7 @@
    +locals {
    +  script = <<-EOT
    +    one
    +      two
    +    EOT
    +}
    +
    @@ -31,0 +39,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -27,2 +27,2 @@
    -    one
    -      two
    +        one
    +          two
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
