import { posix } from 'node:path';

export const { basename, dirname, relative } = posix;

/** Resolves `path` against an absolute folder. A Windows drive letter counts as absolute. */
export function resolvePath(directory: string, path: string): string {
  const slashed = path.replaceAll('\\', '/');
  const resolved = /^([a-z]:)?\//i.test(slashed) ? posix.normalize(slashed) : posix.join(directory, slashed);
  return resolved.length > 1 && resolved.endsWith('/') ? resolved.slice(0, -1) : resolved;
}

export function isInside(directory: string, path: string): boolean {
  return path === directory || path.startsWith(directory.endsWith('/') ? directory : `${directory}/`);
}
