// The history of the provider's static ForceNew flags.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface HistoryRow {
  readonly type: string;
  readonly path: string;
  readonly from: string;
  /** Undefined if the path is still flagged in the last release covered. */
  readonly to: string | undefined;
}

export const HISTORY_COVERS = { from: '3.51.0', to: '5.2.0' };

export function readHistory(): HistoryRow[] {
  const rows: HistoryRow[] = [];
  let type = '';
  for (const line of readFileSync(join(__dirname, 'force-new-history.txt'), 'utf8').split('\n')) {
    if (line.startsWith('azurerm_')) type = line;
    if (!line.startsWith('\t')) continue;
    const [range = '', paths = ''] = line.trim().split('\t');
    const [from = '', to] = range.split('..');
    rows.push(...paths.split(' ').map((path) => ({ type, path, from, to: to || undefined })));
  }
  return rows;
}
