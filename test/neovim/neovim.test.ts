import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AUTOSCALED } from '../support/scale-sets';
import { tempFolder } from '../support/temp-folder';

const project = join(__dirname, '../..');

describe('Neovim', () => {
  it("shows a diagnostic and applies its fix, with the manual's recipe", () => {
    const [folder, bin] = [tempFolder(AUTOSCALED), tempFolder()];
    symlinkSync(join(project, 'dist/server/main.js'), join(bin, 'tf-lifeguard'));
    const [newer, older] = readFileSync(join(project, 'docs/editors.md'), 'utf8').match(/(?<=```lua\n)[^`]+/g);
    const env = {
      ...process.env,
      PATH: bin + delimiter + process.env.PATH,
      NEWER_RECIPE: newer,
      OLDER_RECIPE: older,
      SCRIPT: join(__dirname, 'drive.lua'),
    };
    const args = ['--headless', '--clean', '-n', '-c', 'lua dofile(vim.env.SCRIPT)', '-c', 'quitall!'];
    const { error, stdout, stderr } = spawnSync('nvim', args, { cwd: folder, env, encoding: 'utf8' });
    assert.ifError(error);
    assert.match(stdout, /instances/, stderr);
    assert.match(readFileSync(join(folder, 'main.tf'), 'utf8'), /ignore_changes = \[instances\]/, stderr);
  });
});
