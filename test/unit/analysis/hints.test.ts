import assert from 'node:assert/strict';
import dedent from 'dedent';
import { inlayHintsIn } from '../../../server/src/analysis/hints';
import { applyEdits } from '../../../server/src/base/span';
import { atCursor } from '../../support/cursor';

/** The source holds every hint as ` «label»`. */
function checkHints(annotated, lineEnd = '\n') {
  const expected = dedent(annotated).replaceAll('\n', lineEnd);
  const { deployments, file } = atCursor(expected.replace(/ «[^»]*»/g, ''));
  const edits = inlayHintsIn(deployments, file).map(({ offset, label }) => ({
    file: file.path,
    start: offset,
    end: offset,
    text: ` «${label}»`,
  }));
  assert.equal(applyEdits(file.text, edits), expected);
}

describe('inlay hints', () => {
  const vm = `
    resource "azurerm_linux_virtual_machine" "a" {
      name = "a" «replaces»
      size = "a" «restarts» # as tested
      zone = "1"
      tags = {}
      network_interface_ids = [ «deallocates»
        var.nic,
      ]
      os_disk {
        caching = "None" «deallocates»
      }
      lifecycle {
        ignore_changes = [zone]
      }
    }`;

  it('mark what replaces or disturbs a VM and is not ignored', () => checkHints(vm));

  it('stay before a CRLF', () => checkHints(vm, '\r\n'));

  it('mark an empty block, and what is not certain', () =>
    checkHints(`
      resource "azurerm_linux_virtual_machine_scale_set" "a" {
        zones = [] «may replace»
        boot_diagnostics {} «reimages?»
      }`));

  it('leave other resources alone', () =>
    checkHints(`
      resource "azurerm_resource_group" "a" {
        name = "a"
      }`));
});
