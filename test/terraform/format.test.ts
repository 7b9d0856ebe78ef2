import assert from 'node:assert/strict';
import { unformattedFiles } from '../support/terraform';
import { edited, EXAMPLES } from '../unit/hcl/edit-examples';

describe('terraform fmt', () => {
  it('finds nothing to change before or after an edit', async () => {
    const modules = EXAMPLES.map(([, text, change]) => ({ 'before.tf': text, 'after.tf': edited(text, change) }));
    const unformatted = await unformattedFiles(modules);
    assert.deepEqual(
      EXAMPLES.flatMap(([name], index) => unformatted[index].map((file) => `${name}: ${file}`)),
      [],
    );
  });
});
