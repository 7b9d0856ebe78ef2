import type { Extent } from '../base/span';
import { decodeQuoted, isLineEnd, nameEnd, skipBlank } from './lexical';
import { checkNesting, fail } from './problems';
import type { Quoting, Scanner } from './scanner';
import type { Expression } from './syntax';

type ReadEmbedded = (scanner: Scanner, start: number, depth: number) => { expression: Expression; end: number };

/** Literal text, at most one line of it: HCL strips and unindents line by line. */
interface Text extends Extent {
  readonly kind: 'text';
  value: string;
}

type Tag =
  | { kind: 'interpolation' | 'if'; expression: Expression }
  | { kind: 'for'; expression: Expression; keyName: string | undefined; valueName: string }
  | { kind: 'else' | 'endif' | 'endfor' };

type Piece = Text | (Tag & Extent);

/** Reads a quoted string, a heredoc or a bare template. The grammar would lose spaces and misread `$$`. */
export function readTemplate(
  scanner: Scanner,
  quoting: Quoting,
  depth: number,
  readEmbedded: ReadEmbedded,
): Expression {
  const { text } = scanner;
  const { start } = quoting.opener;
  const isIndented = quoting.style === 'heredoc' && text[start + 2] === '-';
  const pieces: Piece[] = [];
  let offset = quoting.opener.end;
  let stripsNext = false;
  for (;;) {
    const run = scanner.literalRun(quoting, offset);
    const lines = readText(text, offset, run.end, quoting);
    const [first] = lines;
    const last = lines.at(-1);
    const stripsPrevious = run.templateEnd === undefined && text[run.end + 2] === '~';
    if (first && stripsNext) first.value = first.value.trimStart();
    if (last && stripsPrevious) last.value = last.value.trimEnd();
    for (const line of lines) pieces.push(line);
    if (run.templateEnd !== undefined) {
      if (isIndented) unindent(pieces);
      return assemble(pieces, { start, end: run.templateEnd }, depth);
    }

    const reader = new TagReader(scanner, run.end + (stripsPrevious ? 3 : 2), depth + 1, readEmbedded);
    const tag: Tag =
      text[run.end] === '$' ? { kind: 'interpolation', expression: reader.expression() } : reader.directive();
    stripsNext = reader.takes('~}');
    if (!stripsNext && !reader.takes('}'))
      fail({ start: run.end, end: run.end + 2 }, 'This sequence has no closing }.');
    offset = reader.offset;
    pieces.push({ ...tag, start: run.end, end: offset });
  }
}

