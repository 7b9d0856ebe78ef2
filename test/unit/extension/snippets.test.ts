import assert from 'node:assert/strict';
import { Workspace } from '../../../server/src/host/workspace';
import { snippetModules } from '../../support/snippets';
import { tempFolder } from '../../support/temp-folder';

describe('snippets', () => {
  for (const [prefix, files] of snippetModules()) {
    it(`${prefix} raises no warning`, () => {
      const folder = tempFolder(files);
      const { findings, notAnalysed } = new Workspace({ folders: [folder], trusted: false }).analyse([folder]).report;
      const serious = findings.filter(({ severity }) => severity === 'warning' || severity === 'error');
      assert.deepEqual([serious, notAnalysed], [[], []]);
    });
  }
});
