import { LimitError } from '../base/limits';
import type { Extent } from '../base/span';
import { readExpression } from './expression';
import { readHeader, type Header } from './header';
import { characterAt, indentationAt, isCommentStart, isLineEnd, lineEnd, skipBlank } from './lexical';
import { alreadySet, attempt, checkNesting, problemAt } from './problems';
import { endByLayout } from './recovery';
import { Scanner } from './scanner';
import type { Attribute, Block, Expression, Problem } from './syntax';

/** An item's attributes and blocks. Values are not read yet. */
export interface Structure {
  readonly syntax: Block | Attribute;
  readonly problems: readonly Problem[];
  readonly comments: readonly Extent[];
}

export class NativeAttribute implements Attribute {
  readonly kind = 'attribute';
  readonly name: string;
  readonly nameExtent: Extent;
  readonly start: number;
  readonly #text: string;
  readonly #valueStart: number;
  #value: Expression | undefined;

  constructor(
    text: string,
    header: Header,
    valueStart: number,
    readonly end: number,
    problem?: Problem,
  ) {
    this.name = header.name;
    this.nameExtent = header.nameExtent;
    this.start = header.nameExtent.start;
    this.#text = text;
    this.#valueStart = valueStart;
    this.#value = problem && { kind: 'invalid', start: valueStart, end, problem };
  }

  get value(): Expression {
    return (this.#value ??= readExpression(this.#text, { start: this.#valueStart, end: this.end }));
  }

  get valueText(): string {
    return this.#text.slice(this.#valueStart, this.end);
  }
}

/** Reads the text of one top-level item, which starts with a well-formed header. */
export function readStructure(text: string): Structure {
  try {
    return readTolerantly(text);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    const header = readHeader(new Scanner(text), 0);
    const { syntax } = readTolerantly(text.slice(0, header.sign + 1));
    return { syntax, problems: [problemAt(header.nameExtent, error.message, true)], comments: [] };
  }
}

function readTolerantly(text: string): Structure {
  const byBraces = new BodyReader(text, false);
  const structure = byBraces.readItem();
  const limit = structure.problems.find(({ isLimit }) => isLimit);
  // What seems unclosed after that was only left unread.
  if (limit) return { ...structure, problems: [limit] };
  if (byBraces.isBalanced) return structure;
  const recovered = new BodyReader(text, true).readItem();
  return recovered.problems.length > 0 ? recovered : structure;
}

class BodyReader {
  /** False once a brace is found missing or spare. */
  isBalanced = true;
  private readonly scanner: Scanner;
  private readonly problems: Problem[] = [];

  /** With `trustsLayout`, indentation decides which block a closing brace belongs to. */
  constructor(
    private readonly text: string,
    private readonly trustsLayout: boolean,
  ) {
    this.scanner = new Scanner(text);
  }

  readItem(): Structure {
    const header = readHeader(this.scanner, 0);
    const syntax = header.kind === 'block' ? this.readBlock(header, 1) : this.readAttribute(header, 0, 0);
    if (syntax.end < this.text.length) {
      this.isBalanced = false;
      const next = skipBlank(this.text, syntax.end);
      this.problems.push(
        problemAt({ start: next, end: lineEnd(this.text, next) }, 'Expected a line break before this.'),
      );
    }
    return { syntax, problems: this.problems, comments: [...this.scanner.comments.values()] };
  }

