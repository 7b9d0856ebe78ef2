indirect/terraform_data/id-watched:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  input = "1"
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release.id]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "1"
    +  input = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    terraform_data.release: update

indirect/terraform_data/input-triggers:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  input = "1"
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "1"
    +  input = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_resource_group.main: no-op
    terraform_data.release: update

indirect/terraform_data/new-trigger:
  provider: 4.74.0
  base: linux-vmss
  edit: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  input = "1"
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_resource_group.main: no-op
    terraform_data.release: create

indirect/terraform_data/output-feeds-vm:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "script" {
    +  input = "one"
    +}
    +
    @@ -43,0 +48,1 @@
    +  custom_data           = base64encode(terraform_data.script.output)
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "one"
    +  input = "two"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.script: update

indirect/terraform_data/output-watched:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  input = "1"
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release.output]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "1"
    +  input = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_resource_group.main: no-op
    terraform_data.release: update

indirect/terraform_data/replaced-with-same-input:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "script" {
    +  input = "one"
    +}
    +
    @@ -43,0 +48,1 @@
    +  custom_data           = base64encode(terraform_data.script.output)
  edit: |
    @@ -26,1 +26,2 @@
    -  input = "one"
    +  input            = "one"
    +  triggers_replace = 1
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.script: {action: replace, replacePaths: [triggers_replace]}

indirect/terraform_data/triggers_replace:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  triggers_replace = "1"
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  triggers_replace = "1"
    +  triggers_replace = "2"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_resource_group.main: no-op
    terraform_data.release: {action: replace, replacePaths: [triggers_replace]}

indirect/terraform_data/type-of-input:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "release" {
    +  input = "1"
    +}
    +
    @@ -59,0 +64,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.release]
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "1"
    +  input = 1
  expect:
    azurerm_linux_virtual_machine_scale_set.app: replace
    azurerm_resource_group.main: no-op
    terraform_data.release: update
