import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

let parent: string | undefined;

/** A new folder with these files, which is removed when the process ends. Its name needs escaping in a URI. */
export function tempFolder(files: Record<string, string> = {}): string {
  if (!parent) {
    parent = realpathSync(mkdtempSync(join(tmpdir(), 'tf-lifeguard-')));
    process.once('exit', () => rmSync(parent!, { recursive: true, force: true }));
  }
  const folder = mkdtempSync(join(parent, 'my größe '));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export function git(folder: string, ...args: string[]): string {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false', 'init.defaultBranch=main'];
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd: folder,
    // In a git hook, GIT_DIR names the real repository.
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export function commitAll(folder: string) {
  git(folder, 'init');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--allow-empty', '--message=Commit');
}
