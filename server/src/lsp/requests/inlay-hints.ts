import type { InlayHint, InlayHintParams } from 'vscode-languageserver';
import { covers } from '../../base/span';
import type { Session } from '../session';

export function inlayHints(session: Session, { textDocument, range }: InlayHintParams): InlayHint[] {
  const subject = session.client.settings.general.inlayHints ? session.subjectAt(textDocument.uri) : undefined;
  if (!subject?.result.analysis) return [];
  const { document } = subject;
  const visible = document.spanOf(range);
  return subject.result.analysis
    .inlayHints(document.path)
    .filter(({ offset }) => covers(visible, offset))
    .map(({ offset, label, tooltip }) => ({
      position: document.positionAt(offset),
      label,
      tooltip,
      paddingLeft: true,
    }));
}
