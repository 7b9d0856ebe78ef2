import { workspace, type ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { SECTION } from '../../server/src/lsp/contract';
import type { EditorStateStore } from './editor-state';
import { DOCUMENT_SELECTOR } from './languages';
import { linkToPreview, openRulePage } from './rule-pages';

export function createClient(context: ExtensionContext, store: EditorStateStore): LanguageClient {
  const server = {
    module: context.asAbsolutePath('dist/server/main.js'),
    args: ['lsp'],
    transport: TransportKind.stdio,
  };
  return new LanguageClient(SECTION, 'Lifeguard', server, {
    documentSelector: DOCUMENT_SELECTOR,
    initializationOptions: () => ({ editorState: store.state, [SECTION]: workspace.getConfiguration().get(SECTION) }),
    middleware: {
      handleDiagnostics(uri, diagnostics, next) {
        diagnostics.forEach(linkToPreview);
        next(uri, diagnostics);
      },
      window: {
        async showDocument(params, token, next) {
          if (!params.uri.endsWith('.md')) return next(params, token);
          await openRulePage(params.uri);
          return { success: true };
        },
      },
    },
  });
}
