import assert from 'node:assert/strict';
import { loadExamples } from '../../support/examples';
import { findingsIn } from '../../support/rule-harness';

describe('the examples', () => {
  it('show their own hazard and no other', () => {
    const found = loadExamples().map(({ id, files }) => [id, findingsIn(files).map(({ rule }) => rule)]);
    assert.deepEqual(Object.fromEntries(found), {
      'capacity-reset': ['capacity-drift'],
      'disks-left-behind': ['legacy-resource', 'os-disk-left-behind', 'data-disks-left-behind'],
      'imported-scale-set': ['upgrade-mode-import'],
      'manual-upgrade-reimages': ['manual-upgrade-reimages'],
      'quoted-capacity-path': ['legacy-resource', 'invalid-ignore-changes'],
      'upgrade-mode-replaces': ['upgrade-mode-replaces'],
    });
  });
});
