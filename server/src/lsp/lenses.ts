import { groupBy } from '../base/collections';
import { spanKey } from '../base/span';
import { listed } from '../base/words';
import type { Change } from '../forecast/change';
import { outcomeOf } from '../forecast/harm';
import type { Mark } from './steady';

/**
 * A lens for each resource block with a change to something that exists. It is related to the edit that leads to the
 * worst of them. `changes` come worst first.
 */
export function lensesOf(changes: readonly Change[]): Mark[] {
  const placed = changes.flatMap((change) => {
    const span = change.instance?.headerSpan ?? change.causes[0]?.span;
    return span && change.action !== 'create' ? { change, span } : [];
  });
  return Array.from(groupBy(placed, ({ span }) => spanKey(span)).values(), (group) => {
    const [{ change, span }] = group;
    const byOutcome = groupBy(
      group.map((member) => member.change),
      summaryOf,
    );
    const message = Array.from(byOutcome, ([summary, alike]) => sentence(summary, alike)).join('; ');
    const related = change.causes.slice(0, 1).map((cause) => ({ span: cause.span, label: cause.path }));
    return { span, message: `Lifeguard: ${message}`, related };
  });
}

function summaryOf(change: Change): string {
  return change.fails ? 'will fail to apply' : outcomeOf(change);
}

function sentence(summary: string, changes: readonly [Change, ...Change[]]): string {
  const [first] = changes;
  const isThisBlock = first.instance !== undefined && first.instance.key === undefined;
  const subject = changes.length > 1 ? `${changes.length} resources ` : isThisBlock ? '' : `${first.address} `;
  const paths = changes.flatMap(({ causes }) =>
    causes.flatMap(({ path, effect }) => (path !== '' && effect === causes[0]?.effect ? path : [])),
  );
  return `${subject}${summary}${paths.length > 0 ? ` (${listed([...new Set(paths)])})` : ''}`;
}
