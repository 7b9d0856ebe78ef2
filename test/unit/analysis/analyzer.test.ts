import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Analyzer } from '../../../server/src/analysis/analyzer';
import { fixAll } from '../../../server/src/analysis/fix-all';
import { confirmSyntax } from '../../../server/src/hcl/second-opinion';
import { generateModule } from '../../../tools/bench/modules';
import { analyzerOf, preferencesWith } from '../../support/analyse';
import { runs } from '../../support/fuzzing';
import { memoryFiles, ROOT } from '../../support/memory-files';

const MODULE = generateModule(10_000);
const FRAGMENTS = [
  '"',
  '${',
  '}',
  '{',
  '[',
  ']',
  '(',
  '\n',
  '=',
  '<<E\n',
  '/*',
  '#',
  '.',
  '0',
  'x',
  'null',
  'var.',
  ' ? ',
  '[*]',
  '"Rolling"',
  '\n  count = 2\n',
];

const mutation = fc.record({
  file: fc.constantFrom(...Object.keys(MODULE)),
  at: fc.nat(),
  removed: fc.nat(12),
  text: fc.constantFrom('', ...FRAGMENTS),
});

function mutate(texts, { file, at, removed, text }) {
  const offset = at % (texts[file].length + 1);
  texts[file] = texts[file].slice(0, offset) + text + texts[file].slice(offset + removed);
}

function outcomeOf({ report }) {
  assert.doesNotMatch(JSON.stringify(report.notAnalysed), /could not (check|be analysed)|No forecast/);
  return {
    findings: report.findings.map(({ rule, span, message, severity }) => ({ rule, span, message, severity })),
    changes: report.changes.map(({ address, action, disruption, certainty }) => ({
      address,
      action,
      disruption,
      certainty,
    })),
    notAnalysed: report.notAnalysed,
  };
}

function fixed(texts, unsafe) {
  const analyse = (files) => new Analyzer(files, preferencesWith()).analyse([ROOT]).report.findings;
  const result = fixAll(memoryFiles(texts), analyse, { unsafe, accepts: () => true });
  return {
    ...texts,
    ...Object.fromEntries(Array.from(result.texts, ([path, text]) => [path.slice(ROOT.length + 1), text])),
  };
}

describe('the analyzer', () => {
  it('gives after any run of edits what a fresh one gives', () => {
    fc.assert(
      fc.property(fc.array(mutation, { minLength: 1, maxLength: 4 }), (mutations) => {
        const texts = { ...MODULE };
        const analyzer = analyzerOf(texts, preferencesWith(MODULE));
        for (const each of mutations) {
          outcomeOf(analyzer.analyse([ROOT]));
          mutate(texts, each);
        }
        assert.deepEqual(
          outcomeOf(analyzer.analyse([ROOT])),
          outcomeOf(analyzerOf({ ...texts }, preferencesWith({ ...MODULE })).analyse([ROOT])),
        );
      }),
      runs(60),
    );
  });

  it('answers every request in any prefix of a file', () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(MODULE)), fc.nat(), (name, at) => {
        const offset = at % MODULE[name].length;
        const file = `${ROOT}/${name}`;
        const analysis = analyzerOf(
          { ...MODULE, [name]: MODULE[name].slice(0, offset) },
          preferencesWith(MODULE),
        ).analyse([ROOT]);
        outcomeOf(analysis);
        const spans = [analysis.hover(file, offset) ?? [], analysis.completions(file, offset)]
          .flat()
          .map(({ span }) => span);
        const actions = [
          ...analysis.refactorings({ file, start: offset, end: offset }),
          ...analysis.report.findings.flatMap((each) => each.fixes()),
        ];
        spans.push(
          ...actions.flatMap((action) => action.edits()),
          ...analysis.secrets({ file, start: 0, end: offset }).map((extent) => ({ file, ...extent })),
        );
        assert.deepEqual(
          spans.filter((span) => span.file === file && !(span.start <= span.end && span.end <= offset)),
          [],
        );
      }),
      runs(60),
    );
  });

  it('sees an edit to a file that only a function reads', () => {
    const texts = {
      'main.tf': 'resource "azurerm_linux_virtual_machine" "a" { custom_data = filebase64("init.sh") }',
      'init.sh': 'a',
    };
    const analyzer = analyzerOf(texts, preferencesWith({ ...texts }));
    assert.deepEqual(analyzer.analyse([ROOT]).report.changes, []);
    texts['init.sh'] = 'b';
    assert.deepEqual(
      analyzer.analyse([ROOT]).report.changes.map(({ action }) => action),
      ['replace'],
    );
  });

  it('lists a broken block whole, as an error, and never as deleted', () => {
    const block = 'resource "azurerm_linux_virtual_machine" "a" {\n  name = "a"\n}';
    const broken = block.replace('"a"\n', '"a\n');
    const { report } = analyzerOf({ 'main.tf': broken }, preferencesWith({ 'main.tf': block })).analyse([ROOT]);
    assert.deepEqual(report.changes, []);
    assert.deepEqual(
      report.findings.map(({ rule }) => rule),
      ['syntax-error'],
    );
    assert.deepEqual(
      report.notAnalysed.map(({ span }) => [span.start, span.end]),
      [[0, broken.length]],
    );
  });

  it('applies severities and exclusions', () => {
    const severityOf = (rule) => (rule === 'capacity-drift' ? 'error' : 'off');
    const { findings } = analyzerOf(MODULE, preferencesWith(undefined, { severityOf })).analyse([ROOT]).report;
    assert.deepEqual(
      new Set(findings.map(({ rule, severity }) => `${severity} ${rule}`)),
      new Set(['error capacity-drift']),
    );
    assert.deepEqual(
      analyzerOf(MODULE, preferencesWith(undefined, { isExcluded: () => true })).analyse([ROOT]).report.findings,
      [],
    );
  });

  for (const unsafe of [false, true]) {
    it(`gives ${unsafe ? 'unsafe' : 'safe'} fixes that parse and settle`, async () => {
      const blankLine = fc.nat().map((at) => MODULE['main.tf'].indexOf('\n', at % MODULE['main.tf'].length));
      const styles = fc.record({
        at: blankLine,
        newline: fc.constantFrom('\n', '\r\n'),
        indent: fc.constantFrom('  ', '\t'),
        comment: fc.constantFrom('', ' # note', '\n// note'),
      });
      await fc.assert(
        fc.asyncProperty(styles, async ({ at, newline, indent, comment }) => {
          const text = MODULE['main.tf'].slice(0, at) + comment + MODULE['main.tf'].slice(at);
          const styled = text
            .replace(/^( {2})+/gm, (spaces) => indent.repeat(spaces.length / 2))
            .replaceAll('\n', newline);
          const once = fixed({ ...MODULE, 'main.tf': styled }, unsafe);
          assert.notEqual(once['main.tf'], styled);
          assert.equal(await confirmSyntax('main.tf', once['main.tf']), undefined);
          assert.deepEqual(fixed(once, unsafe), once);
        }),
        runs(15),
      );
    });
  }
});
