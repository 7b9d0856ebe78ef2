import assert from 'node:assert/strict';
import { loadHazardCases } from '../../support/hazard-cases';
import { assertSettles, findingsIn } from '../../support/rule-harness';

describe('the hazard cases', () => {
  for (const { id, why, files, fires, silent } of loadHazardCases()) {
    it(`${id} holds, and its fixes settle`, () => {
      const findings = findingsIn(files);
      const fired = [...fires, ...silent].filter((rule) => findings.some((finding) => finding.rule === rule));
      assert.deepEqual(fired, fires, why);
      for (const finding of findings) for (const fix of finding.fixes()) assertSettles(files, finding, fix);
    });
  }
});
