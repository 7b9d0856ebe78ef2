import { LIMITS } from '../base/limits';
import type { Extent } from '../base/span';
import { characterAt, isLineEnd, matchEnd, nameEnd, skipBlank } from './lexical';
import { lower, type Token } from './lower';
import { parseSymbols } from './parser';
import { checkNesting, fail, orInvalid } from './problems';
import { Scanner } from './scanner';
import type { Expression } from './syntax';
import { readTemplate } from './template';
import { childrenOf } from './walk';

/*
 * tree-sitter is given one symbol for each token: `x` for a name and `0` for a number, string or inner object, with no
 * comments, and commas for the line breaks that separate an object's items. The grammar's faults are in the text that
 * this leaves out, and what remains is short and repeats, so that its parse is cached.
 */

const NUMBER = /\d+(?:(?:\.\d*)?[eE][+-]?\d+|\.\d+)?/y;
/** Printable ASCII with nothing to decode or normalise. */
const PLAIN_STRING = /"[ !#&-[\]-~]*"/y;
const PUNCTUATION = /\.\.\.|[=!<>]=|=>|&&|\|\||::|[-+*/%<>=!?:.,()[\]]/y;
const OPERAND_ENDS = new Set(['x', '0', ')', ']', '.*', '[*]']);

/** The expression that fills an extent of the text; an Invalid if there is none. */
export function readExpression(text: string, extent: Extent): Expression {
  return readChecked(extent, () => {
    const tokens: Token[] = [];
    const end = readTokens(new Scanner(text), tokens, extent.start, extent.end, 0);
    if (end < extent.end) failUnexpected(characterAt(end));
    return parseTokens(tokens, extent.start);
  });
}

/** A text that is a template from end to end, without quotes or backslash escapes. */
export function readBareTemplate(text: string): Expression {
  const quoting = { style: 'bare', opener: { start: 0, end: 0 } } as const;
  return readChecked({ start: 0, end: text.length }, () => readTemplate(new Scanner(text), quoting, 0, readEmbedded));
}

function readChecked(extent: Extent, read: () => Expression): Expression {
  return orInvalid(extent, () => {
    const expression = read();
    // Operators and traversals nest without brackets. Whatever walks the tree recursively must not overflow.
    let level = extent.end - extent.start > LIMITS.evaluationDepth ? [expression] : [];
    for (let depth = 0; level.length > 0; depth++) {
      if (depth === LIMITS.evaluationDepth) failTooDeep(extent);
      level = level.flatMap(childrenOf);
    }
    return expression;
  });
}

/** Reads the expression of an interpolation or directive, up to its `}` or `~}`. */
function readEmbedded(scanner: Scanner, start: number, depth: number): { expression: Expression; end: number } {
  const tokens: Token[] = [];
  const end = readTokens(scanner, tokens, start, scanner.text.length, depth);
  return { expression: parseTokens(tokens, start), end };
}

function readObject(scanner: Scanner, start: number, depth: number): Expression {
  const tokens: Token[] = [{ symbol: '{', ...characterAt(start) }];
  const end = readTokens(scanner, tokens, start + 1, scanner.text.length, depth);
  if (scanner.text[end] !== '}') fail(characterAt(start), 'This { has no closing }.');
  tokens.push({ symbol: '}', ...characterAt(end) });
  return parseTokens(tokens, start);
}

function parseTokens(tokens: readonly Token[], start: number): Expression {
  const [first] = tokens;
  const last = tokens.at(-1);
  if (!first || !last) fail({ start: Math.max(start - 1, 0), end: start }, 'Expected an expression after this.');
  if (first === last && first.operand) return first.operand;
  const parse = parseSymbols(tokens.map((token) => token.symbol));
  if (parse === 'tooDeep') failTooDeep({ start: first.start, end: last.end });
  if (typeof parse === 'number') failUnexpected(tokens[parse] ?? last);
  return lower(parse, tokens);
}

