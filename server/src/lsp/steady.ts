// Keeps marks from flickering while a block is half typed, and so can't be read.
import { groupBy } from '../base/collections';
import { spanKey, type Span } from '../base/span';
import type { Link } from '../forecast/change';

/** Something shown at a place in a file: a finding or a code lens. */
export interface Mark {
  readonly span: Span;
  readonly message: string;
  readonly related?: readonly Link[];
  /** Carried over from an earlier analysis: what it says may be out of date. */
  readonly isHeld?: boolean;
}

/** How a text changed: the lengths of what its two versions share at each end. The two may overlap. */
export interface Revision {
  readonly before: number;
  readonly after: number;
  readonly prefix: number;
  readonly suffix: number;
}

export function revisionOf(before: string, after: string): Revision {
  const most = Math.min(before.length, after.length);
  let prefix = 0;
  while (prefix < most && before.charCodeAt(prefix) === after.charCodeAt(prefix)) prefix++;
  let suffix = 0;
  while (suffix < most && before.charCodeAt(before.length - suffix - 1) === after.charCodeAt(after.length - suffix - 1))
    suffix++;
  return { before: before.length, after: after.length, prefix, suffix };
}

/** Where a span of the earlier text is now; undefined if its text is gone. */
function shift(span: Span, revision: Revision | undefined): Span | undefined {
  if (!revision || span.end <= revision.prefix) return span;
  const growth = revision.after - revision.before;
  const suffixStart = revision.before - revision.suffix;
  if (span.start >= suffixStart) return { ...span, start: span.start + growth, end: span.end + growth };
  const start = Math.min(span.start, revision.prefix);
  const end = Math.max(span.end, suffixStart) + growth;
  return start < end ? { ...span, start, end } : undefined;
}

/**
 * The marks to show: the fresh ones, and the earlier ones that went only because of a broken block. An edit inside a
 * broken block tells nothing new, so it holds every earlier mark, those that depended on the block included. An edit
 * elsewhere holds only those inside broken blocks.
 */
export function steady<Item extends Mark>(
  earlier: readonly Item[],
  fresh: readonly Item[],
  broken: readonly Span[],
  revisions: ReadonlyMap<string, Revision>,
): readonly Item[] {
  if (broken.length === 0) return fresh;
  const isBroken = (span: Span): boolean => broken.some((block) => contains(block, span));
  const isInconclusive = [...revisions].every(([file, revision]) => editedSpans(file, revision).some(isBroken));
  const isKept = (mark: Item, span: Span): boolean =>
    isBroken(span) || (isInconclusive && (revisions.size > 0 || mark.isHeld === true));

  const freshKeys = new Set(fresh.map(keyOf));
  const earlierKeys = new Set<string>();
  const held = earlier.flatMap((mark) => {
    const span = shift(mark.span, revisions.get(mark.span.file));
    if (!span) return [];
    const key = keyOf({ span, message: mark.message });
    earlierKeys.add(key);
    if (freshKeys.has(key) || !isKept(mark, span)) return [];
    const related = mark.related?.flatMap((link) => {
      const moved = shift(link.span, revisions.get(link.span.file));
      return moved ? { ...link, span: moved } : [];
    });
    return { ...mark, span, related, isHeld: true };
  });

  // A new mark in the place of a held one is what the broken block made of it.
  const heldByFile = groupBy(held, ({ span }) => span.file);
  const isDisplaced = (mark: Item): boolean =>
    heldByFile.get(mark.span.file)?.some(({ span }) => span.start === mark.span.start) === true &&
    !earlierKeys.has(keyOf(mark));
  return [...fresh.filter((mark) => !isDisplaced(mark)), ...held];
}

/** The new text of an edit. Where it repeats its surroundings, it could have been typed at either end of a stretch. */
function editedSpans(file: string, { before, after, prefix, suffix }: Revision): Span[] {
  const most = Math.min(before, after);
  return [
    { file, start: prefix, end: after - Math.min(suffix, most - prefix) },
    { file, start: Math.min(prefix, most - suffix), end: after - suffix },
  ];
}

function contains(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

function keyOf({ span, message }: Mark): string {
  return `${spanKey(span)}:${message}`;
}
