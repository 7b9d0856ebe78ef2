import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { FixOptions } from '../analysis/fix-all';
import { plural } from '../base/words';
import { confirmSyntax } from '../hcl/second-opinion';
import { relativeTo } from '../host/file-system';
import { bomOf, obstacleTo, rewrite, type Rewrite } from '../host/write';
import type { Finding } from '../rules/finding';
import { printable, printableLines, type Colours } from './formats/terminal';
import type { Output } from './io';
import type { Selection } from './selection';
import { Sources } from './sources';

async function reasonToRefuse(change: Rewrite): Promise<string | undefined> {
  const doesNotParse = async (): Promise<boolean> => (await confirmSyntax(change.path, change.text)) !== undefined;
  return obstacleTo(change) ?? ((await doesNotParse()) ? 'it would not parse: fix its syntax errors first' : undefined);
}

/** A fix may span files, so one that touches a file which can't be written is left out whole. */
async function planFixes(
  { workspace, roots }: Selection,
  { unsafe, accepts }: FixOptions,
  refused: Map<string, string>,
): Promise<{ rewrites: Rewrite[]; applied: readonly Finding[] }> {
  const isBlocked = (finding: Finding): boolean =>
    refused.size > 0 && finding.fixes().some((fix) => fix.edits().some(({ file }) => refused.has(file)));
  for (;;) {
    const { texts, applied } = workspace.fixAll(roots, {
      unsafe,
      accepts: (finding) => accepts(finding) && !isBlocked(finding),
    });
    const rewrites = Array.from(texts, ([path, text]) => ({ path, text, saved: workspace.savedBytes(path) }));
    const refusedBefore = refused.size;
    for (const change of rewrites) {
      const reason = await reasonToRefuse(change);
      if (reason) refused.set(change.path, reason);
    }
    if (refused.size === refusedBefore) return { rewrites, applied };
  }
}

/** Says what it did on `stderr`, and returns whether every file could be written. */
export async function applyFixes(selection: Selection, options: FixOptions, stderr: Output): Promise<boolean> {
  const refused = new Map<string, string>();
  const { rewrites, applied } = await planFixes(selection, options, refused);
  for (const change of rewrites) {
    const reason = rewrite(change);
    if (reason) refused.set(change.path, reason);
  }
  for (const { path } of rewrites) selection.workspace.fileChanged(path);

  const nameOf = (path: string): string => relativeTo(selection.cwd, path);
  const fixed = applied.filter(({ span }) => !refused.has(span.file));
  const written = rewrites.filter(({ path }) => !refused.has(path));
  const lines = [
    ...fixed.map(({ rule, span }) => `Fixed ${rule} in ${nameOf(span.file)}.`),
    ...Array.from(refused, ([path, reason]) => `${nameOf(path)} was not fixed: ${reason}.`),
    `Fixed ${plural(fixed.length, 'finding')}, changing ${plural(written.length, 'file')}.`,
  ];
  stderr.write(lines.map((line) => `${printable(line)}\n`).join(''));
  return refused.size === 0;
}

/** A unified diff of what `--fix` would write, with secrets masked. The workspace is left holding the fixed texts. */
export function diffOfFixes(
  { workspace, roots, cwd }: Selection,
  options: FixOptions,
  before: Sources,
  colours: Colours,
): string {
  const { texts } = workspace.fixAll(roots, options);
  const originals = Array.from(texts.keys(), (path) => ({
    path,
    text: before.maskedText(path),
    saved: workspace.savedBytes(path),
  }));
  for (const [path, text] of texts) workspace.setBuffer(path, text);
  const analysis = workspace.analyse(roots);
  const after = new Sources(cwd, workspace.files, (span) => analysis.secrets(span));
  const patches = originals.map(({ path, text, saved }) => {
    const name = printable(after.nameOf(path));
    const [old, fixed] = [bomOf(saved) + text, bomOf(saved) + after.maskedText(path)];
    const style = { context: 3, headerOptions: FILE_HEADERS_ONLY };
    return createTwoFilesPatch(saved ? `a/${name}` : '/dev/null', `b/${name}`, old, fixed, undefined, undefined, style);
  });
  return printableLines(patches.join('')).replace(/^[-+].*/gm, (line) =>
    (line.startsWith('+') ? colours.green : colours.red)(line),
  );
}
