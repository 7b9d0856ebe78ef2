indirect/cascade/address-pinned-then-read:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode(azurerm_network_interface.main.private_ip_address)
  edit: |
    @@ -33,1 +33,2 @@
    -    private_ip_address_allocation = "Dynamic"
    +    private_ip_address_allocation = "Static"
    +    private_ip_address            = "10.0.0.9"
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/cascade/availability-set-replaced:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                        = "avs"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 2
    +}
    +
    @@ -43,0 +51,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -29,1 +29,1 @@
    -  platform_fault_domain_count = 2
    +  platform_fault_domain_count = 3
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cascade/availability-set-replaced-legacy:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_availability_set" "main" {
    +  name                        = "avs"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 2
    +}
    +
    @@ -42,0 +50,1 @@
    +  availability_set_id   = azurerm_availability_set.main.id
  edit: |
    @@ -29,1 +29,1 @@
    -  platform_fault_domain_count = 2
    +  platform_fault_domain_count = 3
  expect:
    azurerm_availability_set.main: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [availability_set_id]}

indirect/cascade/computed-line-removed-and-read:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,2 @@
    +  computer_name         = "host"
    +  tags                  = { a = "x" }
    @@ -61,0 +64,4 @@
    +
    +resource "terraform_data" "principal" {
    +  triggers_replace = azurerm_linux_virtual_machine.app.computer_name
    +}
  edit: |
    @@ -44,2 +44,1 @@
    -  computer_name         = "host"
    -  tags                  = { a = "x" }
    +  tags                  = { a = "z" }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.principal: no-op

indirect/cascade/computed-name-of-replaced-vm:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,9 @@
    +
    +resource "azurerm_managed_disk" "data" {
    +  name                 = azurerm_linux_virtual_machine.app.computer_name
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cascade/create_before_destroy:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -60,0 +61,4 @@
    +
    +  lifecycle {
    +    create_before_destroy = true
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "nic-app"
    +  name                = "nic-new"
    @@ -38,1 +38,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-new"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/depends_on-only:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -31,0 +41,1 @@
    +  depends_on          = [azurerm_managed_disk.data]
  edit: |
    @@ -26,1 +26,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-new"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/disk-named-after-vm:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -64,1 +64,1 @@
    -  name                 = "disk-data"
    +  name                 = "${azurerm_linux_virtual_machine.app.name}-data"
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}

indirect/cascade/disk-retyped-and-attached:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -71,7 +70,0 @@
    -
    -resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    -}
  edit: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -70,0 +71,8 @@
    +
    +resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    +  managed_disk_id    = azurerm_managed_disk.data.id
    +  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    +  lun                = 0
    +  caching            = "ReadWrite"
    +}
    +
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: create

indirect/cascade/disk-retyped-and-detached:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -71,7 +70,0 @@
    -
    -resource "azurerm_virtual_machine_data_disk_attachment" "data" {
    -  managed_disk_id    = azurerm_managed_disk.data.id
    -  virtual_machine_id = azurerm_linux_virtual_machine.app.id
    -  lun                = 0
    -  caching            = "ReadWrite"
    -}
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: delete

indirect/cascade/disk-retyped-and-lun-moved:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
    @@ -75,1 +75,1 @@
    -  lun                = 0
    +  lun                = 1
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [lun]}

indirect/cascade/disk-retyped-and-vm-replaced:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
    @@ -67,1 +67,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}

indirect/cascade/disk-size-through-terraform_data:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "watch" {
    +  input = 64
    +}
    +
    @@ -69,1 +73,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = terraform_data.watch.output
  edit: |
    @@ -26,1 +26,1 @@
    -  input = 64
    +  input = 128
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op
    terraform_data.watch: update

indirect/cascade/disk-tier-and-vm-tags:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -43,0 +44,1 @@
    +  tags                  = { a = "x" }
  edit: |
    @@ -44,1 +44,1 @@
    -  tags                  = { a = "x" }
    +  tags                  = { a = "z" }
    @@ -68,1 +68,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

indirect/cascade/disk-zone-from-vm:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -43,0 +44,1 @@
    +  zone                  = "1"
    @@ -69,0 +71,1 @@
    +  zone                 = azurerm_linux_virtual_machine.app.zone
  edit: |
    @@ -44,1 +44,1 @@
    -  zone                  = "1"
    +  zone                  = "2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [zone]}
    azurerm_managed_disk.data: {action: replace, replacePaths: [zone]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [managed_disk_id, virtual_machine_id]}

