import assert from 'node:assert/strict';
import type { Files } from '../../server/src/base/files';
import { isInside } from '../../server/src/base/paths';
import { applyEdits, type TextEdit } from '../../server/src/base/span';

export const ROOT = '/project';

/** Files held in memory, named relative to ROOT. Changes to `texts` show at once. */
export function memoryFiles(texts: Record<string, string>): Files {
  const nameOf = (path) => path.slice(ROOT.length + 1);
  const read = (path) => (isInside(ROOT, path) && Object.hasOwn(texts, nameOf(path)) ? texts[nameOf(path)] : undefined);
  const listings = new Map();
  return {
    read: (path) => read(path)?.replace(/^\uFEFF/, ''),
    readBytes: (path) => (read(path) === undefined ? undefined : Buffer.from(read(path))),
    list(directory) {
      const below = Object.keys(texts)
        .map((name) => `${ROOT}/${name}`)
        .filter((path) => path.startsWith(`${directory}/`))
        .map((path) => path.slice(directory.length + 1).replace(/\/.*/, '/'));
      if (below.length === 0) return undefined;
      const names = [...new Set(below)].sort();
      const key = [directory, ...names].join('\n');
      if (!listings.has(key)) {
        listings.set(
          key,
          names.map((name) => ({ name: name.replace('/', ''), isDirectory: name.endsWith('/') })),
        );
      }
      return listings.get(key);
    },
    isInWorkspace: (path) => isInside(ROOT, path),
  };
}

/** The texts after the edits, which must not overlap. */
export function edited(files: Record<string, string>, edits: readonly TextEdit[]): Record<string, string> {
  const result = { ...files };
  for (const path of new Set(edits.map(({ file }) => file))) {
    const name = path.slice(ROOT.length + 1);
    const own = edits.filter(({ file }) => file === path).sort((a, b) => a.start - b.start || a.end - b.end);
    own.slice(1).forEach(({ start }, index) => assert.ok(start >= own[index].end, `Edits overlap in ${name}`));
    result[name] = applyEdits(files[name] ?? '', own);
  }
  return result;
}
