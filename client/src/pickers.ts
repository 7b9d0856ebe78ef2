import { Uri, window, type QuickPickItem } from 'vscode';
import { SECTION, type BaselineChoice, type Overview, type RootSummary } from '../../server/src/lsp/contract';
import { shortName } from './short-name';
import { withoutIcons } from './status';

export const PICK_BASELINE = `${SECTION}.pickBaseline`;
export const PICK_VAR_FILES = `${SECTION}.pickVarFiles`;

/** Undefined where the user backs out; its `value` is undefined where they return to the settings. */
type Answer<Value> = { readonly value: Value | undefined } | undefined;

interface BaselineItem extends QuickPickItem {
  ask(root: RootSummary): Promise<Answer<BaselineChoice>> | Answer<BaselineChoice>;
}

const BASELINES: readonly BaselineItem[] = [
  {
    label: '$(settings) Default',
    description: 'As the settings say, else git HEAD',
    ask: () => ({ value: undefined }),
  },
  {
    label: '$(git-commit) Git HEAD',
    description: 'The last commit',
    ask: () => ({ value: { kind: 'ref', ref: 'HEAD' } }),
  },
  { label: '$(git-branch) Git ref…', description: 'Where this branch left another', ask: askForRef },
  {
    label: '$(folder) Folder…',
    description: 'Another copy of this workspace folder',
    ask: (root) => browse('folder', root),
  },
  { label: '$(checklist) Plan file…', description: 'terraform show -json PLAN', ask: (root) => browse('plan', root) },
  {
    label: '$(database) State file…',
    description: 'terraform show -json, or terraform.tfstate',
    ask: (root) => browse('state', root),
  },
  { label: '$(circle-slash) None', description: 'Standing hazards only', ask: () => ({ value: { kind: 'none' } }) },
];

/** The root module of the file in front of the user; asks if there are several. */
export async function askForRoot(overview: Overview | undefined): Promise<RootSummary | undefined> {
  const known = overview?.roots ?? [];
  const active = known.filter(({ isActive }) => isActive);
  const roots = active.length > 0 ? active : known;
  if (roots.length === 0) void window.showInformationMessage('Open a Terraform file first.');
  if (roots.length <= 1) return roots[0];
  const items = roots.map((root) => ({ label: withoutIcons(shortName(root.uri)), root }));
  return (await window.showQuickPick(items, { title: 'For which root module?' }))?.root;
}

export async function askForBaseline(root: RootSummary): Promise<Answer<BaselineChoice>> {
  const title = `Compare ${shortName(root.uri)} with`;
  return (await window.showQuickPick(BASELINES, { title, placeHolder: `Now: ${root.baseline}` }))?.ask(root);
}

export async function askForVarFiles(root: RootSummary, candidates: readonly string[]): Promise<Answer<string[]>> {
  const files = [...new Set([...root.varFiles, ...candidates])];
  if (files.length === 0) {
    void window.showInformationMessage(`There is no variable file to choose near ${shortName(root.uri)}.`);
    return undefined;
  }
  const items = files.map((uri) => ({ label: withoutIcons(shortName(uri)), picked: root.varFiles.includes(uri), uri }));
  const picked = await window.showQuickPick(items, {
    title: `Variable files for ${shortName(root.uri)}`,
    placeHolder: 'As -var-file gives them. Pick none to return to the settings.',
    canPickMany: true,
  });
  return picked && { value: picked.length > 0 ? picked.map(({ uri }) => uri) : undefined };
}

async function askForRef(): Promise<Answer<BaselineChoice>> {
  const answer = await window.showInputBox({ prompt: 'A branch, tag or commit', placeHolder: 'origin/main' });
  const ref = answer?.trim();
  return ref ? { value: { kind: 'ref', ref } } : undefined;
}

async function browse(kind: 'folder' | 'plan' | 'state', root: RootSummary): Promise<Answer<BaselineChoice>> {
  const picked = await window.showOpenDialog({
    title: `Choose the ${kind} to compare with`,
    openLabel: 'Compare',
    defaultUri: Uri.parse(root.uri),
    canSelectFolders: kind === 'folder',
    canSelectFiles: kind !== 'folder',
  });
  const uri = picked?.[0]?.toString();
  if (!uri) return undefined;
  return { value: kind === 'folder' ? { kind, uri } : { kind, uri, root: root.uri } };
}
