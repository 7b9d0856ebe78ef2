import type { Extent, Span } from '../base/span';

/** How a text changed: the lengths of its two versions, and of what they share at each end. Those may overlap. */
export interface Revision {
  readonly before: number;
  readonly after: number;
  readonly prefix: number;
  readonly suffix: number;
}

export function revisionOf(before: string, after: string): Revision {
  const most = Math.min(before.length, after.length);
  const fromEnd = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  return {
    before: before.length,
    after: after.length,
    prefix: longestMatch(most, (from, to) => before.slice(from, to) === after.slice(from, to)),
    suffix: longestMatch(most, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to)),
  };
}

/** Where a span of the earlier text is now; undefined if its text is gone. */
export function shift(span: Span, revision: Revision | undefined): Span | undefined {
  if (!revision || span.end <= revision.prefix) return span;
  const growth = revision.after - revision.before;
  const suffixStart = revision.before - revision.suffix;
  const start = span.start >= suffixStart ? span.start + growth : Math.min(span.start, revision.prefix);
  const end = Math.max(span.end, suffixStart) + growth;
  return start < end ? { file: span.file, start, end } : undefined;
}

/** Where the new text is. If it repeats its surroundings, it could have been typed at either end of a stretch. */
export function editedExtents({ before, after, prefix, suffix }: Revision): Extent[] {
  const most = Math.min(before, after);
  return [
    { start: prefix, end: after - Math.min(suffix, most - prefix) },
    { start: Math.min(prefix, most - suffix), end: after - suffix },
  ];
}

/** Compares ever shorter stretches, which is many times faster than a character at a time. */
function longestMatch(most: number, matches: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 2 ** Math.floor(Math.log2(most)); step >= 1; step /= 2) {
    if (length + step <= most && matches(length, length + step)) length += step;
  }
  return length;
}
