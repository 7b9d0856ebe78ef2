import type { Connection } from 'vscode-languageserver';
import { SECTION } from './contract';
import { fileUri } from './uris';

/** The editor's settings. Those that a team shares are in the settings file, which the command line reads too. */
export interface EditorSettings {
  readonly baseline: string | undefined;
  readonly varFiles: readonly string[] | undefined;
  readonly providerVersion: string | undefined;
  readonly disabledRules: readonly string[] | undefined;
  readonly inlayHints: boolean;
  readonly codeLens: boolean;
}

/** A client may push its settings, answer requests for them, do both or do neither. */
export class SettingsStore {
  /** Those that hold for the whole editor. */
  general = readSettings(undefined);
  private readonly byFolder = new Map<string, EditorSettings>();

  of(folder: string): EditorSettings {
    return this.byFolder.get(folder) ?? this.general;
  }

  /** Takes settings that a client has pushed, if they have our section. */
  accept(settings: unknown): void {
    const section = member(settings, SECTION);
    if (!section) return;
    this.general = readSettings(section);
    this.byFolder.clear();
  }

  async pull(connection: Connection, folders: readonly string[]): Promise<void> {
    const scopes = [undefined, ...folders.map(fileUri)];
    const answers: unknown[] | null = await connection.workspace.getConfiguration(
      scopes.map((scopeUri) => ({ scopeUri, section: SECTION })),
    );
    this.accept({ [SECTION]: answers?.[0] });
    folders.forEach(
      (folder, index) => answers?.[index + 1] && this.byFolder.set(folder, readSettings(answers[index + 1])),
    );
  }
}

/** Reads our section of what a client sent. A setting that is empty or of the wrong type has its default. */
function readSettings(section: unknown): EditorSettings {
  return {
    baseline: text(member(section, 'baseline')),
    varFiles: texts(member(section, 'varFiles')),
    providerVersion: text(member(section, 'providerVersion')),
    disabledRules: texts(member(section, 'disabledRules')),
    inlayHints: member(member(section, 'inlayHints'), 'enabled') === true,
    codeLens: member(member(section, 'codeLens'), 'enabled') !== false,
  };
}

function member(object: unknown, name: string): unknown {
  return typeof object === 'object' && object !== null ? Reflect.get(object, name) : undefined;
}

function text(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function texts(value: unknown): string[] | undefined {
  return Array.isArray(value) && value.length > 0 ? value.flatMap((item) => text(item) ?? []) : undefined;
}
