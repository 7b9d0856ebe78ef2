import { configure, type ConfigureOptions } from '../../server/src/terraform/configuration';
import { ModuleLoader } from '../../server/src/terraform/loader';
import { memoryFiles, ROOT } from './memory-files';

/** The root module at ROOT, evaluated with no knowledge of providers unless `options` brings it. */
export function configureFiles(texts: Record<string, string>, options: ConfigureOptions = {}) {
  return configure(new ModuleLoader(memoryFiles(texts)), ROOT, options);
}
