// Generators of valid HCL, and of edits that break it.
import fc from 'fast-check';

const pick = fc.constantFrom;
const join = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const many = (part: fc.Arbitrary<string>, separator: string, maxLength = 3) =>
  fc.array(part, { maxLength }).map((all) => all.join(separator));
const maybe = (part: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), part);

const name = pick('a', 'var', 'b-c', '_d', 'été', 'in', 'if', 'e1');
const space = pick('', ' ', '  ', '\t', ' /* c */ ');
const gap = fc.oneof(space, pick('\n', ' # c "\n', ' // }\n\n'));
const strip = pick('', '', '~');
const words = ['a', ' ', '  ', 'b c', '$ ', '% ', '$${x}', '%%{x}', '$$${x}', '#', '/*', '}', '{', 'é😀', '<<E ', '\t'];

export const { expression } = fc.letrec<Record<string, string>>((tie) => {
  const inner = join(gap, tie('expression'), gap);
  const tag = (sign: string, ...parts) => join(`${sign}{`, strip, ' ', ...parts, ' ', strip, '}');
  const template = (text: fc.Arbitrary<string>) => {
    const plain = many(fc.oneof(text, text, tag('$', tie('expression'))), '', 4);
    const branch = join(tag('%', 'if ', name), plain, maybe(join(tag('%', 'else'), plain)), tag('%', 'endif'));
    const loop = join(tag('%', 'for ', pick('v', 'k, v'), ' in ', name), plain, tag('%', 'endfor'));
    return many(fc.oneof({ weight: 4, arbitrary: plain }, branch, loop), '', 2);
  };
  const quoted = join('"', template(pick(...words, '\\n', '\\"', '\\\\', '\\u00e9', '\\U0001F600')), '"');
  const lines = template(pick(...words, '\n', '\n  ', '\n    ', '"', '\\', 'E.'));
  const heredoc = join(pick('(<<E\n', '(<<-E\n', '(<<-E\n  '), lines, pick('\nE\n)', '\n  E\n)'));
  const key = fc.oneof(name, pick('"k"', '(a)', '-1', 'null', '"${a}"'));
  const item = join(key, space, pick('=', ' : '), space, tie('expression'));
  const intro = join(gap, 'for ', pick('v', 'k, v', 'in'), ' in ', inner, ' : ');
  const filter = maybe(join(' if ', inner));
  const step = fc.oneof(join('.', name), join('[', inner, ']'), pick('.0 ', '[*]', '[ * ]', '.*.a[0]', '. *.a.1[a]'));
  const operator = pick('||', '&&', '==', '!=', '<', '<=', '>', '>=', '+', '-', '*', '/', '%');
  const depth = { maxDepth: 4, depthIdentifier: 'hcl' };
  return {
    term: fc.oneof(
      depth,
      name,
      quoted,
      heredoc,
      join('(', inner, ')'),
      join('[', many(inner, ','), ']'),
      join('[', inner, ',', gap, ']'),
      join('{', gap, many(join(item, pick(',', '\n', ', # c\n', ' # c\n')), ' '), maybe(item), space, '}'),
      join(pick('f', 'null', 'provider::a::f', 'provider :: a :: f'), '(', many(inner, ','), ')'),
      join('f(', inner, ' ...)'),
      join('[', intro, inner, filter, ']'),
      join('{', intro, inner, ' => ', inner, pick('', ' ...'), filter, '}'),
    ),
    expression: fc.oneof(
      depth,
      fc.oneof(name, pick('0', '12', '1.5', '1e3', '25E-1', '1.e2', 'true', 'false', 'null')),
      join(tie('term'), many(step, '')),
      join(tie('term'), many(step, '', 1)),
      join(pick('-', '!'), space, tie('expression')),
      join(tie('expression'), ' ', operator, ' ', tie('expression')),
      join(tie('expression'), ' ? ', tie('expression'), ' : ', tie('expression')),
    ),
  };
});

const constantText = (...extra: string[]) =>
  many(fc.oneof(pick(...words), pick(...extra), join('${', strip, '"x"', strip, '}')), '', 8);

export const constantTemplate = fc.oneof(
  join('"-', constantText('\\n', '\\t', '\\"', '\\\\', '\\u00e9', '\\U0001F600'), '"'),
  join(pick('<<E\n', '<<-E\n', '<<-E\n  '), constantText('\n', '\n  ', '\n    ', '  \n', '\\n'), '\n  E'),
);

const lineEnd = pick('\n', '\n', '\n\n', ' # c {\n', '\n/* "\n */\n');

function body(indent: string, depth: number): fc.Arbitrary<string> {
  const attributes = fc
    .uniqueArray(fc.tuple(name, expression, lineEnd), { maxLength: 3, selector: ([key]) => key })
    .map((all) => all.map(([key, value, end]) => `${indent}${key} = ${value}${end}`).join(''));
  if (depth === 0) return attributes;
  const header = indent ? pick('disk', 'dynamic "x"', 'two x "y z"') : pick('resource "t" "n"', 'locals', 'module m');
  const content = fc.oneof(
    { weight: 3, arbitrary: join(lineEnd, body(`${indent}  `, depth - 1), indent) },
    pick('', ' '),
    join(' a = ', expression, ' '),
  );
  return join(attributes, many(join(indent, header, ' {', content, '}', lineEnd), ''));
}

export const validFile = body('', 2);

const TYPED = [
  ...'"{}[]()\n #=,.a\\',
  '',
  '${',
  '%{',
  '/*',
  '*/',
  '<<E\n',
  '\nE\n',
  '\r\n',
  'b {\n',
  '\n}\n',
  '<<<<<<<',
];

export const mutation = fc
  .tuple(fc.nat(), pick(0, 0, 1, 1, 2, 30), pick(...TYPED))
  .map(([place, removed, typed]) => (text: string) => {
    const start = place % (text.length + 1);
    return text.slice(0, start) + typed + text.slice(start + removed);
  });
