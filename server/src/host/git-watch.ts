import { watch, type FSWatcher } from 'node:fs';
import { resolvePath } from '../base/paths';
import { gitText } from './git';

/** Calls `listener` when a commit, checkout, reset or fetch writes to git's own folder. Undefined if it can't be watched. */
export async function watchRepository(repository: string, listener: () => void): Promise<FSWatcher | undefined> {
  try {
    const folder = resolvePath(repository, await gitText(repository, ['rev-parse', '--absolute-git-dir']));
    // Others' `git status` takes the index lock all the time, without changing anything.
    const watcher = watch(folder, { persistent: false }, (_, name) => name !== 'index.lock' && listener());
    return watcher.on('error', () => watcher.close());
  } catch {
    // The editor's own refreshes still follow the repository, only later.
    return undefined;
  }
}
