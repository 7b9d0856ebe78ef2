import assert from 'node:assert/strict';
import { filesOf } from '../../support/rule-harness';
import { forecastOf, newSide, summaryOf, textAt } from './edited';

const SET = 'azurerm_linux_virtual_machine_scale_set';
const requiring = (version: string) =>
  `terraform {\n required_providers {\n azurerm = { version = "${version}" }\n }\n}\n`;
const TO_4 = requiring('~> [-3-]{+4+}.0');

describe('an edit that upgrades the provider', () => {
  it('changes an argument whose default is another, and points at the version', () => {
    const source = `${TO_4}resource "azurerm_public_ip" "a" { name = "a" }`;
    const forecast = forecastOf(source);
    assert.deepEqual(summaryOf(forecast), ['azurerm_public_ip.a replace']);
    const [{ path, values, span }] = forecast.changes[0].causes;
    assert.deepEqual({ path, ...values }, { path: 'sku', before: '"Basic"', after: '"Standard"' });
    assert.equal(textAt(filesOf(newSide(source)), span), 'main.tf: "~> 4.0"');
  });

  it('points at the lock file where that chooses the release', () => {
    const lock = 'provider "registry.terraform.io/hashicorp/azurerm" {\n version = "[-3.62.1-]{+4.74.0+}"\n}';
    const source = `#- main.tf\nresource "azurerm_public_ip" "a" { name = "a" }\n#- .terraform.lock.hcl\n${lock}`;
    const [{ span }] = forecastOf(source).changes[0].causes;
    assert.equal(textAt(filesOf(newSide(source)), span), '.terraform.lock.hcl: "4.74.0"');
  });

  const outcomes: Record<string, [source: string, summary: string[]]> = {
    'the old default is written with it': [`${TO_4}resource "azurerm_public_ip" "a" { {+sku = "Basic"+} }`, []],
    'the argument is ignored': [
      `${TO_4}resource "azurerm_public_ip" "a" {\n lifecycle { ignore_changes = [sku] }\n}`,
      [],
    ],
    'the earlier files allowed the release': [
      `${requiring('[->= 3-]{+~> 4+}.0')}resource "azurerm_public_ip" "a" {}`,
      [],
    ],
    'a scale set has what becomes the default': [`${TO_4}resource "${SET}" "a" { name = "a" }`, []],
    'a scale set may have extensions off': [
      `${TO_4}resource "${SET}" "a" { provision_vm_agent = false }`,
      [`${SET}.a replace?`],
    ],
    'the line that turned extensions off goes with it': [
      `${TO_4}resource "${SET}" "a" { [-extension_operations_enabled = false-] }`,
      [`${SET}.a replace`],
    ],
  };
  for (const [name, [source, summary]] of Object.entries(outcomes)) {
    it(`where ${name}`, () => assert.deepEqual(summaryOf(forecastOf(source)), summary));
  }
});
