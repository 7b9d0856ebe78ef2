indirect/template/directive:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = "%{for p in ["a", "b"]}${p};%{endfor}"
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = "%{for p in ["a", "b"]}${p};%{endfor}"
    +  script = "%{for p in ["a", "c"]}${p};%{endfor}"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/template/heredoc-comment:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,7 @@
    +locals {
    +  script = <<-EOT
    +    #!/bin/sh
    +    run
    +    EOT
    +}
    +
    @@ -31,0 +39,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -27,0 +28,1 @@
    +    # start it
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/template/strip-marker:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = "a %{if true}b%{endif}"
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = "a %{if true}b%{endif}"
    +  script = "a %{~if true}b%{endif}"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
