indirect/rename/dependency-without-moved:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -25,1 +25,1 @@
    -resource "azurerm_network_interface" "main" {
    +resource "azurerm_network_interface" "app" {
    @@ -43,1 +43,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.app.id]
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.app: create
    azurerm_network_interface.main: delete
    azurerm_resource_group.main: no-op

indirect/rename/legacy-vm-without-moved:
  provider: 4.74.0
  base: legacy-vm
  edit: |
    @@ -37,1 +37,1 @@
    -resource "azurerm_virtual_machine" "app" {
    +resource "azurerm_virtual_machine" "web" {
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: delete
    azurerm_virtual_machine.web: create

indirect/rename/moved-and-renamed-in-azure:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -37,2 +37,2 @@
    -resource "azurerm_linux_virtual_machine" "app" {
    -  name                  = "vm-app"
    +resource "azurerm_linux_virtual_machine" "web" {
    +  name                  = "vm-web"
    @@ -61,0 +62,5 @@
    +
    +moved {
    +  from = azurerm_linux_virtual_machine.app
    +  to   = azurerm_linux_virtual_machine.web
    +}
  expect:
    azurerm_linux_virtual_machine.web: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/rename/windows-vmss-without-moved:
  provider: 4.74.0
  base: windows-vmss
  edit: |
    @@ -25,1 +25,1 @@
    -resource "azurerm_windows_virtual_machine_scale_set" "app" {
    +resource "azurerm_windows_virtual_machine_scale_set" "web" {
  expect:
    azurerm_resource_group.main: no-op
    azurerm_windows_virtual_machine_scale_set.app: delete
    azurerm_windows_virtual_machine_scale_set.web: create
