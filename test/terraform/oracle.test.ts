import assert from 'node:assert/strict';
import { recordEdits } from '../../tools/oracle/recorder';
import { loadEditCases } from '../support/edit-cases';
import { evaluateAll, unformattedFiles, validateModules } from '../support/terraform';

const SAMPLE = [
  'fails/disk/shrunk',
  'fails/prevent_destroy/replace',
  'harmless/moved/chain',
  'indirect/removed/forgotten',
  'single/aks-pool/vm_size-changed',
  'single/attached-disk/storage_account_type',
  'single/linux-vm/size',
  'single/linux-vmss/custom_data-changed',
  'single/linux-vmss/zones-added',
];

const group = (location: string) => `variable "name" {}
provider "azurerm" {
  features {}
}
resource "azurerm_resource_group" "main" {
  name = var.name
  ${location}
}
`;

describe('the oracle', () => {
  it('records again what is stored', async () => {
    const cases = loadEditCases().filter(({ id }) => SAMPLE.includes(id));
    assert.equal(cases.length, SAMPLE.length);
    assert.deepEqual(
      await recordEdits(cases),
      cases.map(({ expect }) => ({ expect })),
    );
  });

  it('gives each module its own validation errors, also beside one that does not parse', async () => {
    const texts = [group('location = "westeurope"'), group(''), 'resource {{', group('location = "uksouth"')];
    const errors = await validateModules(texts.map((text) => ({ 'main.tf': text })));
    assert.deepEqual(
      errors.map((list) => list.length > 0),
      [false, true, true, false],
    );
    assert.match(errors[1][0], /^main\.tf:5: Missing required argument/);
  });

  it('finds the files that terraform fmt would change', async () => {
    const [clean, untidy] = ['locals {\n  a = 1\n}\n', 'locals {\na=1\n}\n'];
    assert.deepEqual(await unformattedFiles([{ 'a.tf': clean }, { 'a.tf': clean, 'b.tf': untidy }]), [[], ['b.tf']]);
  });

  it('evaluates expressions in terraform console', async () => {
    const values = await evaluateAll(['local.a + 1', 'tonumber("x")', 'null', '{ a = "$${b}" }'], {
      'main.tf': 'locals { a = 1 }',
    });
    assert.deepEqual(values, [2, undefined, null, { a: '${b}' }]);
  });
});
