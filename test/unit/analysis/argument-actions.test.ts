import assert from 'node:assert/strict';
import { argumentActions } from '../../../server/src/analysis/argument-actions';
import { applyEdits } from '../../../server/src/base/span';
import { atCursor } from '../../support/cursor';

function actions(body, type = 'azurerm_linux_virtual_machine_scale_set') {
  const { deployments, file, offset } = atCursor(`resource "${type}" "a" {\n${body}\n}\n`);
  return argumentActions(deployments, { file: file.path, start: offset, end: offset }).map(({ title, edits }) => ({
    title,
    text: applyEdits(file.text, edits()),
  }));
}

const ignored = (body) => /ignore_changes = \[(.*)\]/.exec(actions(body)[0].text)[1];

describe('actions on a replacing argument', () => {
  it('ignore it or guard the resource, and say what that costs', () => {
    const [ignore, guard] = actions('‸  name = "a"', 'azurerm_subnet');
    const withLifecycle = (line) =>
      `resource "azurerm_subnet" "a" {\n  name = "a"\n\n  lifecycle {\n    ${line}\n  }\n}\n`;
    assert.deepEqual(ignore, {
      title: 'Ignore changes to name (Terraform stops applying them)',
      text: withLifecycle('ignore_changes = [name]'),
    });
    assert.deepEqual(guard, {
      title: 'Guard the resource with prevent_destroy (plans that replace or destroy it fail)',
      text: withLifecycle('prevent_destroy = true'),
    });
  });

  it('index the block that the argument is in, or widen to one that has no index', () => {
    const dynamic = (content) => `dynamic "network_interface" {\nfor_each = var.a\ncontent { ${content} }\n}`;
    assert.equal(ignored('network_interface {}\nnetwork_interface { ‸name = "a" }'), 'network_interface[1].name');
    assert.equal(ignored(dynamic('‸name = "a"')), 'network_interface');
    assert.equal(ignored(`${dynamic('')}\nnetwork_interface { ‸name = "a" }`), 'network_interface');
  });

  it('are not offered where there is nothing to do', () => {
    assert.deepEqual(actions('‸tags = {}'), []);
    assert.deepEqual(actions('‸name = "a"\nlifecycle { ignore_changes = [name] }'), []);
    assert.equal(actions('‸name = "a"\nlifecycle { prevent_destroy = true }').length, 1);
  });

  it('are offered in a resource without instances', () => {
    assert.equal(ignored('count = 0\n‸name = "a"'), 'name');
  });
});
