// A real folder, with real git, for tests of what touches the disk.
import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { toPath } from '../../server/src/host/file-system';
import { commitAll, git, tempFolder, writeFiles } from './temp-folder';

type Contents = Record<string, string | Uint8Array>;

export class Project {
  readonly dir: string;

  constructor(files: Contents = {}) {
    this.dir = toPath(tempFolder(files));
  }

  /** With the files committed on `main`. */
  static inGit(files: Contents) {
    const project = new Project(files);
    project.commit();
    return project;
  }

  path(name: string) {
    return toPath(this.dir, name);
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8');
  }

  write(files: Contents) {
    writeFiles(this.dir, files);
  }

  edit(name: string, from: string, to: string) {
    if (!this.read(name).includes(from)) throw new Error(`${name} lacks ${from}`);
    this.write({ [name]: this.read(name).replace(from, () => to) });
  }

  remove(name: string) {
    rmSync(this.path(name), { recursive: true });
  }

  link(name: string, target: string) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    symlinkSync(target, this.path(name));
  }

  git(...args: string[]) {
    return git(this.dir, ...args).trim();
  }

  /** Returns the commit's short id. */
  commit() {
    commitAll(this.dir);
    return this.git('rev-parse', 'HEAD').slice(0, 7);
  }
}

export async function withEnvironment<Result>(variables: Record<string, string>, action: () => Promise<Result>) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await action();
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name];
    Object.assign(process.env, before);
  }
}