indirect/cascade/empty-tags-of-replaced:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -43,0 +50,1 @@
    +  tags                  = azurerm_application_security_group.main.tags
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cascade/empty-zones-of-replaced:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_public_ip" "main" {
    +  name                = "pip-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  allocation_method   = "Static"
    +}
    +
    @@ -31,0 +39,1 @@
    +  zones               = azurerm_public_ip.main.zones
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "pip-main"
    +  name                = "pip-other"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: no-op
    azurerm_public_ip.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/flexible-set-replaced-under-vm:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_orchestrated_virtual_machine_scale_set" "app" {
    +  name                        = "flex"
    +  resource_group_name         = azurerm_resource_group.main.name
    +  location                    = azurerm_resource_group.main.location
    +  platform_fault_domain_count = 1
    +}
    +
    @@ -38,6 +45,7 @@
    -  name                  = "vm-app"
    -  resource_group_name   = azurerm_resource_group.main.name
    -  location              = azurerm_resource_group.main.location
    -  size                  = "Standard_D2s_v5"
    -  admin_username        = "azureuser"
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  name                         = "vm-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  size                         = "Standard_D2s_v5"
    +  admin_username               = "azureuser"
    +  network_interface_ids        = [azurerm_network_interface.main.id]
    +  virtual_machine_scale_set_id = azurerm_orchestrated_virtual_machine_scale_set.app.id
  edit: |
    @@ -29,1 +29,1 @@
    -  platform_fault_domain_count = 1
    +  platform_fault_domain_count = 2
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_orchestrated_virtual_machine_scale_set.app: {action: replace, replacePaths: [platform_fault_domain_count]}
    azurerm_resource_group.main: no-op

indirect/cascade/group-relocated-legacy-vmss:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -67,1 +76,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.main.id
  edit: |
    @@ -17,1 +17,1 @@
    -  location = "West Europe"
    +  location = "North Europe"
  expect:
    azurerm_resource_group.main: {action: replace, replacePaths: [location]}
    azurerm_subnet.main: no-op
    azurerm_virtual_machine_scale_set.app: {action: replace, replacePaths: [location]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [location]}

indirect/cascade/group-renamed-vmss:
  provider: 4.74.0
  base: windows-vmss
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -53,1 +62,1 @@
    -      subnet_id = var.subnet_id
    +      subnet_id = azurerm_subnet.main.id
  edit: |
    @@ -16,1 +16,1 @@
    -  name     = "rg-app"
    +  name     = "rg-app-new"
  expect:
    azurerm_resource_group.main: {action: replace, replacePaths: [name]}
    azurerm_subnet.main: {action: replace, replacePaths: [resource_group_name]}
    azurerm_virtual_network.main: {action: replace, replacePaths: [resource_group_name]}
    azurerm_windows_virtual_machine_scale_set.app: {action: replace, replacePaths: [resource_group_name]}

indirect/cascade/group-tagged:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -17,0 +18,1 @@
    +  tags     = { owner = "ops" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: update
    azurerm_subnet.main: no-op
    azurerm_virtual_network.main: no-op

indirect/cascade/id-in-custom_data:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -31,0 +41,1 @@
    +  custom_data         = base64encode(azurerm_managed_disk.data.id)
  edit: |
    @@ -26,1 +26,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-new"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/id-in-inline-extension:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -59,0 +66,8 @@
    +
    +  extension {
    +    name                 = "script"
    +    publisher            = "Microsoft.Azure.Extensions"
    +    type                 = "CustomScript"
    +    type_handler_version = "2.0"
    +    settings             = jsonencode({ group = azurerm_application_security_group.main.id })
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_linux_virtual_machine_scale_set.app: {action: update, disruption: reimage}
    azurerm_resource_group.main: no-op

indirect/cascade/id-in-legacy-custom_data:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -61,0 +68,1 @@
    +    custom_data    = azurerm_application_security_group.main.id
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile]}

indirect/cascade/id-in-legacy-set-custom_data:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +}
    +
    @@ -53,0 +60,1 @@
    +    custom_data          = azurerm_application_security_group.main.id
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "asg-main"
    +  name                = "asg-other"
  expect:
    azurerm_application_security_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update

