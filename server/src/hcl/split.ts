import { LimitError } from '../base/limits';
import { sharedEnds } from '../base/shared-ends';
import type { Extent } from '../base/span';
import { readHeader } from './header';
import { NativeContent, sharedContent } from './item';
import { indentationAt, isCommentStart, isLineEnd, lineEnd, lineStart, skipBlank } from './lexical';
import { attempt, problemAt, shifted } from './problems';
import { endByLayout } from './recovery';
import { Scanner } from './scanner';
import type { Problem } from './syntax';

/** An item, unreadable text, or else a comment, at the top level of a file. */
export interface Piece extends Extent {
  /** How far past its end the text was looked at to delimit it. */
  readonly lookahead: number;
  readonly content?: NativeContent;
  /** Offsets count from the piece. */
  readonly problem?: Problem;
}

export interface Split {
  readonly text: string;
  readonly pieces: readonly Piece[];
}

/** Splits a file into pieces. Given an earlier version, scans only around the text that differs. */
export function split(text: string, previous: Split = { text: '', pieces: [] }): Piece[] {
  const old = previous.pieces;
  const { prefix, suffix: sharedSuffix } = sharedEnds(text, previous.text);
  const suffix = Math.min(sharedSuffix, text.length - prefix, previous.text.length - prefix);
  const growth = text.length - previous.text.length;

  const editedLine = lineStart(text, prefix);
  let next = old.findIndex((piece) => piece.end + piece.lookahead >= editedLine);
  if (next < 0) next = old.length;
  const pieces = old.slice(0, next);
  const scanner = new Scanner(text);
  // A piece depends on its line's indentation, so it is reused only if that is unchanged too.
  const unchangedFrom = lineEnd(text, text.length - suffix);
  let offset = pieces.at(-1)?.end ?? (text.startsWith('\uFEFF') ? 1 : 0);
  while ((offset = skipBlank(text, offset)) < text.length) {
    while ((old[next]?.start ?? Infinity) + growth < offset) next++;
    if (offset > unchangedFrom && old[next]?.start === offset - growth) {
      return pieces.concat(old.slice(next).map((piece) => shifted(piece, growth)));
    }
    const piece = readPiece(scanner, offset);
    pieces.push(piece);
    offset = piece.end;
  }
  return pieces;
}

function readPiece(scanner: Scanner, start: number): Piece {
  const { text } = scanner;
  const piece = (end: number, content?: NativeContent, problem?: Problem): Piece => {
    const lookahead = Math.max(scanner.reach - end, 0);
    return { start, end, lookahead, content, problem: problem && shifted(problem, -start) };
  };
  scanner.reach = start;
  try {
    return attempt(
      () => {
        if (isCommentStart(text, start)) return piece(scanner.skipComment(start));
        const end = itemEnd(scanner, start, readHeader(scanner, start).kind === 'block');
        return piece(
          end,
          sharedContent('', text.slice(start, end), (own) => new NativeContent(own)),
        );
      },
      (problem) => piece(endByLayout(scanner, start, indentationAt(text, start).length), undefined, problem),
    );
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return piece(text.length, undefined, problemAt({ start, end: lineEnd(text, start) }, error.message, true));
  }
}

function itemEnd(scanner: Scanner, start: number, isBlock: boolean): number {
  const indent = indentationAt(scanner.text, start).length;
  const byLayout = (): number => endByLayout(scanner, start, indent, isBlock);
  return attempt(
    () => pastSpareBraces(scanner, scanner.skipStatement(start), indent),
    ({ isLimit }) => (isLimit ? attempt(() => scanner.skipDeepStatement(start), byLayout) : byLayout()),
  );
}

/** A spare brace ends an item early. Its remainder then follows, indented, up to a brace that closes nothing. */
function pastSpareBraces(scanner: Scanner, end: number, indent: number): number {
  const { text } = scanner;
  let offset = end;
  const advance = (): boolean => {
    offset = scanner.skipTrivia(skipBlank(text, offset));
    scanner.reach = Math.max(scanner.reach, offset);
    if (offset >= text.length) return false;
    if (text[offset] === '}') end = ++offset;
    else if (isLineEnd(text, offset)) return true;
    else if (indentationAt(text, offset).length <= indent) return false;
    else offset = Math.max(offset + 1, scanner.skipStatement(offset));
    return true;
  };
  while (attempt(advance, () => false));
  return end;
}
