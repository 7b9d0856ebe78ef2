import type { Extent } from '../base/span';
import { decodeQuoted, lineEnd, matchEnd, nameEnd } from './lexical';
import { fail } from './problems';
import type { Scanner } from './scanner';
import type { Label } from './syntax';

/** A statement up to its `=` or `{`. */
export interface Header {
  readonly kind: 'attribute' | 'block';
  readonly name: string;
  readonly nameExtent: Extent;
  readonly labels: readonly Label[];
  /** The offset of the `=` or `{`. */
  readonly sign: number;
}

export const CONFLICT_MARKER = /<{7}|={7}|>{7}|\|{7}/y;

export function readHeader(scanner: Scanner, start: number): Header {
  const { text } = scanner;
  const nameExtent = { start, end: nameEnd(text, start) };
  if (nameExtent.end < 0) failStatement(text, start);
  const name = text.slice(start, nameExtent.end);
  const labels: Label[] = [];
  let sign = scanner.skipTrivia(nameExtent.end);
  if (text[sign] === '=' && text[sign + 1] !== '=') return { kind: 'attribute', name, nameExtent, labels, sign };
  while (text[sign] !== '{') {
    const label = readLabel(scanner, sign) ?? failStatement(text, start);
    labels.push(label);
    sign = scanner.skipTrivia(label.end);
  }
  return { kind: 'block', name, nameExtent, labels, sign };
}

function readLabel(scanner: Scanner, start: number): Label | undefined {
  const { text } = scanner;
  const quoting = scanner.quotingAt(start);
  if (quoting?.style !== 'quoted') {
    const end = nameEnd(text, start);
    return end < 0 ? undefined : { start, end, text: text.slice(start, end) };
  }
  const run = scanner.literalRun(quoting, start + 1);
  if (run.templateEnd === undefined) fail({ start, end: run.end + 2 }, 'A block label cannot hold a template.');
  return { start, end: run.templateEnd, text: decodeQuoted(text, start + 1, run.end) };
}

function failStatement(text: string, start: number): never {
  const line = { start, end: lineEnd(text, start) };
  if (matchEnd(CONFLICT_MARKER, text, start) >= 0) fail(line, 'This merge conflict is not resolved.');
  fail(
    line,
    text[start] === '}' ? 'This } closes nothing.' : 'Expected an argument (name = value) or a block (name { … }).',
  );
}
