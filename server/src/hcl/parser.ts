import { LRUCache } from 'lru-cache';
import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import { requireAsset } from '../base/assets';
import { remember } from '../base/collections';
import { LIMITS } from '../base/limits';

/** A node of tree-sitter's tree. It spans the symbols from `first` to `last`. */
export interface Shape {
  readonly type: string;
  readonly first: number;
  readonly last: number;
  readonly children: readonly Shape[];
}

/** The shape of an expression; or else the index of the symbol where it goes wrong, or that it is too deep. */
export type Parse = Shape | number | 'tooDeep';

const PREFIX = 'x=';
/** An operator takes two levels of the grammar's tree. */
const MAX_TREE_DEPTH = 2 * LIMITS.evaluationDepth;
const LEAVES = new Set([
  'variable_expr',
  'literal_value',
  'get_attr',
  'tuple_start',
  'tuple_end',
  'object_start',
  'object_end',
]);

let loading: Promise<void> | undefined;
let parser: Parser | undefined;
let parses: LRUCache<string, Parse> | undefined;

/** Must have finished before any value is read. */
export function loadParser(): Promise<void> {
  return (loading ??= (async () => {
    await Parser.init({ wasmBinary: requireAsset('web-tree-sitter.wasm') });
    const language = await Language.load(requireAsset('tree-sitter-terraform.wasm'));
    parser = new Parser().setLanguage(language);
  })());
}

/** Parses the symbols that stand for an expression's tokens. Most expressions share theirs with many others. */
export function parseSymbols(symbols: readonly string[]): Parse {
  parses ??= new LRUCache({ maxSize: 300_000, sizeCalculation: (_, source) => source.length + 1 });
  const source = symbols.join(' ');
  return remember(parses, source, () => parseAfresh(source, symbols));
}

function parseAfresh(source: string, symbols: readonly string[]): Parse {
  const tree = parser?.parse(PREFIX + source);
  if (!tree) throw new Error('loadParser has not finished');
  const indexes = new Uint32Array(PREFIX.length + source.length + 1);
  symbols.reduce((offset, symbol, index) => {
    indexes.fill(index, offset, offset + symbol.length + 1);
    return offset + symbol.length + 1;
  }, PREFIX.length);
  const symbolAt = (offset: number): number => indexes[offset] ?? 0;

  const cursor = tree.walk();
  try {
    if (tree.rootNode.hasError) return symbolAt(firstErrorOffset(cursor));
    // The tree is config_file > body > attribute > (name, =, expression).
    cursor.gotoFirstChild();
    cursor.gotoFirstChild();
    cursor.gotoLastChild();
    const shape = copy(cursor, symbolAt, 0) ?? 'tooDeep';
    return shape !== 'tooDeep' && shape.last < symbols.length - 1 ? shape.last + 1 : shape;
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function firstErrorOffset(cursor: TreeCursor): number {
  while (cursor.nodeType !== 'ERROR' && cursor.gotoFirstChild()) {
    while (!cursor.currentNode.hasError && cursor.gotoNextSibling());
  }
  return cursor.startIndex > 0 ? cursor.startIndex : cursor.endIndex;
}

function copy(cursor: TreeCursor, symbolAt: (offset: number) => number, depth: number): Shape | undefined {
  if (depth > MAX_TREE_DEPTH) return undefined;
  const type = cursor.nodeType;
  const children: Shape[] = [];
  if (!LEAVES.has(type) && cursor.gotoFirstChild()) {
    do {
      const child = copy(cursor, symbolAt, depth + 1);
      if (!child) return undefined;
      children.push(child);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  const first = children[0]?.first ?? symbolAt(cursor.startIndex);
  return { type, first, last: children.at(-1)?.last ?? (type === 'get_attr' ? first + 1 : first), children };
}
