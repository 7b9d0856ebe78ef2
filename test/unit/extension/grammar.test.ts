import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { INITIAL, Registry, type IGrammar } from 'vscode-textmate';

const definition = JSON.parse(readFileSync(join(__dirname, '../../../grammars/terraform.tmLanguage.json'), 'utf8'));

describe('the TextMate grammar', () => {
  let grammar: IGrammar;

  before(async () => {
    await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
    const registry = new Registry({
      onigLib: Promise.resolve({
        createOnigScanner: (patterns) => new OnigScanner(patterns),
        createOnigString: (text) => new OnigString(text),
      }),
      loadGrammar: async () => definition,
    });
    grammar = (await registry.loadGrammar(definition.scopeName))!;
  });

  /** The innermost scope of the last token that holds `word`. */
  function scopeOf(source: string, word: string) {
    let state = INITIAL;
    let scope;
    for (const line of source.split('\n')) {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      scope = tokens.findLast((token) => line.slice(token.startIndex, token.endIndex).includes(word))?.scopes ?? scope;
    }
    return scope?.at(-1)?.replace(/\.terraform$/, '');
  }

  const cases = [
    ['resource "azurerm_subnet" "a" {\n}', 'resource', 'entity.name.type'],
    ['resource "azurerm_subnet" "a" {\n}', 'azurerm_subnet', 'variable.other.enummember'],
    ['a {\n  dynamic "disk" {\n    content {\n    }\n  }\n}', 'content', 'entity.name.type'],
    ['a { size = 1 }', 'size', 'variable.other.property'],
    ['a { for_each = {} }', 'for_each', 'keyword.control'],
    ['a = b == c', 'b', 'variable.other.readwrite'],
    ['a = 1.5e3', '1.5e3', 'constant.numeric'],
    ['a = vm-2', '2', 'variable.other.readwrite'],
    ['a = null', 'null', 'constant.language'],
    ['a = nullable', 'nullable', 'variable.other.readwrite'],
    ['a = var.size', 'var', 'variable.language'],
    ['a = var.for', 'for', 'variable.other.member'],
    ['a = list(string)', 'string', 'storage.type'],
    ['a = provider::azurerm::parse(x)', 'provider::azurerm::parse', 'support.function'],
    ['a = [for x in { b = 1 } : x]', 'in', 'keyword.control'],
    ['a = { for k, v in m : k => v }', '=>', 'keyword.operator'],
    ['a = "http://host#top"', 'top', 'string.quoted.double'],
    ['a = "say \\"hi\\" there"', 'there', 'string.quoted.double'],
    ['a = "${lower("B")}-tail"', 'lower', 'support.function'],
    ['a = "${lower("B")}-tail"', 'tail', 'string.quoted.double'],
    ['a = "$${literal}"', 'literal', 'string.quoted.double'],
    ['a = "%{~ if b }c%{ endif ~}"', 'endif', 'keyword.control'],
    ['a = <<-EOT\n  # "text\n  EOT', 'text', 'string.unquoted.heredoc'],
    ['a = <<-EOT\n  ${var.b}\n  EOT', 'var', 'variable.language'],
    ['a = <<-EOT\n  EOTX\n  EOT\nnext = 1', 'next', 'variable.other.property'],
    ['a = 1 # note', 'note', 'comment.line.number-sign'],
    ['a = 1 // note', 'note', 'comment.line.double-slash'],
    ['/* a\nnote */', 'note', 'comment.block'],
    ['a = "open\nnext = 1', 'next', 'variable.other.property'],
    ['a {\n  b = [1,\n}\nnext {\n}', 'next', 'entity.name.type'],
    ['größe = 1', 'größe', 'variable.other.property'],
  ];
  for (const [source, word, scope] of cases) {
    it(`reads ${word} in ${JSON.stringify(source)} as ${scope}`, () => assert.equal(scopeOf(source, word), scope));
  }
});
