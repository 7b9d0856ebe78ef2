// From the paths on the command line to the root modules to analyse, and the part of the result to report.
import { homedir } from 'node:os';
import type { NotAnalysed } from '../analysis/types';
import { dirname, isInside } from '../base/paths';
import { loadParser } from '../hcl/parser';
import type { Choices } from '../host/choices';
import { parentOf, repositoryOf, statOf, toPath } from '../host/file-system';
import { Workspace } from '../host/workspace';
import type { AnalysisArguments } from './arguments';
import { choicesOf, existingPath } from './choices';
import { CommandError } from './io';
import { Sources } from './sources';

export interface Selection {
  readonly workspace: Workspace;
  readonly cwd: string;
  readonly roots: readonly string[];
  /** Folders that could not be searched, and files that belong to no module. */
  readonly notAnalysed: readonly NotAnalysed[];
  /** Whether a path lies in those given, or in a module that a root among them calls. */
  includes(path: string): boolean;
}

/** Outside git, callers are looked for in the working directory, unless that is the whole disk or home folder. */
function searchFolderFor(folder: string, cwd: string): string {
  const isProject = parentOf(cwd) !== undefined && cwd !== toPath(homedir());
  return isProject && isInside(cwd, folder) && !repositoryOf(folder) ? cwd : folder;
}

/** A plan or a state describes one root module. */
function bindRecording(choices: Choices, roots: readonly string[], folders: readonly string[]): string | undefined {
  const { baseline } = choices;
  if ((baseline?.kind !== 'plan' && baseline?.kind !== 'state') || roots.length < 2) return undefined;
  const candidates = [...(folders.length === 1 ? folders : []), dirname(baseline.path)];
  const root = candidates.find((folder) => roots.includes(folder));
  if (root !== undefined) return root;
  throw new CommandError(
    `A ${baseline.kind} describes one root module, and there are ${roots.length}. Give its folder.`,
  );
}

function refuseMistakes(workspace: Workspace, cwd: string, roots: readonly string[]): void {
  const sources = new Sources(cwd, workspace.files, () => []);
  const mistakes = workspace.settingsProblems().map(({ span, message }) => `${sources.placeOf(span)}: ${message}`);
  if (mistakes.length > 0) throw new CommandError(mistakes.join('\n'));
  for (const root of roots) {
    const missing = workspace.missingBaseline(root);
    if (missing) throw new CommandError(missing);
  }
}

/** Throws CommandError where no report can be made: for a bad path, option or setting, or a baseline that can't be had. */
export async function select(
  written: readonly string[],
  values: AnalysisArguments,
  directory: string,
): Promise<Selection> {
  const cwd = toPath(directory);
  const paths = written.length > 0 ? written.map((path) => existingPath(cwd, path)) : [cwd];
  const directories = paths.filter((path) => statOf(path)?.isDirectory());
  const files = paths.filter((path) => !directories.includes(path));
  const folders = [...new Set([...directories, ...files.map((file) => dirname(file))])];
  const choices = choicesOf(values, cwd, folders);
  const [first = cwd, ...others] = folders.map((folder) => searchFolderFor(folder, cwd));
  const workspace = new Workspace({ folders: [first, ...others], trusted: true, choices });
  // Git works while the parser loads and the modules are read.
  workspace.requestBaselines(folders);
  await loadParser();

  const { modules: found, notAnalysed } = await workspace.index(directories);
  const modules = new Set(found);
  for (const file of files.filter((path) => !workspace.isExcluded(path))) {
    workspace.focus(file);
    const module = workspace.moduleOf(file);
    if (module !== undefined) modules.add(module);
    else notAnalysed.push({ span: { file, start: 0, end: 0 }, reason: 'No module holds this file.' });
  }
  if ([...modules].some((module) => !workspace.hasProvider(module))) await workspace.index();
  // Which variable files are in force, and so which modules have instances, depends on the baseline.
  await workspace.prepare([...modules]);
  const candidates = workspace.roots([...modules]);
  const recorded = bindRecording(choices, candidates, folders);
  const roots = recorded === undefined ? candidates : [recorded];
  for (const file of candidates.filter((root) => !roots.includes(root))) {
    notAnalysed.push({
      span: { file, start: 0, end: 0 },
      reason: `The ${choices.baseline?.kind} is of another root module.`,
    });
  }

  await workspace.prepare(roots);
  const called = new Set(roots.filter((root) => found.includes(root)).flatMap((root) => workspace.modulesOf(root)));
  // Asking about a module also reads its settings file, which may have mistakes.
  const reported = new Set([...called].filter((module) => !workspace.isExcluded(`${module}/main.tf`)));
  refuseMistakes(workspace, cwd, roots);
  if (roots.length === 0 && files.length === 0 && !directories.some((path) => workspace.isExcluded(path))) {
    throw new CommandError(`There are no Terraform files to check in ${written.join(', ') || 'this folder'}.`);
  }
  const variableFiles = choices.variableFiles ?? [];
  const includes = (path: string): boolean =>
    reported.has(dirname(path)) ||
    paths.some((given) => isInside(given, path)) ||
    (called.size > 0 && variableFiles.includes(path));
  return { workspace, cwd, roots, notAnalysed, includes };
}
