import assert from 'node:assert/strict';
import { commands } from 'vscode';
import { actionsAt, apply, open, rangeOf, revertAll, sees, seesNo } from './editor';

describe('refactorings', () => {
  let main;

  beforeEach(async () => {
    main = await open('rules/count-index-shift/main.tf');
    await sees(main, 'count-index-shift');
  });
  afterEach(revertAll);

  it('converts count to for_each through the preview', async () => {
    const actions = await actionsAt(main, rangeOf(main, 'count ='), 'refactor');
    await apply(actions.find(({ title }) => title.startsWith('Convert'))!.edit!);
    await seesNo(main, 'count-index-shift');
    assert.match(main.getText(), /to {3}= azurerm_linux_virtual_machine\.node\["birch"\]/);
  });

  it('renames with a moved block', async () => {
    const { start } = rangeOf(main, 'node');
    await apply(await commands.executeCommand('vscode.executeDocumentRenameProvider', main.uri, start, 'host'));
    assert.match(main.getText(), /"host" \{[^]*moved \{/);
  });
});
