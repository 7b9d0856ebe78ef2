// Uncached calls to the operating system, with its errors put in the user's terms.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { UnreadableFileError, type DirectoryEntry } from '../base/files';
import { resolvePath } from '../base/paths';
import { Content, tooLarge } from './content';

/** A path of this platform in the form that the server uses: absolute, with `/` and a lower-case drive letter. */
export function toPath(...segments: string[]): string {
  return resolve(...segments)
    .replaceAll(sep, '/')
    .replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
}

/** The path as a user in `directory` would write it, with `/`. */
export function relativeTo(directory: string, path: string): string {
  return relative(directory, path).replaceAll(sep, '/') || '.';
}

/** Undefined for `/` and `c:/`. */
export function parentOf(path: string): string | undefined {
  const parent = dirname(path);
  return parent.length < path.length ? parent : undefined;
}

/** The path itself, then each folder above it. */
export function* ancestry(path: string): Generator<string> {
  for (let next: string | undefined = path; next !== undefined; next = parentOf(next)) yield next;
}

/** The top level of the git work tree that holds the path. `.git` is a file in linked work trees and submodules. */
export function repositoryOf(path: string): string | undefined {
  return [...ancestry(path)].find((folder) => existsSync(resolvePath(folder, '.git')));
}

/** The system's own words, such as "permission denied", without the path. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function isAbsence(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}

/** Follows links. Undefined if nothing can be reached there. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function realPathOf(path: string): string | undefined {
  try {
    return toPath(realpathSync.native(path));
  } catch {
    return undefined;
  }
}

function refused(cause: string): Content {
  return new Content(new UnreadableFileError(cause));
}

export function readContent(path: string, limit: number): Content {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return lstatSync(path, { throwIfNoEntry: false }) ? refused('it is a link to nothing') : Content.ABSENT;
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) return refused('it is not a regular file');
    return new Content(stats.size > limit ? tooLarge(limit) : readFileSync(path));
  } catch (error) {
    // A folder that is a loop of links holds no file, and says so itself when it is listed.
    const isInLoop = (error as NodeJS.ErrnoException).code === 'ELOOP' && realPathOf(dirname(path)) === undefined;
    return isAbsence(error) || isInLoop ? Content.ABSENT : refused(causeOf(error));
  }
}

export function byName(a: DirectoryEntry, b: DirectoryEntry): number {
  return a.name < b.name ? -1 : 1;
}

export type Listing = readonly DirectoryEntry[] | UnreadableFileError | undefined;

export function readFolder(directory: string): Listing {
  try {
    return readdirSync(directory, { withFileTypes: true })
      .map((entry) => {
        const target = entry.isSymbolicLink() ? statOf(`${directory}/${entry.name}`) : entry;
        return { name: entry.name, isDirectory: target?.isDirectory() ?? false };
      })
      .sort(byName);
  } catch (error) {
    return isAbsence(error) ? undefined : new UnreadableFileError(causeOf(error));
  }
}
