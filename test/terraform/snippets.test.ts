import assert from 'node:assert/strict';
import { snippetModules } from '../support/snippets';
import { unformattedFiles, validateModules } from '../support/terraform';

describe('snippets in Terraform', () => {
  const modules = snippetModules();
  let errors, unformatted;

  before(async () => {
    errors = await validateModules([...modules.values()]);
    unformatted = await unformattedFiles([...modules.values()]);
  });

  [...modules.keys()].forEach((prefix, index) => {
    it(`${prefix} validates and is formatted`, () => assert.deepEqual([errors[index], unformatted[index]], [[], []]));
  });
});
