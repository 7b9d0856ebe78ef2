// Which environment a root module is forecast for.
import type { Baseline } from '../analysis/types';
import type { Files } from '../base/files';
import { ifReadable } from './content';
import { variableFilesNear } from './discovery';

export interface Environment {
  /** As `-var-file` would give them. */
  readonly variableFiles: readonly string[];
  /** Edited since the baseline but not in force, so that no forecast covers their edits. */
  readonly leftOut: readonly string[];
}

export interface EnvironmentHints {
  /** By option, picker or setting. */
  readonly chosen: readonly string[];
  /** The variable files that the user has opened or named, the latest last. */
  readonly inFocus: readonly string[];
  readonly baseline: Baseline;
}

export function isEdited(path: string, files: Files, baseline: Baseline): boolean {
  const before = baseline.kind === 'files' ? ifReadable(() => baseline.files.read(path)) : undefined;
  return before !== undefined && before !== ifReadable(() => files.read(path));
}

/** The chosen files, with the one that the user is editing on top. With none chosen, any edited one or else the open one. */
export function environmentOf(
  files: Files,
  root: string,
  { chosen, inFocus, baseline }: EnvironmentHints,
): Environment {
  // A plan was made with files of its own, which another would contradict.
  if (baseline.kind === 'plan') return { variableFiles: chosen, leftOut: [] };
  const near = variableFilesNear(files, root);
  const edited = near.filter((path) => isEdited(path, files, baseline));
  const beingEdited = inFocus.findLast((path) => edited.includes(path));
  const extra =
    beingEdited ?? (chosen.length > 0 ? undefined : (edited[0] ?? inFocus.findLast((path) => near.includes(path))));
  const variableFiles = extra === undefined || chosen.includes(extra) ? chosen : [...chosen, extra];
  return { variableFiles, leftOut: edited.filter((path) => !variableFiles.includes(path)) };
}
