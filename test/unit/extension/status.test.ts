import assert from 'node:assert/strict';
import { varFilesOf, verdict } from '../../../client/src/status';

const compared = { isCompared: true };
const uncompared = { isCompared: false };

describe('the status bar', () => {
  const cases = [
    [{ changes: [{ harm: 'none' }] }, 'No harmful changes'],
    [{ changes: [{ harm: 'reimage' }, { harm: 'none' }] }, '1 harmful change'],
    [{ changes: [{ harm: 'delete' }, { harm: 'interrupt' }], notAnalysed: [{}] }, '2 harmful changes, 1 not analysed'],
    [{ changes: [{ harm: 'none', fails: 'A disk cannot shrink.' }] }, '1 harmful change'],
    [{ roots: [uncompared] }, 'No forecast'],
    [{ roots: [compared, uncompared] }, 'No harmful changes, 1 not compared'],
  ];
  for (const [overview, text] of cases) {
    it(`says "${text}"`, () =>
      assert.equal(verdict({ roots: [compared], changes: [], notAnalysed: [], ...overview }), text));
  }

  it('names variable files as the user does', () => {
    assert.equal(varFilesOf([{ varFiles: ['file:///env/west%20europe.tfvars'] }]), 'west europe.tfvars');
  });
});
