import assert from 'node:assert/strict';
import { EXPRESSION_CASES, EXPRESSION_MODULE } from '../support/expression-cases';
import { evaluateAll } from '../support/terraform';

describe('recorded expressions', () => {
  it('are what terraform console gives', async () => {
    const expressions = EXPRESSION_CASES.map(([expression]) => expression);
    const values = await evaluateAll(expressions, EXPRESSION_MODULE);
    assert.deepEqual(
      values.map((value, at) => (value === undefined ? [expressions[at]] : [expressions[at], value])),
      EXPRESSION_CASES,
    );
  });
});
