harmless/for/filtered-item-edited:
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
    +  script = join(" ", [for p in ["a", "xx", "ccc"] : upper(p) if length(p) > 2])
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/for/grouping:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = jsonencode({ for p in ["a1", "b1", "a2"] : substr(p, 0, 1) => p... })
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = jsonencode({ for p in ["a1", "b1", "a2"] : substr(p, 0, 1) => p... })
    +  script = jsonencode({ for p in ["a1", "a2", "b1"] : substr(p, 0, 1) => p... })
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/for/map-order:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = join(",", [for k, x in { b = 1, a = 2 } : "${k}=${x}"])
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = join(",", [for k, x in { b = 1, a = 2 } : "${k}=${x}"])
    +  script = join(",", [for k, x in { a = 2, b = 1 } : "${k}=${x}"])
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op

harmless/for/splat-of-other-field:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +locals {
    +  script = join(",", [{ n = "a", port = 1 }][*].n)
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode(local.script)
  edit: |
    @@ -26,1 +26,1 @@
    -  script = join(",", [{ n = "a", port = 1 }][*].n)
    +  script = join(",", [{ n = "a", port = 2 }][*].n)
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
