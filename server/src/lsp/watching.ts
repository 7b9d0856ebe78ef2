import { DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import type { Session } from './session';

const POLL_MS = 2000;

/**
 * Notices files that change on disk; returns the function that stops it. `file()` can read any file, so the client is
 * asked to watch them all. What has been read is polled too: some clients can't watch, and none looks outside its folders.
 */
export function watchFiles(session: Session): () => void {
  const { connection, capabilities } = session.client;
  if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
      .catch(() => connection.console.info('The editor declined to watch files, so they are only polled.'));
  }
  const timer = setInterval(() => {
    for (const folder of session.folders) if (folder.workspace.refreshFiles()) folder.invalidateAll();
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
