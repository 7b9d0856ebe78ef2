import { commands, Uri, type Diagnostic } from 'vscode';
import { SECTION } from '../../server/src/lsp/contract';

export const OPEN_RULE_PAGE = `${SECTION}.openRulePage`;

export async function openRulePage(uri: string): Promise<void> {
  await commands.executeCommand('markdown.showPreviewToSide', Uri.parse(uri));
}

/** The server links to a page's file, which VS Code would open as source text. */
export function linkToPreview(diagnostic: Diagnostic): void {
  if (typeof diagnostic.code !== 'object') return;
  const { value, target } = diagnostic.code;
  const query = encodeURIComponent(JSON.stringify([target.toString()]));
  diagnostic.code = { value, target: Uri.from({ scheme: 'command', path: OPEN_RULE_PAGE, query }) };
}
