indirect/for/filter-lets-more-in:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = join(" ", [for p in ["a", "bb", "ccc"] : upper(p) if length(p) > 2])
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = join(" ", [for p in ["a", "bb", "ccc"] : upper(p) if length(p) > 2])
    +  script = join(" ", [for p in ["a", "bb", "ccc"] : upper(p) if length(p) > 1])
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/for/splat-field:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = join(",", [{ n = "a", port = 1 }].*.port)
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = join(",", [{ n = "a", port = 1 }].*.port)
    +  script = join(",", [{ n = "a", port = 2 }].*.port)
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op
