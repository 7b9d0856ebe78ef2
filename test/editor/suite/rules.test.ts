import { readdirSync } from 'node:fs';
import { commands, languages } from 'vscode';
import { actionsAt, apply, eventually, open, revertAll, sees, uriOf } from './editor';

const nameOf = ({ code, message }) => `${code.value}: ${message}`;

describe("each rule's bad example", () => {
  afterEach(async () => {
    await revertAll();
    await commands.executeCommand('workbench.action.closeAllEditors');
  });

  for (const rule of readdirSync(uriOf('rules').fsPath)) {
    it(`${rule} has its squiggle, and each fix there takes one away`, async () => {
      const document = await open(`rules/${rule}/main.tf`);
      const { range } = await sees(document, rule);
      const squiggles = () => languages.getDiagnostics(document.uri);
      const here = squiggles()
        .filter((each) => each.range.intersection(range))
        .map(nameOf);
      const countLeft = () => squiggles().filter((each) => here.includes(nameOf(each))).length;
      const count = countLeft();
      const fixes = async () => (await actionsAt(document, range, 'quickfix')).filter(({ edit }) => edit);

      for (const { title } of await fixes()) {
        const { edit } = (await fixes()).find((fix) => fix.title === title);
        await apply(edit);
        await eventually(
          () => countLeft() < count,
          () => `"${title}" left the squiggle`,
        );
        await revertAll();
        await eventually(
          () => countLeft() === count,
          () => `The squiggle did not return after "${title}"`,
        );
      }
    });
  }
});
