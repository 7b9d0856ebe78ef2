// Runs an analysis and gathers what every format prints besides findings and changes.
import type { Report } from '../analysis/types';
import { uniqueBy } from '../base/collections';
import { spanKey, type Extent, type Span } from '../base/span';
import { listed } from '../base/words';
import type { RootDescription } from '../host/workspace';
import { analyseEnvironments, changesOf, type ForecastChange } from './environments';
import type { Output } from './io';
import type { Selection } from './selection';
import { Sources } from './sources';

export interface Outcome extends Report {
  readonly changes: readonly ForecastChange[];
  readonly sources: Sources;
  /** The names of the roots' baselines. */
  readonly baseline: string;
  /** What a reader should know about the comparison. */
  readonly notes: readonly string[];
}

const LISTED_NAMES = 5;

function notesOn(selection: Selection, report: Report, roots: readonly RootDescription[], sources: Sources): string[] {
  const { workspace } = selection;
  const undeclared = workspace.undeclaredVariables(selection.roots);
  const { identical, ignored } = workspace.compared(report.roots);
  const names = (paths: readonly string[]): string =>
    listed(
      [...new Set(paths)].map((path) => sources.nameOf(path)),
      LISTED_NAMES,
    );
  const variableFiles = roots.flatMap((root) => root.variableFiles);
  return [
    identical &&
      'Both sides are identical, so there is no edit to forecast. To compare a branch with its target, pass --base REF.',
    ignored.length > 0 &&
      `Git ignores ${names(ignored)}: the same text was used on both sides, so edits there are not forecast.`,
    undeclared.length > 0 && `No root module declares ${listed(undeclared)}, so that --var has no effect.`,
    variableFiles.length > 0 && `Variable files used: ${names(variableFiles)}.`,
    ...roots.flatMap(({ warnings }) => warnings),
  ].filter((note) => note !== false);
}

export function analyse(selection: Selection, stderr: Output): Outcome {
  const passes = analyseEnvironments(selection, stderr);
  const reports = passes.map(({ analysis }) => analysis.report);
  const { report } = passes[0].analysis;
  const described = passes.flatMap(({ roots }) => [...roots.values()]);
  const secretsOf = (span: Span): Extent[] => passes.flatMap(({ analysis }) => analysis.secrets(span));
  const sources = new Sources(selection.cwd, selection.workspace.files, secretsOf);
  const findings = reports.flatMap((each) => each.findings);
  const used = new Set(described.flatMap(({ variableFiles }) => variableFiles));
  const notAnalysed = [
    ...[selection, ...reports].flatMap((part) => part.notAnalysed),
    ...described.flatMap((root) => root.notAnalysed).filter(({ span }) => !used.has(span.file)),
  ];
  return {
    roots: report.roots,
    findings: uniqueBy(findings, ({ rule, span, message }) => `${rule} ${spanKey(span)} ${message}`),
    changes: changesOf(passes),
    notAnalysed: uniqueBy(notAnalysed, ({ span, reason }) => `${spanKey(span)} ${reason}`),
    sources,
    baseline: listed([...new Set(report.roots.map(({ baseline }) => baseline))], LISTED_NAMES) || 'none',
    notes: notesOn(selection, report, described, sources),
  };
}
