import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AUTOSCALED } from '../support/scale-sets';
import { tempFolder } from '../support/temp-folder';

describe('Neovim', () => {
  it('shows a diagnostic and applies its fix', () => {
    const folder = tempFolder(AUTOSCALED);
    const env = {
      ...process.env,
      NODE: process.execPath,
      SERVER: join(__dirname, '../../dist/server/main.js'),
      SCRIPT: join(__dirname, 'drive.lua'),
    };
    const args = ['--headless', '--clean', '-n', 'main.tf', '-c', 'lua dofile(vim.env.SCRIPT)', '-c', 'quitall!'];
    const { error, stdout, stderr } = spawnSync('nvim', args, { cwd: folder, env, encoding: 'utf8' });
    assert.ifError(error);
    assert.match(stdout, /instances/, stderr);
    assert.match(readFileSync(join(folder, 'main.tf'), 'utf8'), /ignore_changes = \[instances\]/, stderr);
  });
});