  private readBlock(header: Header, depth: number): Block {
    const { text } = this;
    const { name: type, nameExtent: typeExtent, labels, sign } = header;
    checkNesting(depth, sign);
    const attributes = new Map<string, Attribute>();
    const blocks: Block[] = [];
    const finish = (end: number): Block => {
      const bodyExtent = { start: sign, end };
      return { kind: 'block', start: typeExtent.start, end, type, typeExtent, labels, bodyExtent, attributes, blocks };
    };

    let last: Block | Attribute | undefined;
    let end = sign + 1;
    let isOneLine = false;
    for (;;) {
      const { start, isOnNewLine } = this.nextStatement(end);
      const isBrace = text[start] === '}';
      const mayEndInline = isOneLine || end === sign + 1 || !this.trustsLayout;
      const deeper =
        this.trustsLayout && isOnNewLine ? this.compareIndent(header, start, depth) : isBrace && mayEndInline ? 0 : 1;
      if (start >= text.length || deeper < 0 || (deeper === 0 && !isBrace)) {
        this.isBalanced = false;
        this.problems.push(problemAt(characterAt(sign), 'This { has no closing }.'));
        return finish(end);
      }
      if (end === sign + 1) isOneLine = !isOnNewLine;
      else if (last && isOnNewLine === isOneLine) this.reportLineBreak(start, isOneLine);
      if (isBrace && deeper === 0) return finish(start + 1);

      const previous = last;
      last = attempt(
        () => this.readStatement(start, depth, previous?.start ?? start),
        (problem) => void this.problems.push(problem),
      );
      end = last?.end ?? this.skipUnreadable(start);
      if (last?.kind === 'block') {
        if (isOneLine && !isOnNewLine) this.reportLineBreak(start, false);
        blocks.push(last);
      } else if (last && attributes.has(last.name)) {
        this.problems.push(alreadySet(last.nameExtent, last.name));
      } else if (last) attributes.set(last.name, last);
      if (isOnNewLine || last?.kind !== 'attribute') isOneLine = false;
    }
  }

  private readStatement(start: number, depth: number, sibling: number): Block | Attribute {
    const header = readHeader(this.scanner, start);
    return header.kind === 'block' ? this.readBlock(header, depth + 1) : this.readAttribute(header, depth, sibling);
  }

  private readAttribute(header: Header, depth: number, sibling: number): Attribute {
    const { text, scanner } = this;
    const { start } = header.nameExtent;
    const broken = (valueStart: number, problem: Problem): Attribute => {
      const indent = Math.max(this.indentOf(start), this.indentOf(sibling));
      const end = depth === 0 ? text.length : endByLayout(scanner, start, indent);
      this.problems.push(problem);
      return new NativeAttribute(text, header, Math.min(valueStart, end), end, problem);
    };
    let valueStart = header.sign + 1;
    return attempt(
      () => {
        valueStart = scanner.skipTrivia(valueStart);
        if (isLineEnd(text, valueStart)) valueStart = header.sign + 1;
        const end = scanner.skipStatement(valueStart, depth);
        if (!this.trustsLayout || text[end - 1] !== '}' || this.indentOf(end) >= this.indentOf(start)) {
          return new NativeAttribute(text, header, valueStart, end);
        }
        return broken(valueStart, problemAt(header.nameExtent, `The value of ${header.name} has no closing }.`));
      },
      (problem) => broken(valueStart, problem),
    );
  }

  /** Skips blank lines and comments. */
  private nextStatement(offset: number): { start: number; isOnNewLine: boolean } {
    const { text } = this;
    let isOnNewLine = false;
    for (;;) {
      const start = skipBlank(text, offset);
      for (; offset < start && !isOnNewLine; offset++) isOnNewLine = text[offset] === '\n';
      if (!isCommentStart(text, start)) return { start, isOnNewLine };
      offset = attempt(
        () => this.scanner.skipComment(start),
        (problem) => {
          this.problems.push(problem);
          return lineEnd(text, start);
        },
      );
    }
  }

  private skipUnreadable(start: number): number {
    if (this.problems.at(-1)?.isLimit) return this.text.length;
    const end = lineEnd(this.text, start);
    if (this.trustsLayout) return Math.max(start + 1, end);
    return attempt(
      () => Math.max(start + 1, this.scanner.skipStatement(start)),
      () => end,
    );
  }

  /** Above zero if the line at `start` is inside the block, zero if it is level with its header. */
  private compareIndent(header: Header, start: number, depth: number): number {
    if (depth === 1) return this.text[start] === '}' && this.nextStatement(start + 1).start >= this.text.length ? 0 : 1;
    return this.indentOf(start) - this.indentOf(header.sign);
  }

  private indentOf(offset: number): number {
    return indentationAt(this.text, offset).length;
  }

  private reportLineBreak(start: number, isOneLine: boolean): void {
    const message = isOneLine
      ? 'A block that starts on one line must end on it.'
      : 'Expected a line break before this.';
    this.problems.push(problemAt(characterAt(start), message));
  }
}
