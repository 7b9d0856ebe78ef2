import { CONFLICT_MARKER } from './header';
import { indentationAt, isCommentStart, lineEnd, matchEnd, skipBlank, trimmedEnd } from './lexical';
import { attempt } from './problems';
import type { Scanner } from './scanner';

/*
 * Where brackets or quotes don't balance, indentation is the best evidence of what the author means.
 * Valid text never comes here.
 */

const BLOCK_HEADER = /[\w-]+(?:[ \t]+"[^"\n]*"?)+|[\w-]+[ \t]*\{/y;

/** The end of a broken statement: its line, the lines indented deeper than `indent`, and brackets closing at that level. */
export function endByLayout(scanner: Scanner, start: number, indent: number, isTopLevelBlock = false): number {
  const { text } = scanner;
  let end = endOfLogicalLine(scanner, start);
  let isOpen = isTopLevelBlock;
  for (let next = skipBlank(text, end); next < text.length;) {
    const depth = indentationAt(text, next).length;
    const closes = depth === indent && ')]}'.includes(text.charAt(next));
    const isAside = isCommentStart(text, next) || matchEnd(CONFLICT_MARKER, text, next) >= 0;
    // A line typed at the margin of a block is still inside it.
    const belongs = depth > indent || closes || (isOpen && !isAside && matchEnd(BLOCK_HEADER, text, next) < 0);
    scanner.reach = Math.max(scanner.reach, next);
    if (!belongs && !isAside) return end;
    const lineEnds = endOfLogicalLine(scanner, next);
    if (belongs) end = lineEnds;
    if (closes) isOpen = false;
    next = skipBlank(text, lineEnds);
  }
  scanner.reach = text.length;
  return end;
}

/** The end of a line, or of the well-formed heredoc that it opens, or of the comment that it starts with. */
function endOfLogicalLine(scanner: Scanner, start: number): number {
  const { text } = scanner;
  const end = trimmedEnd(text, start, lineEnd(text, start));
  const opener = isCommentStart(text, start) ? 0 : text.slice(start, end).lastIndexOf('<<');
  if (opener < 0) return end;
  const constructEnd = attempt(
    () => scanner.skipConstruct(start + opener, 0),
    () => end,
  );
  return constructEnd > end ? trimmedEnd(text, start, lineEnd(text, constructEnd)) : end;
}
