import type { Baseline, Preferences, RootOptions } from '../analysis/types';
import type { Files } from '../base/files';
import { dirname, isInside, resolvePath } from '../base/paths';
import type { Severity } from '../rules/finding';
import type { BaselineChoice, Baselines } from './baselines';
import { ifReadable } from './content';
import { variableFilesNear } from './discovery';
import { SettingsFinder } from './settings';
import { environmentOf, type Environment } from './variable-files';

/** What the user asked for by options or in the editor. Each goes before the settings file. */
export interface Choices {
  readonly baseline?: BaselineChoice;
  /** A relative path counts from each root module. */
  readonly variableFiles?: readonly string[];
  readonly variableFilesByRoot?: ReadonlyMap<string, readonly string[]>;
  readonly variables?: ReadonlyMap<string, string>;
  readonly providerVersion?: string;
  readonly disabledRules?: readonly string[];
}

const NO_VARIABLES: ReadonlyMap<string, string> = new Map();

/** Lays the user's choices over the nearest settings file. */
export class UserPreferences implements Preferences {
  choices: Choices = {};
  settings: SettingsFinder;
  /** The variable files that the user has opened or named, the latest last. */
  readonly inFocus = new Set<string>();

  constructor(
    private readonly files: Files,
    private readonly baselines: Baselines,
  ) {
    this.settings = new SettingsFinder(files);
  }

  rereadSettings(): void {
    this.settings = new SettingsFinder(this.files);
  }

  optionsFor(root: string): RootOptions {
    return {
      baseline: this.baselineOf(root),
      variables: this.choices.variables ?? NO_VARIABLES,
      variableFiles: this.environmentOf(root).variableFiles,
      providerVersion: this.choices.providerVersion ?? this.settings.settingsFor(root).providerVersion,
      nearVariableFiles: () => variableFilesNear(this.files, root),
    };
  }

  severityOf(rule: string, file: string): Severity | 'off' | undefined {
    return this.choices.disabledRules?.includes(rule)
      ? 'off'
      : this.settings.settingsFor(dirname(file)).rules.get(rule);
  }

  isExcluded(path: string): boolean {
    const { baseline } = this.choices;
    return this.settings.isExcluded(path) || (baseline?.kind === 'folder' && this.isOnlyInCopy(baseline, path));
  }

  /** Undefined where the default applies. */
  baselineChoiceOf(root: string): BaselineChoice | undefined {
    const { baseline } = this.choices;
    const onlyFor = baseline && 'root' in baseline ? baseline.root : undefined;
    if (baseline && (onlyFor ?? root) === root) return baseline;
    const { base } = this.settings.settingsFor(root);
    return base === undefined ? undefined : { kind: 'ref', ref: base };
  }

  baselineOf(root: string): Baseline {
    return this.baselines.baselineFor(root, this.baselineChoiceOf(root));
  }

  environmentOf(root: string): Environment {
    const hints = {
      chosen: this.chosenVariableFiles(root),
      inFocus: [...this.inFocus],
      baseline: this.baselineOf(root),
    };
    return environmentOf(this.files, root, hints);
  }

  chosenVariableFiles(root: string): string[] {
    const chosen = this.choices.variableFilesByRoot?.get(root) ?? this.choices.variableFiles;
    if (chosen) return chosen.map((path) => resolvePath(root, path));
    const { directory, variableFiles } = this.settings.settingsFor(root);
    return variableFiles.map((path) => {
      const own = resolvePath(root, path);
      return ifReadable(() => this.files.read(own) === undefined) ? resolvePath(directory, path) : own;
    });
  }

  /** A baseline folder may lie among the files that are compared with it. */
  private isOnlyInCopy({ path: copy, of }: { path: string; of?: string }, path: string): boolean {
    return isInside(copy, path) && !(of !== undefined && isInside(copy, of));
  }
}
