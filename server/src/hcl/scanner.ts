import { LIMITS, LimitError } from '../base/limits';
import type { Extent } from '../base/span';
import {
  characterAt,
  isCommentStart,
  isLineEnd,
  lineEnd,
  matchAt,
  matchEnd,
  nameEnd,
  skipSpaces,
  trimmedEnd,
} from './lexical';
import { checkNesting, fail } from './problems';

/** How a template is delimited. A bare one is a whole file, or a JSON string. */
export interface Quoting {
  readonly style: 'quoted' | 'heredoc' | 'bare';
  /** The opening delimiter; the template's text starts at its end. */
  readonly opener: Extent;
  readonly marker?: string;
}

/** A run of literal text, which an interpolation or directive follows unless the template ends. */
export interface LiteralRun {
  readonly end: number;
  /** Past the closing delimiter. */
  readonly templateEnd?: number;
}

const STATEMENT_STOP = /["#/<()[\]{}\n]/g;
// No resource can be inside brackets, so there is no need to look further for the closing one.
const BRACKET_STOP = /["#/<()[\]{}]|\n(?=resource ")/g;
const PLAIN_STRING = /"[^"\\$%\n]*"/y;
const QUOTED_STOP = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
const TEXT_STOP = /\$\$\{|%%\{|[$%]\{|\n/g;
const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}' }));

/** Finds where comments, strings, brackets and statements end, without reading what they say. */
export class Scanner {
  /** The comments passed so far, by start. */
  readonly comments = new Map<number, Extent>();
  /** The furthest offset at which a scan was abandoned. */
  reach = 0;
  private deadEnds = 0;

  constructor(readonly text: string) {}

  /** The end of the last token before a line break, or a closing brace, that is outside all brackets. */
  skipStatement(start: number, depth = 0): number {
    const { text } = this;
    let end = start;
    for (let offset = start; ;) {
      const found = matchEnd(STATEMENT_STOP, text, offset);
      const stop = found < 0 ? text.length : found - 1;
      const tokensEnd = trimmedEnd(text, offset, stop);
      if (tokensEnd > offset) end = tokensEnd;
      if (found < 0 || text[stop] === '\n' || text[stop] === '}') return end;
      if (text[stop] === ')' || text[stop] === ']')
        this.abandon(stop, characterAt(stop), 'This bracket closes nothing.');
      offset = this.skipConstruct(stop, depth);
      if (!isCommentStart(text, stop)) end = offset;
    }
  }

  /** Skips spaces and comments, up to a line break. */
  skipTrivia(start: number): number {
    let offset = skipSpaces(this.text, start);
    while (isCommentStart(this.text, offset)) offset = skipSpaces(this.text, this.skipComment(offset));
    return offset;
  }

  skipComment(start: number): number {
    const { text } = this;
    const isBlock = text.startsWith('/*', start);
    const end = isBlock ? text.indexOf('*/', start + 2) + 2 : lineEnd(text, start);
    if (isBlock && end === 1) this.abandon(text.length, { start, end: start + 2 }, 'This comment has no closing */.');
    this.comments.set(start, { start, end });
    return end;
  }

  /** The string or heredoc that opens at `start`, if one does. */
  quotingAt(start: number): Quoting | undefined {
    const { text } = this;
    if (text[start] === '"') return { style: 'quoted', opener: characterAt(start) };
    if (!text.startsWith('<<', start)) return undefined;
    const markerStart = start + (text[start + 2] === '-' ? 3 : 2);
    const markerEnd = nameEnd(text, markerStart);
    if (markerEnd < 0 || !isLineEnd(text, markerEnd)) return undefined;
    const end = text.indexOf('\n', markerEnd) + 1 || text.length;
    return { style: 'heredoc', opener: { start, end }, marker: text.slice(markerStart, markerEnd) };
  }

  skipTemplate(quoting: Quoting, depth: number): number {
    for (let offset = quoting.opener.end; ;) {
      const run = this.literalRun(quoting, offset);
      if (run.templateEnd !== undefined) return run.templateEnd;
      offset = this.skipBrackets(run.end + 1, depth + 1);
    }
  }

  literalRun({ style, opener, marker }: Quoting, start: number): LiteralRun {
    const { text } = this;
    let offset = start;
    for (;;) {
      if (marker && text[offset - 1] === '\n') {
        const first = skipSpaces(text, offset);
        if (text.startsWith(marker, first)) {
          const end = first + marker.length;
          if (isLineEnd(text, skipSpaces(text, end))) return { end: offset, templateEnd: end };
        }
      }
      const stop = matchAt(style === 'quoted' ? QUOTED_STOP : TEXT_STOP, text, offset);
      if (!stop) break;
      if (stop[0] === '${' || stop[0] === '%{') return { end: stop.index };
      if (stop[0] === '"') return { end: stop.index, templateEnd: stop.index + 1 };
      if (stop[0] === '\n' && style === 'quoted') this.abandon(stop.index, opener, 'This string has no closing quote.');
      if (stop[0] === '\n' && marker && reopens(text, stop.index, marker)) {
        this.abandon(stop.index, opener, `This heredoc has no closing ${marker}.`);
      }
      offset = stop.index + stop[0].length;
    }
    if (style === 'bare') return { end: text.length, templateEnd: text.length };
    const message = marker ? `This heredoc has no closing ${marker}.` : 'This string has no closing quote.';
    return this.abandon(text.length, opener, message);
  }

  /** Skips the comment, string, heredoc or brackets at `start`; otherwise one character. */
  skipConstruct(start: number, depth: number): number {
    const { text } = this;
    if (CLOSERS.has(text.charAt(start))) return this.skipBrackets(start, depth + 1);
    const plainEnd = matchEnd(PLAIN_STRING, text, start);
    if (plainEnd >= 0) return plainEnd;
    if (isCommentStart(text, start)) return this.skipComment(start);
    const quoting = this.quotingAt(start);
    return quoting ? this.skipTemplate(quoting, depth) : start + 1;
  }

  /** Like `skipStatement` for one that nests past the limit: it only counts brackets, and ends where they balance. */
  skipDeepStatement(start: number): number {
    const { text } = this;
    let open = 0;
    for (let offset = start; ;) {
      const found = matchEnd(BRACKET_STOP, text, offset);
      const stop = text.charAt(found - 1);
      if (found < 0 || stop === '\n')
        this.abandon(found < 0 ? text.length : found, characterAt(start), 'This has no end.');
      if (CLOSERS.has(stop)) open++;
      else if (')]}'.includes(stop) && --open <= 0) return this.skipStatement(found);
      offset = CLOSERS.has(stop) ? found : this.skipConstruct(found - 1, 0);
    }
  }

  private skipBrackets(start: number, depth: number): number {
    const { text } = this;
    if (depth > LIMITS.nesting) this.countDeadEnd(start);
    checkNesting(depth, start);
    const closer = CLOSERS.get(text.charAt(start));
    for (let offset = start + 1; ;) {
      const found = matchEnd(BRACKET_STOP, text, offset);
      const stop = text.charAt(found - 1);
      if (stop === closer) return found;
      if (found < 0 || ')]}\n'.includes(stop)) {
        this.abandon(
          found < 0 ? text.length : found,
          characterAt(start),
          `This ${text[start]} has no closing ${closer}.`,
        );
      }
      offset = this.skipConstruct(found - 1, depth);
    }
  }

  private abandon(reach: number, { start, end }: Extent, message: string): never {
    if (reach === this.text.length) this.countDeadEnd(reach);
    this.reach = Math.max(this.reach, reach);
    fail({ start, end: trimmedEnd(this.text, start, end) }, message);
  }

  /** A dead end follows a long search, so many of them would cost quadratic time. */
  private countDeadEnd(reach: number): void {
    this.reach = Math.max(this.reach, reach);
    if (++this.deadEnds <= LIMITS.nesting) return;
    throw new LimitError(`More than the limit of ${LIMITS.nesting} brackets, heredocs or comments are left open.`);
  }
}

/**
 * Whether the line that breaks at `feed` assigns another heredoc with this marker. The first would then end at the
 * second one's marker and swallow the blocks between them, which only happens while it is being typed.
 */
function reopens(text: string, feed: number, marker: string): boolean {
  const end = text[feed - 1] === '\r' ? feed - 1 : feed;
  return text.endsWith(marker, end) && (text.endsWith(`= <<${marker}`, end) || text.endsWith(`= <<-${marker}`, end));
}
