import { codeSpan } from '../../base/markdown';
import { plural } from '../../base/words';
import type { Cause, Change } from '../../forecast/change';
import { outcomeOf } from '../../forecast/harm';
import type { Outcome } from '../outcome';
import { editOf, forecastSummary, hiddenByPlan, nameOf, needsAttention } from './forecast-words';
import { fromParagraphs, printable } from './terminal';

/** GitHub refuses a comment of more than 65,536 characters, and each of three lists gets a share. */
const LIST_LENGTH = { attention: 35_000, harmless: 12_000, notAnalysed: 12_000 };

/** Escapes markup, and breaks what a forge would turn into a link, a mention or a reference to an issue. */
function prose(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&$]/g, '\\$&')
    .replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)/gi, '$&&#8203;');
}

const code = (text: string): string => codeSpan(printable(text));

/** The items that fit, and a count of the rest. */
function fitted(items: readonly string[], length: number): string[] {
  let used = 0;
  const shown = items.filter((item) => (used += item.length + 1) <= length);
  const rest = items.length - shown.length;
  return rest > 0 ? [...shown, `- …and ${rest} more, which the text and JSON formats list.`] : shown;
}

function changeItem(change: Change, outcome: Outcome): string {
  const causeItem = (cause: Cause): string => {
    const edit = editOf(cause);
    const place = code(outcome.sources.placeOf(cause.span));
    return `  - ${edit && `${code(edit)} `}at ${place}${cause.note ? `. ${prose(cause.note)}` : ''}`;
  };
  const verdict = needsAttention(change) ? `**${outcomeOf(change)}**` : outcomeOf(change);
  const remarks = [hiddenByPlan(change), change.fails && `**This will fail:** ${prose(change.fails)}`];
  const headline = [`- ${code(nameOf(change, outcome))} ${verdict}.`, ...remarks].filter(Boolean).join(' ');
  return [headline, ...(change.action === 'create' ? [] : change.causes.map(causeItem))].join('\n');
}

export function forecastMarkdown(outcome: Outcome): string {
  const { changes, notAnalysed, sources } = outcome;
  const itemsOf = (chosen: readonly Change[]): string[] => chosen.map((change) => changeItem(change, outcome));
  const harmless = changes.filter((change) => !needsAttention(change));
  const folded = [
    `<details><summary>${plural(harmless.length, 'change')} with no harm to machines</summary>\n`,
    ...fitted(itemsOf(harmless), LIST_LENGTH.harmless),
    '\n</details>',
  ];
  const leftOut = notAnalysed.map(({ span, reason }) => `- ${code(sources.placeOf(span))}: ${prose(reason)}`);
  return fromParagraphs([
    ['## Lifeguard forecast'],
    [forecastSummary(outcome)],
    fitted(itemsOf(changes.filter(needsAttention)), LIST_LENGTH.attention),
    harmless.length > 0 ? folded : [],
    leftOut.length > 0 ? ['### Not analysed\n', ...fitted(leftOut, LIST_LENGTH.notAnalysed)] : [],
    [[`Baseline: ${outcome.baseline}.`, ...outcome.notes].map(prose).join(' ')],
  ]);
}
