import { CompletionItemKind, type CompletionItem, type CompletionParams } from 'vscode-languageserver';
import type { Session } from '../session';

export function completion(session: Session, { textDocument, position }: CompletionParams): CompletionItem[] {
  const subject = session.subjectAt(textDocument.uri);
  if (!subject?.result.analysis) return [];
  const { document } = subject;
  return subject.result.analysis
    .completions(document.path, document.offsetAt(position))
    .map(({ label, detail, span }) => ({
      label,
      detail,
      kind: CompletionItemKind.Field,
      textEdit: { range: document.rangeOf(span), newText: label },
    }));
}
