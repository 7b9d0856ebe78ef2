import assert from 'node:assert/strict';
import { source } from '../../support/analyse';
import { actionAt, analysisOf, placeOf, RENAME, renamed } from '../../support/refactor';

const DISK = 'resource "azurerm_managed_disk" "a" {}\n';
const withDisk = (other: string) => ({ 'main.tf': DISK, 'other.tf': source(other) });
const otherAfter = (other: string) => renamed(withDisk(other), DISK, 'b')['other.tf'];

describe('rename', () => {
  it('adds a moved block after the resource', () => {
    assert.equal(
      renamed({ 'main.tf': DISK }, DISK, 'b')['main.tf'],
      source(`
        resource "azurerm_managed_disk" "b" {}

        moved {
          from = azurerm_managed_disk.a
          to   = azurerm_managed_disk.b
        }`),
    );
  });

  for (const [place, text] of Object.entries({
    'a template directive': 'locals { x = "%{for id in azurerm_managed_disk.NAME[*].id}${id}%{endfor}" }',
    'parentheses and object keys': 'locals { x = { (azurerm_managed_disk.NAME.id) = (azurerm_managed_disk.NAME) } }',
    'the resource prefix': 'locals { x = resource.azurerm_managed_disk.NAME.id }',
    'a quoted dependency': 'resource "a" "b" { depends_on = ["azurerm_managed_disk.NAME", "azurerm_managed_disk.ab"] }',
    'an import target': 'import { to = azurerm_managed_disk.NAME["a"] }',
    'the collection of a loop that hides it':
      'locals { x = [for azurerm_managed_disk in azurerm_managed_disk.NAME : azurerm_managed_disk.a] }',
    'the company of look-alikes':
      'locals { x = [azurerm_managed_disk.NAME, data.azurerm_managed_disk.a, var.azurerm_managed_disk.a] }',
  })) {
    it(`follows a reference in ${place}`, () => {
      assert.equal(otherAfter(text.replaceAll('NAME', 'a')), source(text.replaceAll('NAME', 'b')));
    });
  }

  it('realigns the comments beside it', () => {
    const text = 'locals {\n  x = azurerm_managed_disk.a # one\n  y = 1                      # two\n}\n';
    assert.equal(
      renamed({ 'main.tf': DISK, 'other.tf': text }, DISK, 'abc')['other.tf'],
      'locals {\n  x = azurerm_managed_disk.abc # one\n  y = 1                        # two\n}\n',
    );
  });

  it('starts from a reference, with the name as its range', () => {
    const files = withDisk('locals { x = azurerm_managed_disk.a.id }');
    const { file, start } = placeOf(files, 'a.id');
    assert.deepEqual(analysisOf(files).renaming(file, start)?.span, { file, start, end: start + 1 });
    assert.match(renamed(files, 'a.id', 'b')['main.tf'], /"b" \{\}/);
  });

  it('finds nothing to rename at a variable or an argument', () => {
    const files = withDisk('resource "a" "b" { size = var.x }');
    for (const { file, start } of [placeOf(files, 'size'), placeOf(files, 'var.x')]) {
      assert.equal(analysisOf(files).renaming(file, start), undefined);
    }
  });

  it('needs no moved block for a data source', () => {
    const text = 'data "a" "NAME" {}\nlocals { x = data.a.NAME.id }\n';
    assert.equal(
      renamed({ 'main.tf': text.replaceAll('NAME', 'b') }, 'data', 'c')['main.tf'],
      text.replaceAll('NAME', 'c'),
    );
  });

  it('puts the moved block of a JSON resource in a native file', () => {
    const after = renamed({ 'main.tf.json': '{ "resource": { "a": { "old": {} } } }' }, '"old"', 'new');
    assert.deepEqual(after, {
      'main.tf.json': '{ "resource": { "a": { "new": {} } } }',
      'refactoring.tf': 'moved {\n  from = a.old\n  to   = a.new\n}\n',
    });
  });

  it("follows a caller's import into the module, and leaves other modules' alone", () => {
    const main = source(`
      module "m" {
        source   = "./m"
        for_each = toset(["a"])
      }
      import { to = module.m["a"].azurerm_managed_disk.NAME }
      import { to = module.n.azurerm_managed_disk.a }
      import { to = azurerm_managed_disk.a }`);
    const files = { 'main.tf': main.replace('NAME', 'a'), 'm/main.tf': DISK };
    assert.equal(renamed(files, DISK, 'b')['main.tf'], main.replace('NAME', 'b'));
  });

  it('follows a removed block that points into a renamed module call', () => {
    const files = { 'main.tf': 'module "m" { source = "./m" }\nremoved { from = module.m.a.b }\n', 'm/main.tf': '' };
    assert.match(renamed(files, 'module "m"', 'n')['main.tf'], /from = module\.n\.a\.b/);
  });

  for (const [other, name, reason] of [
    ['', '1st', /starts with a letter/],
    ['', 'a b', /starts with a letter/],
    ['', '', /starts with a letter/],
    ['resource "azurerm_managed_disk" "b" {}', 'b', /declared already/],
    ['moved {\n from = azurerm_managed_disk.b\n to = azurerm_managed_disk.a\n}', 'b', /moved block says/],
    ['removed { from = azurerm_managed_disk.b }', 'b', /removed block says/],
    ['locals { x = = }', 'b', /syntax error in locals \(other\.tf\)/],
    ['terraform { required_version = "~> 1.0.0" }', 'b', /Terraform 1\.1 or later/],
  ] as const) {
    it(`refuses "${name}" beside ${JSON.stringify(other)}`, () => {
      assert.throws(() => renamed(withDisk(other), DISK, name), reason);
    });
  }

  it('is offered in the header only, and disabled with its reason', () => {
    const files = { 'main.tf': 'resource "a" "b" {\n  size = 1\n}\nterraform { required_version = "< 1.1" }\n' };
    assert.match(actionAt(files, '"b"', RENAME)!.disabled!, /Terraform 1\.1/);
    assert.equal(actionAt(files, 'size', RENAME), undefined);
  });
});
