import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseFile } from '../../../server/src/hcl/parse';
import { textOf } from '../../../server/src/hcl/syntax';
import { runs } from '../../support/fuzzing';
import { mutation } from './generators';
import { outline, problemsOf } from './outline';

function read(json: unknown, path = '/main.tf.json') {
  const file = parseFile(path, typeof json === 'string' ? json : JSON.stringify(json, undefined, 2));
  assert.deepEqual(problemsOf(file), []);
  return file.items.map((item) => outline(item.syntax));
}

const vm = (body) => ({ resource: { vm: { a: body } } });

describe('JSON files', () => {
  it('have a block for each path of labels, and for each object of an array', () => {
    const json = { '//': 'note', resource: { vm: { a: {}, b: null } }, provider: { azurerm: [{}, { alias: 'b' }] } };
    assert.deepEqual(read(json), ['resource vm a {}', 'provider azurerm {}', 'provider azurerm {alias="b"}']);
  });

  it('read strings as templates', () => {
    assert.deepEqual(read(vm({ '//': 'note', a: '${var.x}', b: '\\$${x}"', c: { '${k}': [1, null] } })), [
      'resource vm a {a=(unwrap var.x); b="\\\\${x}\\""; c=(object (unwrap k) (tuple 1 null))}',
    ]);
  });

  it('read references and types as the expressions they spell', () => {
    const json = {
      ...vm({ provider: 'azurerm.b', depends_on: ['vm.b'], lifecycle: { ignore_changes: ['sku[0].capacity'] } }),
      module: { m: { providers: { azurerm: 'azurerm.b', 'azurerm.c': 'azurerm' } } },
      moved: [{ from: 'vm.b["k"]', to: 'vm.a' }],
      variable: { v: { type: 'list(string)', default: ['${text}'] } },
    };
    assert.deepEqual(read(json), [
      'resource vm a {provider=azurerm.b; depends_on=(tuple vm.b); lifecycle {ignore_changes=(tuple sku[0].capacity)}}',
      'module m {providers=(object "azurerm" azurerm.b azurerm.c azurerm)}',
      'moved {from=vm.b["k"]; to=vm.a}',
      'variable v {type=(call list string); default=(tuple "${text}")}',
    ]);
  });

  it("know Terraform's own nested blocks, only where they can be", () => {
    assert.deepEqual(
      read({ ...vm({ dynamic: { disk: { iterator: 'd', content: { a: 1 } } } }), locals: { lifecycle: {} } }),
      ['resource vm a {dynamic disk {iterator=d; content {a=1}}}', 'locals {lifecycle=(object)}'],
    );
  });

  it('join repeated nested blocks', () => {
    assert.deepEqual(read('{"resource":{"vm":{"a":{"disk":{"lun":0},"disk":[{"lun":1}]}}}}'), [
      'resource vm a {disk=(tuple (object "lun" 0) (object "lun" 1))}',
    ]);
  });

  it('of variables hold literal attributes', () => {
    assert.deepEqual(read('\uFEFF{"a": "${x}", "__proto__": 1}', '/a.auto.tfvars.json'), ['a="${x}"', '__proto__=1']);
  });

  it('place expressions inside strings with escapes', () => {
    const [item] = parseFile('/main.tf.json', '{"locals": {"a": "\\u00e9\\n${f(\\"b\\", var.c)}"}}').items;
    const call = item.syntax.attributes.get('a').value.parts[1];
    assert.deepEqual(
      call.args.map((argument) => textOf(item, argument)),
      ['\\"b\\"', 'var.c'],
    );
  });

  it('are strict', () => {
    const locals = ['1', '{"a": "${"}', '{"a": 1, "a": 2}', '{},'].map((body) => `{"locals": ${body}}`);
    for (const text of ['', '1', '{} // a', ...locals])
      assert.notDeepEqual(problemsOf(parseFile('/main.tf.json', text)), [], text);
    assert.ok(parseFile('/main.tf.json', '['.repeat(100_000)).problems[0].isLimit);
  });

  it('keep the items beside a broken one', () => {
    const { items, problems } = parseFile('/main.tf.json', '{"output": {"a": {"value": }, "b": {"value": 1}}}');
    assert.deepEqual([items.map((item) => item.labels), problems.length], [[['b']], 1]);
  });

  it('are called broken whenever they are not JSON', () => {
    const valid = JSON.stringify(vm({ a: ['${b}', 1], lifecycle: [{ ignore_changes: 'all' }] }), undefined, 1);
    fc.assert(
      fc.property(mutation, mutation, (first, second) => {
        const text = second(first(valid));
        if (problemsOf(parseFile('/main.tf.json', text)).length === 0) assert.doesNotThrow(() => JSON.parse(text));
      }),
      runs(200),
    );
  });
});
