import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { intoBatches } from '../../../tools/oracle/batch';
import { CaseStore } from '../../../tools/oracle/case-store';
import { joinFiles } from '../../../tools/oracle/patches';

describe('the case store', () => {
  it('gives back any files exactly', () => {
    const text = fc
      .array(fc.constantFrom('a', ' ', '\n', '\r\n', '\t', 'é', '@@', '-', '\\'))
      .map((parts) => parts.join(''));
    const files = fc.dictionary(fc.constantFrom('main.tf', 'a/b.tf', 'run.sh'), text, {
      minKeys: 1,
      noNullPrototype: true,
    });
    const pairs = fc.sample(fc.record({ before: files, after: files }), { seed: 1, numRuns: 60 });
    const expect = {
      'a.b["c"]': { action: 'replace', replacePaths: ['name'], disruption: 'none', fails: 'plan' },
      'a.d': { action: 'no-op', replacePaths: [], disruption: 'none' },
    } as const;
    const cases = pairs.map((pair, index) => ({
      id: `single/any/${100 + index}`,
      provider: '4.74.0',
      ...pair,
      expect,
    }));
    const folder = mkdtempSync(join(tmpdir(), 'cases-'));
    try {
      new CaseStore(folder).save(cases);
      assert.deepEqual(new CaseStore(folder).load(), cases);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  it('refuses a file that it could not tell from two', () => {
    assert.throws(() => joinFiles({ 'a.yaml': 'a:\n#- b\n' }), /a\.yaml/);
  });
});

describe('batches of edits', () => {
  const edit = (id: string, text: string, others = {}) => {
    const files = { 'main.tf': `provider "azurerm" {\n  features {}\n}\n${text}`, ...others };
    return { id, before: files, after: files };
  };

  it('share a run only where a child module means the same', () => {
    const edits = [
      edit('plain', '"rg-app"'),
      edit('other group', '"rg-web"'),
      edit('tfvars', '"rg-app"', { 'terraform.tfvars': '' }),
      edit('import', '"rg-app"\nimport {\n}'),
      edit('root file', '"rg-app" file("a")'),
      edit('module file', '"rg-app" file("${path.module}/a")'),
    ];
    assert.deepEqual(
      intoBatches(edits, 10).map((batch) => batch.map(({ id }) => id)),
      [['plain', 'module file'], ['other group'], ['tfvars'], ['import'], ['root file']],
    );
  });
});
