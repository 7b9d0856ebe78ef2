import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { commands, workspace } from 'vscode';
import { until } from '../../support/until';
import { actionsAt, open, PATIENCE, revertAll, sees, squiggles, uriOf } from './editor';

describe("each rule's bad example", () => {
  afterEach(async () => {
    await revertAll();
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  for (const rule of readdirSync(uriOf('rules').fsPath)) {
    it(`${rule} has its squiggle, and each of its fixes takes it away`, async () => {
      const document = await open(`rules/${rule}/main.tf`);
      const { range, message } = await sees(document, rule);
      const isShown = () =>
        squiggles(document, rule).some(
          (each) => each.message === message && each.range.start.character === range.start.character,
        );
      const fixes = async () =>
        (await actionsAt(document, range, 'quickfix')).filter(
          ({ edit, diagnostics }) => edit && diagnostics[0].code.value === rule,
        );

      for (const { title } of await fixes()) {
        const { edit } = (await fixes()).find((fix) => fix.title === title);
        assert.ok(await workspace.applyEdit(edit), title);
        await until(
          () => !isShown(),
          () => `"${title}" left the squiggle`,
          PATIENCE,
        );
        await revertAll();
        await until(isShown, () => `The squiggle did not return after "${title}"`, PATIENCE);
      }
    });
  }
});
