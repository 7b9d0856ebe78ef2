import dedent from 'dedent';
import type { Rule } from './rule';

const unindent = dedent.withOptions({ escapeSpecialCharacters: false });

/** An example of a rule's page as the text of a file. */
export const exampleText = (example: string): string => `${unindent(example)}\n`;

/** A rule's page in Markdown. It has no relative link, so it reads the same anywhere. */
export function rulePage({ id, severity, docs }: Rule): string {
  const sections = [
    `# ${id}`,
    `${docs.summary} Default severity: ${severity}.`,
    '## What happens',
    unindent(docs.why),
    '## What to do',
    unindent(docs.remedy),
    '## Example',
    ...(docs.before ? ['The baseline:', codeBlock(docs.before)] : []),
    'Reported:',
    codeBlock(docs.bad),
    'Not reported:',
    codeBlock(docs.good),
    ...listSection('Not reported when', docs.silent),
    ...listSection(
      'Upstream reports',
      docs.reports?.map((address) => `<${address}>`),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}

const codeBlock = (example: string): string => `\`\`\`hcl\n${exampleText(example)}\`\`\``;

function listSection(title: string, items: readonly string[] | undefined): string[] {
  return items ? [`## ${title}`, items.map((item) => `- ${item}`).join('\n')] : [];
}
