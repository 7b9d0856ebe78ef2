// One edit may touch `dev.tfvars` and `prod.tfvars`, which are never in force together. So each gets an analysis.
import type { Analysis } from '../analysis/analyzer';
import { uniqueBy } from '../base/collections';
import { spanKey } from '../base/span';
import type { Change } from '../forecast/change';
import { byHarm, outcomeOf } from '../forecast/harm';
import type { RootDescription } from '../host/workspace';
import type { Output } from './io';
import { progressOn } from './progress';
import type { Selection } from './selection';

export interface Pass {
  readonly analysis: Analysis;
  readonly roots: ReadonlyMap<string, RootDescription>;
}

export interface ForecastChange extends Change {
  /** Those that it was forecast with. */
  readonly variableFiles: readonly string[];
}

/** The first pass covers every root, and each later one those that have another edited variable file. */
export function analyseEnvironments(selection: Selection, stderr: Output): [Pass, ...Pass[]] {
  const { workspace, roots, hasVariableFiles } = selection;
  const pending = new Map(roots.map((root) => [root, hasVariableFiles ? [] : workspace.describe(root).notAnalysed]));
  const progress = progressOn(stderr, roots.length);
  const passOver = (some: readonly string[]): Pass => {
    const analysis = workspace.analyse(some, progress.step);
    return {
      analysis,
      roots: new Map(analysis.report.roots.map(({ directory }) => [directory, workspace.describe(directory)])),
    };
  };
  const passes: [Pass, ...Pass[]] = [passOver(roots)];
  for (let round = 0; ; round++) {
    const due = roots.flatMap((root) =>
      (pending.get(root) ?? []).slice(round, round + 1).map(({ span }) => ({ root, file: span.file })),
    );
    if (due.length === 0) break;
    for (const { file } of due) workspace.focus(file);
    passes.push(passOver(due.map(({ root }) => root)));
  }
  progress.done();
  return passes;
}

/** A change that is the same in several environments appears once. */
export function changesOf(passes: readonly Pass[]): ForecastChange[] {
  const changes = passes.flatMap(({ analysis, roots }) =>
    analysis.report.changes.map((change) => ({
      ...change,
      variableFiles: roots.get(change.root)?.variableFiles ?? [],
    })),
  );
  const keyOf = (change: Change): string =>
    [change.root, change.address, outcomeOf(change), ...change.causes.map(({ span }) => spanKey(span))].join('\0');
  return passes.length > 1 ? uniqueBy(changes, keyOf).sort(byHarm) : changes;
}
