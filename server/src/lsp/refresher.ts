import { CodeLensRefreshRequest, InlayHintRefreshRequest } from 'vscode-languageserver';
import type { Report } from '../analysis/types';
import { OVERVIEW_CHANGED } from './contract';
import type { Folder } from './folder';
import type { Client } from './session';

/** Has the client ask again for what it pulls, since an edit in one file changes what is shown in others. */
export class Refresher {
  private lenses = '';
  private hadHints = false;
  private readonly announced = new Set<string>();

  constructor(private readonly client: Client) {}

  refresh(folders: readonly Folder[]): void {
    const { connection, capabilities, settings, editorState } = this.client;
    const { codeLens, inlayHints } = settings.general;
    const results = folders.flatMap((folder) => folder.results);
    const shown = codeLens ? results.flatMap((result) => result.lenses) : [];
    const lenses = shown
      .map(({ span, message }) => span.file + message)
      .sort()
      .join('\n');
    if (lenses !== this.lenses && capabilities.workspace?.codeLens?.refreshSupport) {
      this.request(CodeLensRefreshRequest.method);
    }
    if ((inlayHints || this.hadHints) && capabilities.workspace?.inlayHint?.refreshSupport) {
      this.request(InlayHintRefreshRequest.method);
    }
    [this.lenses, this.hadHints] = [lenses, inlayHints];

    if (editorState) void connection.sendNotification(OVERVIEW_CHANGED);
    else for (const { report } of results) this.announce(report);
  }

  /** A client that declines shows the new state at its next edit. */
  private request(method: string): void {
    this.client.connection.sendRequest(method).catch(() => undefined);
  }

  /** Other editors have no status bar to say what was not read, so it goes to their log. */
  private announce({ notAnalysed }: Report): void {
    for (const { reason, kind } of notAnalysed) {
      if (kind !== 'unread' || this.announced.has(reason)) continue;
      this.announced.add(reason);
      this.client.connection.console.warn(`Not analysed: ${reason}`);
    }
  }
}
