// The wording that the forecast's text and Markdown share.
import { groupBy } from '../../base/collections';
import type { Cause, Change } from '../../forecast/change';
import { harmOf, outcomeOf } from '../../forecast/harm';
import type { Outcome } from '../outcome';
import { plural } from './words';

/** Harms a machine, or will be refused. */
export function needsAttention(change: Change): boolean {
  return harmOf(change) !== 'none' || change.fails !== undefined;
}

/** What `terraform plan` would hide about the change, as a sentence. */
export function hiddenByPlan(change: Change): string | undefined {
  if (harmOf(change) === 'none') return undefined;
  if (change.action === 'update') return 'terraform plan will call this an in-place update.';
  return change.action === 'no-op' ? 'terraform plan will show no change to it.' : undefined;
}

export function editOf({ path, values, sensitive }: Cause): string {
  if (values) return `${path}: ${values.before} -> ${values.after}`;
  return sensitive ? `${path} (sensitive)` : path;
}

/** With its root module's folder, where the forecast covers several. */
export function nameOf({ address, root }: Change, { roots, sources }: Outcome): string {
  return roots.length > 1 ? `${address} (in ${sources.nameOf(root)})` : address;
}

export function forecastSummary({ changes, notAnalysed }: Outcome): string {
  const counts = Array.from(groupBy(changes, outcomeOf), ([outcome, group]) => `${group.length} ${outcome}`);
  const leftOut = notAnalysed.length > 0 ? ` ${plural(notAnalysed.length, 'part')} could not be analysed.` : '';
  if (changes.length > 0) return `${plural(changes.length, 'change')}: ${counts.join(', ')}.${leftOut}`;
  return leftOut ? `No changes found, but${leftOut}` : 'No changes.';
}
