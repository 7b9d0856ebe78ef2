// Validates many modules in one run of Terraform, as children of one root.
import { inFolder, isRootOnly, liftableProvider } from './batch';
import { mapFiles, type Files } from './case';
import { describe, type Diagnostic } from './output';
import { withWorkspace, type Workspace } from './workspace';

/** Validation takes a root module's variables as unknown, so the children are given this one. */
const ROOT = 'provider "azurerm" {\n  features {}\n}\nvariable "unknown" {}\n';

const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

function variablesOf(files: Files): Set<string> {
  const names = Object.entries(files).flatMap(([name, text]) =>
    name.includes('/') ? [] : (text.match(/(?<=^variable ")[^"]+/gm) ?? []),
  );
  return new Set(names);
}

function asChildren(modules: ReadonlyMap<string, Files>): Files {
  const files: Files = { 'main.tf': ROOT };
  const providers = new Set<string>();
  for (const [name, module] of modules) {
    const inputs = Array.from(variablesOf(module), (variable) => `  ${variable} = var.unknown\n`);
    files['main.tf'] += `module "${name}" {\n  source = "./${name}"\n${inputs.join('')}}\n`;
    // Each provider block costs a process, so only the first of equal ones stays.
    const provider = liftableProvider(module) ?? '';
    const blank = provider.replace(/.+/g, '');
    const own = providers.has(provider) ? mapFiles(module, (text) => text.replace(provider, blank)) : module;
    providers.add(provider);
    Object.assign(files, inFolder(name, own));
  }
  return files;
}

async function errorsOf(workspace: Workspace, files: Files): Promise<Diagnostic[]> {
  await workspace.load(files);
  return (await workspace.validate()).filter(isError);
}

/** The errors that `terraform validate` gives for each module, in order. */
export function validateModules(modules: readonly Files[]): Promise<string[][]> {
  return withWorkspace(async (workspace) => {
    const shared = new Map(modules.flatMap((files, index) => (isRootOnly(files) ? [] : [[`module${index}`, files]])));
    // One module's error can hide another's, so the rest run again without it.
    while (shared.size > 0) {
      const errors = await errorsOf(workspace, asChildren(shared));
      if (errors.length === 0) break;
      const blamed = errors.map(({ range }) => shared.delete(range?.filename.split('/')[0] ?? ''));
      if (!blamed.includes(true)) shared.clear();
    }
    // What did not pass as a child is judged as the root module that it is.
    const results: string[][] = [];
    for (const [index, files] of modules.entries()) {
      results.push(shared.has(`module${index}`) ? [] : (await errorsOf(workspace, files)).map(describe));
    }
    return results;
  });
}