indirect/cascade/identity-added-and-read:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,4 @@
    +
    +resource "terraform_data" "principal" {
    +  triggers_replace = try(azurerm_linux_virtual_machine.app.identity[0].type, "none")
    +}
  edit: |
    @@ -49,0 +50,3 @@
    +  identity {
    +    type = "SystemAssigned"
    +  }
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.principal: {action: replace, replacePaths: [triggers_replace]}

indirect/cascade/key-pending-in-set:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,5 @@
    +resource "terraform_data" "watch" {
    +  input            = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +  triggers_replace = "x"
    +}
    +
    @@ -47,1 +52,1 @@
    -    public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGUtYWV4YW1wbGUtYWV4YW1wbGUtYWV4YW1w"
    +    public_key = terraform_data.watch.output
  edit: |
    @@ -27,1 +27,1 @@
    -  triggers_replace = "x"
    +  triggers_replace = "z"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [admin_ssh_key]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: {action: replace, replacePaths: [triggers_replace]}

indirect/cascade/legacy-attached-disk-grown:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -66,0 +76,8 @@
    +
    +  storage_data_disk {
    +    name            = azurerm_managed_disk.data.name
    +    managed_disk_id = azurerm_managed_disk.data.id
    +    create_option   = "Attach"
    +    lun             = 0
    +    disk_size_gb    = azurerm_managed_disk.data.disk_size_gb
    +  }
  edit: |
    @@ -31,1 +31,1 @@
    -  disk_size_gb         = 64
    +  disk_size_gb         = 128
  expect:
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

indirect/cascade/legacy-attached-disk-renamed:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -66,0 +76,8 @@
    +
    +  storage_data_disk {
    +    name            = azurerm_managed_disk.data.name
    +    managed_disk_id = azurerm_managed_disk.data.id
    +    create_option   = "Attach"
    +    lun             = 0
    +    disk_size_gb    = azurerm_managed_disk.data.disk_size_gb
    +  }
  edit: |
    @@ -26,1 +26,1 @@
    -  name                 = "disk-data"
    +  name                 = "disk-logs"
  expect:
    azurerm_managed_disk.data: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: update

indirect/cascade/legacy-attached-disk-retyped:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,9 @@
    +resource "azurerm_managed_disk" "data" {
    +  name                 = "disk-data"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  location             = azurerm_resource_group.main.location
    +  storage_account_type = "Standard_LRS"
    +  create_option        = "Empty"
    +  disk_size_gb         = 64
    +}
    +
    @@ -66,0 +76,8 @@
    +
    +  storage_data_disk {
    +    name            = azurerm_managed_disk.data.name
    +    managed_disk_id = azurerm_managed_disk.data.id
    +    create_option   = "Attach"
    +    lun             = 0
    +    disk_size_gb    = azurerm_managed_disk.data.disk_size_gb
    +  }
  edit: |
    @@ -29,1 +29,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_managed_disk.data: {action: update, disruption: deallocate}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: no-op, disruption: deallocate}

indirect/cascade/name-cut-from-id:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,7 @@
    +resource "azurerm_application_security_group" "main" {
    +  name                = "asg-main"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  tags                = { a = "x" }
    +}
    +
    @@ -43,0 +51,1 @@
    +  computer_name         = basename(azurerm_application_security_group.main.id)
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { a = "x" }
    +  tags                = { a = "z" }
  expect:
    azurerm_application_security_group.main: update
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op

