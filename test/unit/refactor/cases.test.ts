import assert from 'node:assert/strict';
import { analysisOf, refactoringCases } from '../../support/refactor';

const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));

describe('refactoring whole modules', () => {
  for (const { name, before, after, refactor } of refactoringCases()) {
    it(`${name} gives the expected files`, () => assert.deepEqual(refactor(before), after));

    it(`${name} keeps CRLF`, () => {
      const withCrlf = (files) => mapTexts(files, (text) => text.replaceAll('\n', '\r\n'));
      assert.deepEqual(refactor(withCrlf(before)), withCrlf(after));
    });

    it(`${name} keeps tabs`, () => {
      const withTabs = (files) =>
        mapTexts(files, (text) => text.replace(/^( {2})+/gm, (run) => '\t'.repeat(run.length / 2)));
      assert.deepEqual(refactor(withTabs(before)), withTabs(after));
    });

    it(`${name} raises no warning, and is forecast to harm nothing`, () => {
      const { changes, notAnalysed } = analysisOf(after, { before }).report;
      const harmful = changes.filter(({ action }) => action !== 'import' && action !== 'forget');
      const loud = [{ before }, {}]
        .flatMap((options) => analysisOf(after, options).report.findings)
        .filter(({ severity }) => severity === 'warning' || severity === 'error');
      assert.deepEqual(
        [harmful.map(({ address }) => address), loud.map(({ message }) => message), notAnalysed],
        [[], [], []],
      );
    });
  }
});
