// Syntax as short text, so that tests can state it and compare it.
import { parseExpression } from '../../../server/src/hcl/parse';
import type { Attribute, Block, Expression, HclFile } from '../../../server/src/hcl/syntax';
import { childrenOf } from '../../../server/src/hcl/walk';

/** `(+ a (. b c))` for `a + b.c`. */
export function outline(node: Expression | Attribute | Block): string {
  if ('nameExtent' in node) return `${node.name}=${outline(node.value)}`;
  if (node.kind === 'block') {
    const header = [node.type, ...node.labels.map((label) => label.text)].join(' ');
    return `${header} {${[...node.attributes.values(), ...node.blocks].map(outline).join('; ')}}`;
  }
  const form = (...head) => `(${[...head, ...childrenOf(node).map(outline)].filter(Boolean).join(' ')})`;
  switch (node.kind) {
    case 'literal':
      return JSON.stringify(node.value);
    case 'variable':
      return node.name;
    case 'attribute':
      return `${outline(node.target)}.${node.name}`;
    case 'index':
      return `${outline(node.target)}[${outline(node.key)}]`;
    case 'splatItem':
      return '*';
    case 'invalid':
      return 'INVALID';
    case 'call':
      return form('call', node.name, node.expandsLast && '...');
    case 'unary':
    case 'binary':
      return form(node.operator);
    case 'conditional':
      return form('?');
    case 'template':
      return form(node.unwraps ? 'unwrap' : 'template');
    case 'for':
      return form('for', node.keyName, node.valueName, node.groups && '...');
    case 'templateFor':
      return form('templateFor', node.keyName, node.valueName);
    default:
      return form(node.kind);
  }
}

export const outlineOf = (source: string) => outline(parseExpression(source).expression);

export const problemsOf = (file: HclFile) => [...file.problems, ...file.items.flatMap((item) => item.problems)];

/** Everything that a file says, with its positions. */
export const snapshot = (file: HclFile) => ({
  items: file.items.map(({ offset, text, syntax, problems }) => ({ offset, text, syntax: outline(syntax), problems })),
  problems: file.problems,
  comments: file.comments,
});
