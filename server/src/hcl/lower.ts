import type { Extent } from '../base/span';
import type { Shape } from './parser';
import { fail } from './problems';
import type { BinaryOperator, Expression, ObjectLiteral } from './syntax';

export interface Token extends Extent {
  /** What tree-sitter is given in its place. */
  readonly symbol: string;
  readonly name?: string;
  /** A number, string or object, already read. */
  readonly operand?: Expression;
}

const KEYWORD_VALUES = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const STEPS = new Set(['get_attr', 'index', 'splat']);

/** Builds the expression that has this shape and these tokens. */
export function lower(shape: Shape, tokens: readonly Token[]): Expression {
  return new Lowering(tokens).term(shape.children);
}

function required<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Error('The grammar gave a tree of an unknown form');
  return part;
}

function childrenOfType(shape: Shape | undefined, type: string): Shape[] {
  return shape?.children.filter((child) => child.type === type) ?? [];
}

/** The grammar lets a splat swallow the steps after it, whether or not HCL does. */
function flattenSteps(steps: readonly Shape[]): Shape[] {
  return steps.flatMap((step) => (step.type === 'splat' ? flattenSteps(required(step.children[0]).children) : step));
}

class Lowering {
  constructor(private readonly tokens: readonly Token[]) {}

  /** A term has no node of its own: it is an operand or a parenthesised expression, and then its traversal steps. */
  term(parts: readonly Shape[]): Expression {
    const head = required(parts[0]);
    const isGrouped = head.type === '(';
    const target = isGrouped
      ? { ...this.expression(parts[1]), start: this.token(head.first).start, end: this.extent(required(parts[2])).end }
      : this.operand(head);
    const used = isGrouped ? 3 : 1;
    return parts.length === used ? target : this.traverse(target, flattenSteps(parts.slice(used)));
  }

  private expression(shape: Shape | undefined): Expression {
    return this.term(required(shape).children);
  }

  private operand(shape: Shape): Expression {
    const { start, end } = this.extent(shape);
    const { children } = shape;
    switch (shape.type) {
      case 'literal_value':
        return required(this.token(shape.first).operand);
      case 'variable_expr': {
        const name = this.name(shape.first);
        const value = KEYWORD_VALUES.get(name);
        return value === undefined ? { kind: 'variable', start, end, name } : { kind: 'literal', start, end, value };
      }
      case 'function_call': {
        const list = childrenOfType(shape, 'function_arguments')[0];
        const name = required(this.token(shape.first).name);
        const expandsLast = list?.children.at(-1)?.type === 'ellipsis';
        return { kind: 'call', start, end, name, args: this.expressions(list), expandsLast };
      }
      case 'tuple':
        return { kind: 'tuple', start, end, items: this.expressions(shape) };
      case 'object':
        return {
          kind: 'object',
          start,
          end,
          items: childrenOfType(shape, 'object_elem').map((item) => this.item(item)),
        };
      case 'unary_operation': {
        const operator = children[0]?.type === '!' ? '!' : '-';
        return { kind: 'unary', start, end, operator, operand: this.term(children.slice(1)) };
      }
      case 'binary_operation': {
        let middle = children[0]?.type === '(' ? 3 : 1;
        while (STEPS.has(required(children[middle]).type)) middle++;
        const operator = required(children[middle]).type as BinaryOperator;
        const left = this.term(children.slice(0, middle));
        return { kind: 'binary', start, end, operator, left, right: this.term(children.slice(middle + 1)) };
      }
      case 'conditional':
        return this.conditional(shape);
      case 'for_tuple_expr':
      case 'for_object_expr':
        return this.forExpression(shape);
      default:
        return this.operand(required(children[0]));
    }
  }

  /** The grammar groups `p ? 1 : q ? 2 : 3` to the left; HCL groups it to the right. */
  private conditional(shape: Shape): Expression {
    let otherwise = this.expression(shape.children[4]);
    for (let link: Shape | undefined = shape; link;) {
      const before: Shape = required(link.children[0]);
      const earlier: Shape | undefined = childrenOfType(before, 'conditional')[0];
      const condition = this.expression(earlier ? earlier.children[4] : before);
      const then = this.expression(link.children[2]);
      otherwise = { kind: 'conditional', start: condition.start, end: otherwise.end, condition, then, otherwise };
      link = earlier;
    }
    return otherwise;
  }

  private forExpression(shape: Shape): Expression {
    const intro = childrenOfType(shape, 'for_intro')[0];
    const names = childrenOfType(intro, 'identifier').map((name) => this.name(name.first));
    const results = this.expressions(shape);
    return {
      kind: 'for',
      ...this.extent(shape),
      keyName: names.at(-2),
      valueName: required(names.at(-1)),
      collection: required(this.expressions(intro)[0]),
      key: results.at(-2),
      value: required(results.at(-1)),
      groups: childrenOfType(shape, 'ellipsis').length > 0,
      condition: this.expressions(childrenOfType(shape, 'for_cond')[0])[0],
    };
  }

  private item(shape: Shape): ObjectLiteral['items'][number] {
    const { start, end, name } = this.token(shape.first);
    const before = this.token(shape.first - 1).symbol;
    if (before !== '{' && before !== ',') fail({ start, end }, 'Expected a comma or a line break before this.');
    const isBare = name !== undefined && shape.children[0]?.last === shape.first;
    return {
      key: isBare ? { kind: 'literal', start, end, value: this.name(shape.first) } : this.expression(shape.children[0]),
      value: this.expression(shape.children[2]),
    };
  }

  /** `[*]` applies all later steps to each item; `.*` applies only the dotted ones that directly follow. */
  private traverse(source: Expression, steps: readonly Shape[]): Expression {
    const open: { target: Expression; isLegacy: boolean }[] = [];
    let current = source;
    const close = (): void => {
      const { target } = required(open.pop());
      current = { kind: 'splat', start: target.start, end: current.end, target, each: current };
    };
    for (const step of steps) {
      const extent = this.extent(step);
      if (open.at(-1)?.isLegacy && step.type !== 'get_attr') {
        if (step.type === '.*') fail(extent, 'A .* splat cannot follow another. Use [*].');
        close();
      }
      if (step.type === '.*' || step.type === '[*]') {
        open.push({ target: current, isLegacy: step.type === '.*' });
        current = { kind: 'splatItem', ...extent };
      } else current = this.step(current, step);
    }
    while (open.length > 0) close();
    return current;
  }

  private step(target: Expression, step: Shape): Expression {
    const { start } = target;
    const { end, operand } = this.token(step.last);
    if (step.type === 'get_attr') {
      if (operand) return { kind: 'index', start, end, target, key: operand };
      return { kind: 'attribute', start, end, target, name: this.name(step.last) };
    }
    const [key] = this.expressions(step.children[0]);
    return { kind: 'index', start, end, target, key: key ?? fail(this.extent(step), 'Expected a name after the dot.') };
  }

  private expressions(parent: Shape | undefined): Expression[] {
    return childrenOfType(parent, 'expression').map((child) => this.term(child.children));
  }

  private name(index: number): string {
    const token = this.token(index);
    const name = required(token.name);
    return name.includes('::') ? fail(token, 'Expected the arguments of this function.') : name;
  }

  private token(index: number): Token {
    return required(this.tokens[index]);
  }

  private extent({ first, last }: Shape): Extent {
    return { start: this.token(first).start, end: this.token(last).end };
  }
}
