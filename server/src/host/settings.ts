import { remember } from '../base/collections';
import { UnreadableFileError, type Files } from '../base/files';
import { resolvePath } from '../base/paths';
import { startOfFile } from '../base/span';
import { parentOf } from './file-system';
import { noSettings, parseSettings, SETTINGS_FILE, type Settings, type SettingsProblem } from './settings-file';

export interface PlacedSettings extends Settings {
  /** The folder of the settings file. */
  readonly directory: string;
}

/** Finds the nearest settings file. It is read once: make a new finder when one changes. */
export class SettingsFinder {
  private readonly byFolder = new Map<string, PlacedSettings>();
  private readonly excluded = new Map<string, boolean>();

  constructor(private readonly files: Files) {}

  settingsFor(directory: string): PlacedSettings {
    return remember(this.byFolder, directory, () => {
      const own = this.read(resolvePath(directory, SETTINGS_FILE));
      const parent = parentOf(directory);
      return own || parent === undefined ? { ...(own ?? noSettings()), directory } : this.settingsFor(parent);
    });
  }

  /** All that is in an excluded folder is excluded too. */
  isExcluded(path: string): boolean {
    return remember(this.excluded, path, () => {
      const parent = parentOf(path);
      if (parent === undefined) return false;
      const { directory, exclusions } = this.settingsFor(parent);
      const below = path.slice(directory.length).replace(/^\//, '');
      return this.isExcluded(parent) || exclusions.some((matches) => matches(below));
    });
  }

  /** Of the files that have been read. */
  problems(): SettingsProblem[] {
    return [...new Set(this.byFolder.values())].flatMap(({ problems }) => problems);
  }

  private read(file: string): Settings | undefined {
    try {
      const text = this.files.read(file);
      return text === undefined ? undefined : parseSettings(file, text);
    } catch (error) {
      if (!(error instanceof UnreadableFileError)) throw error;
      const problem = { span: startOfFile(file), message: `This file can't be read: ${error.message}.` };
      return { ...noSettings(), problems: [problem] };
    }
  }
}
