import { posix } from 'node:path';

export const { basename, dirname, relative } = posix;

/** Resolves `path` against an absolute folder. A Windows drive letter counts as absolute. */
export function resolvePath(directory: string, path: string): string {
  const slashed = path.replaceAll('\\', '/');
  const whole = /^([a-z]:)?\//i.test(slashed) ? slashed : `${directory === '/' ? '' : directory}/${slashed}`;
  // A Windows share keeps both its leading slashes.
  const resolved = (directory.startsWith('//') && whole.startsWith('//') ? '/' : '') + posix.normalize(whole);
  return resolved.length > 1 && resolved.endsWith('/') ? resolved.slice(0, -1) : resolved;
}

export function isInside(directory: string, path: string): boolean {
  return path === directory || path.startsWith(directory.endsWith('/') ? directory : `${directory}/`);
}
