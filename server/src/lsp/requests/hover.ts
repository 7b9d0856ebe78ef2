import { MarkupKind, type Hover, type HoverParams } from 'vscode-languageserver';
import type { Session } from '../session';

export function hover(session: Session, { textDocument, position }: HoverParams): Hover | null {
  const subject = session.subjectAt(textDocument.uri);
  const found = subject?.result.analysis?.hover(subject.document.path, subject.document.offsetAt(position));
  if (!subject || !found) return null;
  const formats = session.client.capabilities.textDocument?.hover?.contentFormat ?? [MarkupKind.Markdown];
  const contents = formats.includes(MarkupKind.Markdown)
    ? { kind: MarkupKind.Markdown, value: found.markdown }
    : { kind: MarkupKind.PlainText, value: found.plainText };
  return { contents, range: subject.document.rangeOf(found.span) };
}