indirect/cascade/name-from-nic:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -28,0 +29,1 @@
    +  tags                = { slot = "a" }
    @@ -38,1 +39,1 @@
    -  name                  = "vm-app"
    +  name                  = "vm-${azurerm_network_interface.main.tags["slot"]}"
  edit: |
    @@ -29,1 +29,1 @@
    -  tags                = { slot = "a" }
    +  tags                = { slot = "b" }
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [name]}
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/cascade/nic-address-in-custom_data:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -43,0 +44,1 @@
    +  custom_data           = base64encode(azurerm_network_interface.main.private_ip_address)
  edit: |
    @@ -26,0 +27,1 @@
    +  tags                = { a = "b" }
  expect:
    azurerm_linux_virtual_machine.app: no-op
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/cascade/nic-renamed:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "nic-app"
    +  name                = "nic-new"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/nic-renamed-in-terraform-only:
  provider: 4.74.0
  base: linux-vm
  edit: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_network_interface" "main" {
    -  name                = "nic-app"
    +resource "azurerm_network_interface" "web" {
    +  name                = "nic-web"
    @@ -43,1 +43,1 @@
    -  network_interface_ids = [azurerm_network_interface.main.id]
    +  network_interface_ids = [azurerm_network_interface.web.id]
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_network_interface.main: delete
    azurerm_network_interface.web: create
    azurerm_resource_group.main: no-op

indirect/cascade/nic-renamed-legacy:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -35,1 +35,1 @@
    -  name                = "nic-app"
    +  name                = "nic-web"
  expect:
    azurerm_network_interface.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op
    azurerm_subnet.main: no-op
    azurerm_virtual_machine.app: update
    azurerm_virtual_network.main: no-op

indirect/cascade/nic-replaced-under-same-name:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -34,0 +35,4 @@
    +
    +  lifecycle {
    +    replace_triggered_by = [terraform_data.watch]
    +  }
    @@ -61,0 +66,4 @@
    +
    +resource "terraform_data" "watch" {
    +  input = "x"
    +}
  edit: |
    @@ -68,1 +68,1 @@
    -  input = "x"
    +  input = "z"
  expect:
    azurerm_linux_virtual_machine.app: update
    azurerm_network_interface.main: replace
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/cascade/placement-group-renamed:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -25,2 +25,2 @@
    -resource "azurerm_linux_virtual_machine_scale_set" "app" {
    -  name                = "vmss-app"
    +resource "azurerm_proximity_placement_group" "main" {
    +  name                = "ppg-a"
    @@ -29,3 +29,1 @@
    -  sku                 = "Standard_D2s_v5"
    -  instances           = 2
    -  admin_username      = "azureuser"
    +}
    @@ -32,0 +31,9 @@
    +resource "azurerm_linux_virtual_machine_scale_set" "app" {
    +  name                         = "vmss-app"
    +  resource_group_name          = azurerm_resource_group.main.name
    +  location                     = azurerm_resource_group.main.location
    +  sku                          = "Standard_D2s_v5"
    +  instances                    = 2
    +  admin_username               = "azureuser"
    +  proximity_placement_group_id = azurerm_proximity_placement_group.main.id
    +
  edit: |
    @@ -26,1 +26,1 @@
    -  name                = "ppg-a"
    +  name                = "ppg-b"
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [proximity_placement_group_id]}
    azurerm_proximity_placement_group.main: {action: replace, replacePaths: [name]}
    azurerm_resource_group.main: no-op

indirect/cascade/pool-os-pending:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,2 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "terraform_data" "watch" {
    +  input = { os = "Ubuntu", note = "x" }
    @@ -27,0 +28,27 @@
    +
    +resource "azurerm_kubernetes_cluster" "main" {
    +  name                = "aks-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  dns_prefix          = "app"
    +
    +  default_node_pool {
    +    name                        = "system"
    +    vm_size                     = "Standard_D2s_v5"
    +    node_count                  = 2
    +    temporary_name_for_rotation = "spare"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
    +}
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = "Standard_D2s_v5"
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +  os_sku                      = terraform_data.watch.output.os
    +}
  edit: |
    @@ -26,1 +26,1 @@
    -  input = { os = "Ubuntu", note = "x" }
    +  input = { os = "Ubuntu", note = "z" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/cascade/pool-size-pending:
  provider: 4.74.0
  base: disk
  setup: |
    @@ -14,0 +15,5 @@
    +variable "subnet_id" {
    +  type    = string
    +  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    +}
    +
    @@ -20,7 +25,2 @@
    -resource "azurerm_managed_disk" "app" {
    -  name                 = "disk-data"
    -  resource_group_name  = azurerm_resource_group.main.name
    -  location             = azurerm_resource_group.main.location
    -  storage_account_type = "Standard_LRS"
    -  create_option        = "Empty"
    -  disk_size_gb         = 64
    +resource "terraform_data" "watch" {
    +  input = { size = "Standard_D2s_v5", note = "x" }
    @@ -27,0 +28,26 @@
    +
    +resource "azurerm_kubernetes_cluster" "main" {
    +  name                = "aks-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  dns_prefix          = "app"
    +
    +  default_node_pool {
    +    name                        = "system"
    +    vm_size                     = "Standard_D2s_v5"
    +    node_count                  = 2
    +    temporary_name_for_rotation = "spare"
    +  }
    +
    +  identity {
    +    type = "SystemAssigned"
    +  }
    +}
    +
    +resource "azurerm_kubernetes_cluster_node_pool" "work" {
    +  name                        = "work"
    +  kubernetes_cluster_id       = azurerm_kubernetes_cluster.main.id
    +  vm_size                     = terraform_data.watch.output.size
    +  node_count                  = 2
    +  temporary_name_for_rotation = "sparework"
    +}
  edit: |
    @@ -26,1 +26,1 @@
    -  input = { size = "Standard_D2s_v5", note = "x" }
    +  input = { size = "Standard_D2s_v5", note = "z" }
  expect:
    azurerm_kubernetes_cluster.main: no-op
    azurerm_kubernetes_cluster_node_pool.work: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/cascade/random-in-legacy-computer_name:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "random_id" "main" {
    +  byte_length = 3
    +}
    +
    @@ -59,1 +63,1 @@
    -    computer_name  = "app"
    +    computer_name  = random_id.main.hex
  edit: |
    @@ -26,1 +26,1 @@
    -  byte_length = 3
    +  byte_length = 4
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile]}
    random_id.main: {action: replace, replacePaths: [byte_length]}

indirect/cascade/random-in-legacy-password:
  provider: 4.74.0
  base: legacy-vm
  setup: |
    @@ -24,0 +25,8 @@
    +resource "random_password" "main" {
    +  length      = 20
    +  min_lower   = 1
    +  min_upper   = 1
    +  min_numeric = 1
    +  min_special = 1
    +}
    +
    @@ -61,1 +69,1 @@
    -    admin_password = "Example-Passw0rd-1"
    +    admin_password = random_password.main.result
  edit: |
    @@ -26,1 +26,1 @@
    -  length      = 20
    +  length      = 24
  expect:
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine.app: {action: replace, replacePaths: [os_profile]}
    random_password.main: {action: replace, replacePaths: [length]}

indirect/cascade/random-in-legacy-set-password:
  provider: 4.74.0
  base: legacy-vmss
  setup: |
    @@ -24,0 +25,8 @@
    +resource "random_password" "main" {
    +  length      = 20
    +  min_lower   = 1
    +  min_upper   = 1
    +  min_numeric = 1
    +  min_special = 1
    +}
    +
    @@ -53,1 +61,1 @@
    -    admin_password       = "Example-Passw0rd-1"
    +    admin_password       = random_password.main.result
  edit: |
    @@ -26,1 +26,1 @@
    -  length      = 20
    +  length      = 24
  expect:
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_scale_set.app: update
    random_password.main: {action: replace, replacePaths: [length]}

indirect/cascade/size-through-terraform_data:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "watch" {
    +  input = "Standard_D2s_v5"
    +}
    +
    @@ -41,1 +45,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = terraform_data.watch.output
  edit: |
    @@ -26,1 +26,1 @@
    -  input = "Standard_D2s_v5"
    +  input = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/cascade/sku-through-terraform_data:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "watch" {
    +  input = { sku = "Standard_D2s_v5", note = "x" }
    +}
    +
    @@ -29,1 +33,1 @@
    -  sku                 = "Standard_D2s_v5"
    +  sku                 = terraform_data.watch.output.sku
  edit: |
    @@ -26,1 +26,1 @@
    -  input = { sku = "Standard_D2s_v5", note = "x" }
    +  input = { sku = "Standard_D2s_v5", note = "z" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/cascade/static-address-read:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -33,1 +33,2 @@
    -    private_ip_address_allocation = "Dynamic"
    +    private_ip_address_allocation = "Static"
    +    private_ip_address            = "10.0.0.4"
    @@ -43,0 +45,1 @@
    +  custom_data           = base64encode(azurerm_network_interface.main.ip_configuration[0].private_ip_address)
  edit: |
    @@ -34,1 +34,1 @@
    -    private_ip_address            = "10.0.0.4"
    +    private_ip_address            = "10.0.0.5"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [custom_data]}
    azurerm_network_interface.main: update
    azurerm_resource_group.main: no-op

indirect/cascade/terraform_data-in-template:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,4 @@
    +resource "terraform_data" "watch" {
    +  input = { v = "1", note = "x" }
    +}
    +
    @@ -31,0 +36,1 @@
    +  custom_data         = base64encode("v ${terraform_data.watch.output.v}")
  edit: |
    @@ -26,1 +26,1 @@
    -  input = { v = "1", note = "x" }
    +  input = { v = "1", note = "z" }
  expect:
    azurerm_linux_virtual_machine_scale_set.app: update
    azurerm_resource_group.main: no-op
    terraform_data.watch: update

indirect/cascade/vm-and-disk-both-edited:
  provider: 4.74.0
  base: attached-disk
  edit: |
    @@ -43,0 +44,1 @@
    +  tags                  = { a = "b" }
    @@ -67,1 +68,1 @@
    -  storage_account_type = "Standard_LRS"
    +  storage_account_type = "Premium_LRS"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: deallocate}
    azurerm_managed_disk.data: update
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op

indirect/cascade/vm-replaced-with-disk:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -15,5 +14,0 @@
    -variable "subnet_id" {
    -  type    = string
    -  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shared/providers/Microsoft.Network/virtualNetworks/vnet-hub/subnets/app"
    -}
    -
    @@ -24,0 +20,14 @@
    +resource "azurerm_virtual_network" "main" {
    +  name                = "vnet-app"
    +  resource_group_name = azurerm_resource_group.main.name
    +  location            = azurerm_resource_group.main.location
    +  address_space       = ["10.0.0.0/16"]
    +}
    +
    +resource "azurerm_subnet" "main" {
    +  name                 = "snet-app"
    +  resource_group_name  = azurerm_resource_group.main.name
    +  virtual_network_name = azurerm_virtual_network.main.name
    +  address_prefixes     = ["10.0.1.0/24"]
    +}
    +
    @@ -32,1 +41,1 @@
    -    subnet_id                     = var.subnet_id
    +    subnet_id                     = azurerm_subnet.main.id
  edit: |
    @@ -67,1 +67,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_subnet.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: {action: replace, replacePaths: [virtual_machine_id]}
    azurerm_virtual_network.main: no-op

indirect/cascade/vm-replaced-with-extension:
  provider: 4.74.0
  base: linux-vm
  setup: |
    @@ -61,0 +62,8 @@
    +
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
  edit: |
    @@ -58,1 +58,1 @@
    -    sku       = "22_04-lts"
    +    sku       = "22_04-lts-gen2"
  expect:
    azurerm_linux_virtual_machine.app: {action: replace, replacePaths: [source_image_reference.sku]}
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_extension.script: {action: replace, replacePaths: [virtual_machine_id]}

indirect/cascade/vm-resized-with-extension:
  provider: 4.74.0
  base: attached-disk
  setup: |
    @@ -62,0 +63,8 @@
    +resource "azurerm_virtual_machine_extension" "script" {
    +  name                 = "script"
    +  virtual_machine_id   = azurerm_linux_virtual_machine.app.id
    +  publisher            = "Microsoft.Azure.Extensions"
    +  type                 = "CustomScript"
    +  type_handler_version = "2.0"
    +}
    +
  edit: |
    @@ -41,1 +41,1 @@
    -  size                  = "Standard_D2s_v5"
    +  size                  = "Standard_D4s_v5"
  expect:
    azurerm_linux_virtual_machine.app: {action: update, disruption: restart}
    azurerm_managed_disk.data: no-op
    azurerm_network_interface.main: no-op
    azurerm_resource_group.main: no-op
    azurerm_virtual_machine_data_disk_attachment.data: no-op
    azurerm_virtual_machine_extension.script: no-op

indirect/cascade/zones-pending:
  provider: 4.74.0
  base: linux-vmss
  setup: |
    @@ -24,0 +25,6 @@
    +resource "random_integer" "zone" {
    +  min  = 1
    +  max  = 2
    +  seed = "a"
    +}
    +
    @@ -31,0 +38,1 @@
    +  zones               = [tostring(random_integer.zone.result)]
  edit: |
    @@ -27,1 +27,1 @@
    -  max  = 2
    +  max  = 3
  expect:
    azurerm_linux_virtual_machine_scale_set.app: {action: replace, replacePaths: [zones]}
    azurerm_resource_group.main: no-op
    random_integer.zone: {action: replace, replacePaths: [max]}
