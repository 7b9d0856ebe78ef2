// Runs before every suite: serves the shipped files from the checkout.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { provideAssets } from '../../server/src/base/assets';

provideAssets((name) => {
  const path = join(__dirname, '../../server', name);
  return existsSync(path) ? readFileSync(path) : undefined;
});
