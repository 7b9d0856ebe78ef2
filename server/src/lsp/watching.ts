import { DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import type { Session } from './session';

const POLL_MS = { watched: 30_000, unwatched: 2_000 };

/**
 * Notices files that change on disk, until the returned function is called. `file()` can read any file, so the client
 * is asked to watch them all. What has been read is polled too: some clients can't watch, and none looks outside its
 * folders.
 */
export function watchFiles(session: Session): () => void {
  const { connection, capabilities } = session.client;
  const canWatch = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration;
  if (canWatch) {
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
      .catch(() => connection.console.warn('The editor declined to watch files, so changes on disk show late.'));
  }
  const poll = (): void => {
    for (const folder of session.folders) if (folder.workspace.refreshFiles()) folder.invalidateAll();
  };
  const timer = setInterval(poll, canWatch ? POLL_MS.watched : POLL_MS.unwatched).unref();
  return () => clearInterval(timer);
}
