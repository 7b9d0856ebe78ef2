import assert from 'node:assert/strict';
import { loadEditCases } from '../../support/edit-cases';
import { assertRecordedOutcome, forecastEdit } from '../../support/forecast';

describe('the forecast of recorded edits', () => {
  const cases = loadEditCases();

  for (const recorded of cases) {
    it(recorded.id, () => assertRecordedOutcome(forecastEdit(recorded.before, recorded.after), recorded));
  }

  it('is certain in at least 95% of them', () => {
    const unsure = cases.filter(({ before, after }) =>
      forecastEdit(before, after).changes.some(({ certainty }) => certainty === 'possible'),
    );
    assert.ok(unsure.length <= cases.length * 0.05, unsure.map(({ id }) => id).join('\n'));
  });
});
