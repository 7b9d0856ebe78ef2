// Most of a short run would go to compiling. So the build runs the bundle once and saves V8's bytecode beside it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type { main } from './main';

interface CommandLine {
  readonly main: typeof main;
  saveCache(): void;
}

/** V8 refuses a cache made by another version of itself, and then compiles as usual. */
export function loadCommandLine(directory: string): CommandLine {
  const filename = join(directory, 'cli.js');
  const cache = join(directory, 'cli.cache');
  const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
  const bundle = { exports: {} as Pick<CommandLine, 'main'> };
  script.runInThisContext()(bundle, require, directory);
  return { main: bundle.exports.main, saveCache: () => writeFileSync(cache, script.createCachedData()) };
}
