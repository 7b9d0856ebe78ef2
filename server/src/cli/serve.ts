// The entry of the language server's bundle, which is kept apart so that the other commands start without it.
import { provideBundledAssets } from '../host/assets';
import { startServer } from '../lsp/server';

export async function serve(): Promise<void> {
  provideBundledAssets();
  await startServer();
}