/** A heredoc means the same with CRLF as with LF. A bare template is data, and keeps its line ends. */
function readText(text: string, start: number, end: number, { style }: Quoting): Text[] {
  if (start === end) return [];
  if (style === 'quoted') return [{ kind: 'text', start, end, value: decodeQuoted(text, start, end) }];
  const lines: Text[] = [];
  while (start < end) {
    const next = Math.min(text.indexOf('\n', start) + 1 || end, end);
    const line = text.slice(start, next).replace(/\$(\$\{)|%(%\{)/g, '$1$2');
    const value = style === 'heredoc' ? line.replace('\r\n', '\n') : line;
    lines.push({ kind: 'text', start, end: next, value });
    start = next;
  }
  return lines;
}

/** Removes the indentation that all lines of a `<<-` heredoc share. Blank lines neither count nor change. */
function unindent(pieces: readonly Piece[]): void {
  const lines: Text[] = [];
  let indent = Infinity;
  let startsLine = true;
  for (const piece of pieces) {
    if (piece.kind !== 'text') {
      if (startsLine) return;
      continue;
    }
    const content = piece.value.trimStart();
    const endsLine = piece.value.endsWith('\n');
    if (startsLine && (content || !endsLine)) {
      indent = Math.min(indent, piece.value.length - content.length);
      lines.push(piece);
    }
    startsLine = endsLine;
  }
  for (const line of lines) line.value = line.value.slice(indent);
}

/** Reads between `${` or `%{` and `}`. */
class TagReader {
  constructor(
    private readonly scanner: Scanner,
    public offset: number,
    private readonly depth: number,
    private readonly readEmbedded: ReadEmbedded,
  ) {
    checkNesting(depth, offset - 1);
  }

  expression(): Expression {
    const { expression, end } = this.readEmbedded(this.scanner, this.offset, this.depth);
    this.offset = end;
    return expression;
  }

  directive(): Tag {
    const kind = this.word();
    if (kind === 'else' || kind === 'endif' || kind === 'endfor') return { kind };
    if (kind === 'if') return { kind, expression: this.expression() };
    if (kind !== 'for') this.reject();
    const firstName = this.word();
    const [keyName, valueName] = this.takes(',') ? [firstName, this.word()] : [undefined, firstName];
    if (this.word() !== 'in') this.reject();
    return { kind, keyName, valueName, expression: this.expression() };
  }

  takes(symbol: string): boolean {
    const isThere = this.scanner.text.startsWith(symbol, this.skipToToken());
    if (isThere) this.offset += symbol.length;
    return isThere;
  }

  private word(): string {
    const start = this.skipToToken();
    const end = nameEnd(this.scanner.text, start);
    if (end < 0) this.reject();
    return this.scanner.text.slice(start, (this.offset = end));
  }

  private skipToToken(): number {
    const { text } = this.scanner;
    do this.offset = this.scanner.skipTrivia(skipBlank(text, this.offset));
    while (this.offset < text.length && isLineEnd(text, this.offset));
    return this.offset;
  }

  private reject(): never {
    fail(
      { start: this.offset - 1, end: this.offset },
      'Expected if, else, endif, for … in or endfor in this directive.',
    );
  }
}

/** Joins adjacent text, and nests the pieces between directives. */
function assemble(pieces: readonly Piece[], whole: Extent, outerDepth: number): Expression {
  let index = 0;

  const readParts = (depth: number): Expression[] => {
    const parts: Expression[] = [];
    for (let piece = pieces[index]; piece; piece = pieces[index]) {
      if (piece.kind === 'else' || piece.kind === 'endif' || piece.kind === 'endfor') break;
      index++;
      const { start } = piece;
      if (piece.kind === 'text') {
        let { value, end } = piece;
        for (let next = pieces[index]; next?.kind === 'text'; next = pieces[++index]) {
          value += next.value;
          end = next.end;
        }
        parts.push({ kind: 'literal', start, end, value: value.normalize() });
      } else if (piece.kind === 'interpolation') parts.push(piece.expression);
      else if (piece.kind === 'for') {
        const { keyName, valueName, expression: collection } = piece;
        const body = readBranch(piece, depth);
        parts.push({ kind: 'templateFor', start, end: close(piece, 'endfor'), keyName, valueName, collection, body });
      } else if (piece.kind === 'if') {
        const then = readBranch(piece, depth);
        const middle = pieces[index]?.kind === 'else' ? pieces[index++] : undefined;
        const otherwise = readBranch(middle ?? then, depth);
        parts.push({
          kind: 'conditional',
          start,
          end: close(piece, 'endif'),
          condition: piece.expression,
          then,
          otherwise,
        });
      }
    }
    return parts;
  };

  const readBranch = (opener: Extent, depth: number): Expression => {
    checkNesting(depth + 1, opener.start);
    const parts = readParts(depth + 1);
    return { kind: 'template', start: opener.end, end: pieces[index]?.start ?? opener.end, parts, unwraps: false };
  };

  const close = (opener: Extent, kind: 'endif' | 'endfor'): number => {
    const closer = pieces[index++];
    return closer?.kind === kind ? closer.end : fail(opener, `This directive has no %{${kind}}.`);
  };

  const parts = readParts(outerDepth);
  const stray = pieces[index];
  if (stray) fail(stray, `This %{${stray.kind}} closes nothing.`);
  const { start, end } = whole;
  if (pieces.every((piece) => piece.kind === 'text')) {
    return { kind: 'literal', start, end, value: parts[0]?.kind === 'literal' ? parts[0].value : '' };
  }
  return { kind: 'template', start, end, parts, unwraps: pieces.length === 1 };
}
