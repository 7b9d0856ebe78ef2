import { provideAssets } from '../base/assets';
import { readContent, toPath } from './file-system';

/** Serves the wasm and provider data that the build puts beside the bundles. */
export function provideBundledAssets(): void {
  provideAssets((name) => readContent(toPath(__dirname, name), Infinity).bytes());
}
