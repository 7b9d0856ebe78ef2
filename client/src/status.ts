// The words of the status bar and of the Forecast view.
import { posix } from 'node:path';
import type { ChangeSummary, Overview, RootSummary } from '../../server/src/lsp/contract';

/** A change that harms nothing may still stop an apply halfway. */
export function groupOf({ harm, fails }: ChangeSummary): ChangeSummary['harm'] | 'refused' {
  return harm === 'none' && fails ? 'refused' : harm;
}

export function countHarmful({ changes }: Overview): number {
  return changes.filter((change) => groupOf(change) !== 'none').length;
}

/** Never says that all is well where something was not compared or not read. */
export function verdict(overview: Overview): string {
  const { roots, notAnalysed } = overview;
  const harmful = countHarmful(overview);
  const uncompared = roots.filter(({ isCompared }) => !isCompared).length;
  const parts = [
    uncompared === roots.length ? 'No forecast' : `${harmful || 'No'} harmful change${harmful === 1 ? '' : 's'}`,
    uncompared > 0 && uncompared < roots.length && `${uncompared} not compared`,
    notAnalysed.length > 0 && `${notAnalysed.length} not analysed`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function baselinesOf(roots: readonly RootSummary[]): string {
  return listed(roots.map(({ baseline }) => (baseline === 'none' ? 'No baseline' : baseline)));
}

export function varFilesOf(roots: readonly RootSummary[]): string {
  const names = roots.flatMap(({ varFiles }) => varFiles.map((uri) => decodeURIComponent(posix.basename(uri))));
  return listed(names) || 'Default variables';
}

/** VS Code reads `$(name)` in a status bar or a quick pick as an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

function listed(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return distinct.length > 2 ? `${distinct[0]} and ${distinct.length - 1} more` : distinct.join(', ');
}
