import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import schema from '../../../schemas/tf-lifeguard.schema.json';
import { SettingsFinder } from '../../../server/src/host/settings';
import { LEVELS, parseSettings, SETTING_NAMES } from '../../../server/src/host/settings-file';
import { RULES } from '../../../server/src/rules/index';
import { memoryFiles, ROOT } from '../../support/memory-files';

const problemsIn = (text: string) =>
  parseSettings('/s.json', text).problems.map(({ span, message }) => `${text.slice(span.start, span.end)}: ${message}`);

describe('the settings file', () => {
  it("reads the manual's example, which the schema accepts", () => {
    const [, example] = /```jsonc\n([^`]+)```/.exec(readFileSync(`${__dirname}/../../../docs/settings.md`, 'utf8'));
    const { rules, variableFiles, providerVersion, base, problems } = parseSettings('/s.json', example);
    assert.deepEqual(problems, []);
    assert.deepEqual(Object.fromEntries(rules), { 'capacity-unguarded': 'off', 'will-reimage': 'error' });
    assert.deepEqual([variableFiles, providerVersion, base], [['env/prod.tfvars'], '4.74.0', 'origin/main']);
    assert.ok(new Ajv({ strict: false }).validate(schema, parse(example)));
  });

  it('has a schema with the same settings, rules and severities', () => {
    assert.deepEqual(Object.keys(schema.properties), SETTING_NAMES);
    assert.deepEqual(schema.properties.rules.propertyNames.enum, RULES.map(({ id }) => id).sort());
    assert.deepEqual(schema.properties.rules.additionalProperties.enum, LEVELS);
  });

  const mistakes = {
    '{ "rule": {} }': '"rule": Unknown setting "rule". Did you mean "rules"?',
    '{ "rules": { "syntax-eror": "off" } }': '"syntax-eror": Unknown rule "syntax-eror". Did you mean "syntax-error"?',
    '{ "rules": { "__proto__": "off" } }': '"__proto__": Unknown rule "__proto__". "tf-lifeguard explain" lists them.',
    '{ "rules": { "syntax-error": false } }':
      'false: Unknown severity false. Use one of error, warning, information, hint, off.',
    '{ "rules": [] }': '[]: Expected an object with a property for each rule.',
    '{ "exclude": "a" }': '"a": Expected a list such as ["examples"].',
    '{ "exclude": ["!a"] }': '"!a": Expected a path below this file, written with "/" and without "!" or "..".',
    '{ "varFiles": [1] }': '1: Expected a string such as "prod.tfvars".',
    '{ "providerVersion": "~> 4.0" }': '"~> 4.0": Expected one azurerm version, such as "4.74.0".',
    '{ "base": "a", "base": "b" }': '"base": "base" is given twice. Remove one.',
    '{ "base": "a" "rules": {} }': '"rules": This is not valid JSON: comma expected.',
  };
  for (const [text, problem] of Object.entries(mistakes)) {
    it(`names the mistake in ${text}`, () => assert.deepEqual(problemsIn(text), [problem]));
  }

  it('finds a mistake in whatever the schema refuses', () => {
    const validate = new Ajv({ strict: false }).compile(schema);
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(fc.string()));
    const settings = fc.dictionary(fc.constantFrom(...SETTING_NAMES.slice(1)), value, { maxKeys: 2 });
    fc.assert(
      fc.property(settings, (given) => problemsIn(JSON.stringify(given)).length > 0 || validate(given)),
      { seed: 1 },
    );
  });
});

describe('the nearest settings', () => {
  const finder = () =>
    new SettingsFinder(
      memoryFiles({
        '.tf-lifeguard.json': '{ "base": "top", "exclude": ["examples/", "/old", "stacks/*/gen.tf"] }',
        'team/.tf-lifeguard.json': '{}',
        'old/.tf-lifeguard.json': '{}',
      }),
    );

  it('apply alone', () => {
    assert.equal(finder().settingsFor(`${ROOT}/a/b`).base, 'top');
    assert.equal(finder().settingsFor(`${ROOT}/team/a`).base, undefined);
  });

  it('exclude as .gitignore does', () => {
    const excluded = ['examples', 'a/.b/examples/c/main.tf', 'old/main.tf', 'stacks/a/gen.tf'];
    const kept = ['a/old/main.tf', 'stacks/a/main.tf', 'examples2/main.tf', 'team/examples'];
    assert.deepEqual(
      [...excluded, ...kept].filter((path) => finder().isExcluded(`${ROOT}/${path}`)),
      excluded,
    );
  });
});
