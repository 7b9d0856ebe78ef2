import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  type CodeAction,
  type CodeActionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Span } from '../../base/span';
import { START_RENAME } from '../contract';
import type { Session, Subject } from '../session';
import { CANNOT_CREATE, toWorkspaceEdit } from '../workspace-edit';
import { FIX_ALL, quickFixes, refactorings, safeFixes, type Offer } from './offers';

const SOURCES = new Map<CodeActionKind, (subject: Subject, span: Span) => Offer[]>([
  [CodeActionKind.QuickFix, quickFixes],
  [CodeActionKind.RefactorRewrite, refactorings],
  [FIX_ALL, safeFixes],
]);

export const CODE_ACTION_KINDS = [...SOURCES.keys()];

/** Finds an offer again, so that the server keeps nothing between the two requests. */
interface Ticket {
  readonly params: Pick<CodeActionParams, 'textDocument' | 'range'>;
  readonly version: number;
  readonly kind: CodeActionKind;
  readonly index: number;
}

export function codeActions(session: Session, { textDocument, range, context }: CodeActionParams): CodeAction[] {
  const subject = session.subjectAt(textDocument.uri);
  if (!subject) return [];
  const support = session.client.capabilities.textDocument?.codeAction;
  const isLazy = support?.dataSupport && support.resolveSupport?.properties.includes('edit');
  // Fixing a whole file is too much work to do at each move of the cursor, in case it is wanted.
  const isAsked = (kind: string): boolean =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? (isLazy || kind !== FIX_ALL);

  const actions = CODE_ACTION_KINDS.filter(isAsked).flatMap((kind) =>
    offersOf(subject, kind, range).map((offer, index): CodeAction => {
      if (!offer.edits) return offer.action;
      const data: Ticket = { params: { textDocument, range }, version: subject.document.version, kind, index };
      if (isLazy) return { ...offer.action, data };
      const edit = editOf(session, subject, offer);
      return edit ? { ...offer.action, edit } : { ...offer.action, disabled: { reason: CANNOT_CREATE } };
    }),
  );
  // Only our own client has the command that starts a rename. Others have a key for that.
  const canShow = ({ disabled, command }: CodeAction): unknown =>
    disabled ? support?.disabledSupport : command?.command !== START_RENAME || session.client.editorState;
  // A refactoring that is also a finding's fix is listed once.
  const fixes = new Set(actions.flatMap(({ kind, title }) => (kind === CodeActionKind.QuickFix ? title : [])));
  return actions.filter(
    (action) => canShow(action) && (action.kind === CodeActionKind.QuickFix || !fixes.has(action.title)),
  );
}

export function resolveCodeAction(session: Session, action: CodeAction): CodeAction {
  const ticket: Ticket | undefined = action.data;
  if (!ticket) return action;
  const subject = session.subjectAt(ticket.params.textDocument.uri);
  const isSameText = subject?.document.version === ticket.version;
  const offer = isSameText ? offersOf(subject, ticket.kind, ticket.params.range)[ticket.index] : undefined;
  if (!subject || offer?.action.title !== action.title) {
    throw new ResponseError(LSPErrorCodes.ContentModified, 'The files have changed since this action was offered.');
  }
  const edit = editOf(session, subject, offer);
  if (!edit) throw new ResponseError(LSPErrorCodes.RequestFailed, CANNOT_CREATE);
  return { ...action, edit };
}

function offersOf(subject: Subject, kind: CodeActionKind, range: CodeActionParams['range']): Offer[] {
  return SOURCES.get(kind)?.(subject, subject.document.spanOf(range)) ?? [];
}

function editOf(
  { client }: Session,
  { folder }: Subject,
  { action, edits, preview }: Offer,
): WorkspaceEdit | undefined {
  const support = client.capabilities.workspace?.workspaceEdit;
  return toWorkspaceEdit(edits?.() ?? [], folder.locator(), support, preview ? action.title : undefined);
}
