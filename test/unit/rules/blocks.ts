// Short ways to write the blocks that the rules' tests need.
const indented = (lines: string[]) =>
  lines
    .flatMap((line) => line.split('\n'))
    .map((line) => `  ${line}\n`)
    .join('');

export const block = (header: string, ...lines: string[]) => `${header} {\n${indented(lines)}}`;
export const source = (...blocks: string[]) => blocks.join('\n\n');
export const file = (name: string, ...blocks: string[]) => `#- ${name}\n${source(...blocks)}`;

export const resource = (type: string, name: string, ...lines: string[]) =>
  block(`resource "azurerm_${type}" "${name}"`, ...lines);
export const data = (type: string, name: string, ...lines: string[]) =>
  block(`data "azurerm_${type}" "${name}"`, ...lines);
export const variable = (name: string, value?: string) =>
  block(`variable "${name}"`, ...(value ? [`default = ${value}`] : []));
export const call = (name: string, folder: string, ...lines: string[]) =>
  block(`module "${name}"`, `source = "${folder}"`, ...lines);
export const lifecycle = (...lines: string[]) => block('lifecycle', ...lines);
export const ignoring = (entries: string) =>
  lifecycle(`ignore_changes = ${entries === 'all' ? entries : `[${entries}]`}`);
export const dynamic = (type: string, forEach: string, ...lines: string[]) =>
  block(`dynamic "${type}"`, `for_each = ${forEach}`, block('content', ...lines));
export const importing = (address: string) => block('import', `to = ${address}`, 'id = var.id');

export const provider = (...features: string[]) => block('provider "azurerm"', block('features', ...features));
export const pinned = (constraint: string) =>
  block('terraform', block('required_providers', `azurerm = { version = "${constraint}" }`));

export const vm = (...lines: string[]) => resource('linux_virtual_machine', 'app', ...lines);
export const windowsVm = (...lines: string[]) => resource('windows_virtual_machine', 'app', ...lines);
export const legacyVm = (...lines: string[]) => resource('virtual_machine', 'app', ...lines);
export const set = (...lines: string[]) => resource('linux_virtual_machine_scale_set', 'web', ...lines);
export const windowsSet = (...lines: string[]) => resource('windows_virtual_machine_scale_set', 'web', ...lines);
export const flexibleSet = (...lines: string[]) => resource('orchestrated_virtual_machine_scale_set', 'web', ...lines);
export const legacySet = (...lines: string[]) => resource('virtual_machine_scale_set', 'web', ...lines);

export const VM = 'azurerm_linux_virtual_machine.app';
export const LEGACY_VM = 'azurerm_virtual_machine.app';
export const SET = 'azurerm_linux_virtual_machine_scale_set.web';
export const FLEXIBLE_SET = 'azurerm_orchestrated_virtual_machine_scale_set.web';
export const LEGACY_SET = 'azurerm_virtual_machine_scale_set.web';

export const autoscale = (target = `${SET}.id`, ...lines: string[]) =>
  resource('monitor_autoscale_setting', 'web', `target_resource_id = ${target}`, ...lines);
export const DEVOPS_POOL = block('resource "azuredevops_elastic_pool" "ci"', `azure_resource_id = ${SET}.id`);
