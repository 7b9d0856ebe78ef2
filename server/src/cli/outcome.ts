// Runs an analysis and gathers what every format prints besides findings and changes.
import type { NotAnalysed, Report } from '../analysis/types';
import { uniqueBy } from '../base/collections';
import { spanKey } from '../base/span';
import { plural } from './formats/words';
import type { Output } from './io';
import { progressOn } from './progress';
import type { Selection } from './selection';
import { Sources } from './sources';

export interface Outcome extends Report {
  readonly sources: Sources;
  /** The names of the roots' baselines. */
  readonly baseline: string;
  /** What a reader should know about the comparison. */
  readonly notes: readonly string[];
}

const LISTED_NAMES = 5;

function listOf(names: readonly string[]): string {
  const rest = names.length - LISTED_NAMES;
  return names.slice(0, LISTED_NAMES).join(', ') + (rest > 0 ? ` and ${plural(rest, 'other')}` : '');
}

function notesOn({ workspace }: Selection, report: Report, sources: Sources): string[] {
  const { identical, ignored } = workspace.compared(report.roots);
  const names = (paths: readonly string[]): string => listOf([...new Set(paths)].map((path) => sources.nameOf(path)));
  const roots = report.roots.map(({ directory }) => workspace.describe(directory));
  const variableFiles = roots.flatMap((root) => root.variableFiles);
  return [
    identical &&
      'Both sides are identical, so there is no edit to forecast. To compare a branch with its target, pass --base REF.',
    ignored.length > 0 &&
      `Git ignores ${names(ignored)}: the same text was used on both sides, so edits there are not forecast.`,
    variableFiles.length > 0 && `Variable files in use: ${names(variableFiles)}.`,
    ...roots.flatMap(({ warnings }) => warnings),
  ].filter((note) => note !== false);
}

export function analyse(selection: Selection, stderr: Output): Outcome {
  const { workspace, roots, cwd } = selection;
  const progress = progressOn(stderr, roots.length);
  const analysis = workspace.analyse(roots, progress.step);
  const { report } = analysis;
  progress.done();
  const sources = new Sources(cwd, workspace.files, (file) => analysis.secrets(file));
  const notAnalysed: NotAnalysed[] = [
    ...selection.notAnalysed,
    ...report.notAnalysed,
    ...roots.flatMap((root) => workspace.describe(root).notAnalysed),
  ];
  return {
    ...report,
    notAnalysed: uniqueBy(notAnalysed, ({ span, reason }) => `${spanKey(span)} ${reason}`),
    sources,
    baseline: listOf([...new Set(report.roots.map(({ baseline }) => baseline))]) || 'none',
    notes: notesOn(selection, report, sources),
  };
}