/** Adds the tokens from `start` on, and returns the offset of the first thing that is none. */
function readTokens(scanner: Scanner, tokens: Token[], start: number, limit: number, depth: number): number {
  const { text } = scanner;
  const isObject = tokens.length > 0;
  let brackets = 0;
  let offset = start;
  while (offset < limit && (offset = scanner.skipTrivia(offset)) < limit) {
    checkNesting(depth + brackets, offset);
    if (isLineEnd(text, offset)) {
      const separates = isObject && brackets === 0 && tokens.length > 1 && tokens[1]?.symbol !== 'for';
      if (separates && tokens.at(-1)?.symbol !== ',') tokens.push({ symbol: ',', start: offset, end: offset });
      offset = skipBlank(text, offset);
      continue;
    }
    const token = readToken(scanner, offset, depth + brackets, tokens);
    if (!token) break;
    if (token.symbol === '(' || token.symbol === '[') brackets++;
    if (token.symbol === ')' || token.symbol === ']') brackets--;
    push(tokens, token);
    offset = token.end;
  }
  return offset;
}

function readToken(scanner: Scanner, start: number, depth: number, before: readonly Token[]): Token | undefined {
  const { text } = scanner;
  let end = nameEnd(text, start);
  if (end >= 0) {
    const name = text.slice(start, end);
    return { symbol: isKeyword(name, before) ? name : 'x', start, end, name };
  }
  if ((end = matchEnd(PLAIN_STRING, text, start)) >= 0) {
    return { symbol: '0', start, end, operand: { kind: 'literal', start, end, value: text.slice(start + 1, end - 1) } };
  }
  const quoting = scanner.quotingAt(start);
  if (quoting || text[start] === '{') {
    const operand = quoting
      ? readTemplate(scanner, quoting, depth, readEmbedded)
      : readObject(scanner, start, depth + 1);
    return { symbol: '0', start, end: operand.end, operand };
  }
  if ((end = matchEnd(NUMBER, text, start)) >= 0) {
    const digits = text.slice(start, end);
    const isLegacyIndex = before.at(-1)?.symbol === '.' && !digits.includes('.');
    return {
      symbol: isLegacyIndex ? 'x' : '0',
      start,
      end,
      operand: { kind: 'literal', start, end, value: Number(digits) },
    };
  }
  end = matchEnd(PUNCTUATION, text, start);
  return end < 0 ? undefined : { symbol: text.slice(start, end), start, end };
}

/** HCL reserves no word: `for`, `in` and `if` are names everywhere else. */
function isKeyword(name: string, before: readonly Token[]): boolean {
  if (name !== 'for' && name !== 'in' && name !== 'if') return false;
  const previous = before.at(-1)?.symbol ?? '';
  if (name !== 'for') return OPERAND_ENDS.has(previous) || previous === '...';
  return previous === '{' || (previous === '[' && !OPERAND_ENDS.has(before.at(-2)?.symbol ?? ''));
}

/** Joins what the grammar takes for one token, though HCL allows spaces in it: `.*`, `[*]` and `a::b`. */
function push(tokens: Token[], token: Token): void {
  const { symbol, end } = token;
  const previous = tokens.at(-1);
  const earlier = tokens.at(-2);
  if (symbol === '*' && previous?.symbol === '.') {
    tokens.splice(-1, 1, { symbol: '.*', start: previous.start, end });
  } else if (symbol === ']' && previous?.symbol === '*' && earlier?.symbol === '[') {
    tokens.splice(-2, 2, { symbol: '[*]', start: earlier.start, end });
  } else if (token.name && previous?.symbol === '::' && earlier?.name) {
    tokens.splice(-2, 2, { symbol: 'x', start: earlier.start, end, name: `${earlier.name}::${token.name}` });
  } else tokens.push(token);
}

function failUnexpected(extent: Extent): never {
  fail(extent, 'This expression is incomplete or not valid.');
}

function failTooDeep(extent: Extent): never {
  fail(extent, `This expression chains more than the limit of ${LIMITS.evaluationDepth} operations.`, true);
}
