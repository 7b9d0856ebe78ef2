// The Forecast view's content: changes by harm, then what was not analysed, then what was.
import { Range, ThemeColor, ThemeIcon, TreeItemCollapsibleState, Uri, type Command, type TreeItem } from 'vscode';
import type { ChangeSummary, Overview, Place, RootSummary } from '../../server/src/lsp/contract';
import { PICK_BASELINE } from './pickers';
import { shortName } from './short-name';
import { baselinesOf, groupOf, varFilesOf } from './status';

export interface Row extends TreeItem {
  readonly children?: readonly Row[];
}

const { Collapsed, Expanded, None } = TreeItemCollapsibleState;
const RED = new ThemeColor('problemsErrorIcon.foreground');
const AMBER = new ThemeColor('problemsWarningIcon.foreground');

/** With more changes than this in a group, their causes are folded. */
const FEW_CHANGES = 5;

const GROUPS: readonly { group: ReturnType<typeof groupOf>; label: string; icon: ThemeIcon }[] = [
  { group: 'delete', label: 'Destroyed', icon: new ThemeIcon('trash', RED) },
  { group: 'replace', label: 'Replaced', icon: new ThemeIcon('replace', RED) },
  { group: 'reimage', label: 'Reimaged', icon: new ThemeIcon('warning', AMBER) },
  { group: 'interrupt', label: 'Interrupted', icon: new ThemeIcon('debug-restart', AMBER) },
  { group: 'refused', label: 'Refused', icon: new ThemeIcon('error', RED) },
  { group: 'none', label: 'Other changes', icon: new ThemeIcon('edit') },
];

export function forecastRows({ roots, changes, notAnalysed }: Overview): Row[] {
  const harms = GROUPS.map(({ group, label, icon }) => {
    const members = changes.filter((change) => groupOf(change) === group);
    const rows = members.map((change) => changeRow(change, members.length <= FEW_CHANGES, roots.length > 1));
    return groupRow(label, icon, rows, group !== 'none');
  });
  return [
    ...harms,
    groupRow('Not analysed', new ThemeIcon('question', AMBER), notAnalysed.map(placeRow), true),
    groupRow('Root modules analysed', new ThemeIcon('package'), roots.map(rootRow), true),
  ].filter(({ children }) => children?.length);
}

function groupRow(label: string, iconPath: ThemeIcon, children: readonly Row[], isOpen: boolean): Row {
  const collapsibleState = isOpen ? Expanded : Collapsed;
  return { id: label, label, description: String(children.length), iconPath, children, collapsibleState };
}

function changeRow(change: ChangeSummary, isOpen: boolean, namesRoot: boolean): Row {
  const { root, address, outcome, fails, causes } = change;
  const description = [fails ? `fails: ${fails}` : outcome, namesRoot && shortName(root)].filter(Boolean).join(' · ');
  return {
    label: address,
    description,
    tooltip: `${address}\n${description}`,
    iconPath: fails ? new ThemeIcon('error', RED) : new ThemeIcon('server'),
    command: causes[0] && jumpTo(causes[0]),
    children: causes.map(placeRow),
    collapsibleState: causes.length === 0 ? None : isOpen ? Expanded : Collapsed,
  };
}

function placeRow(place: Place): Row {
  const { uri, range } = place.location;
  return {
    label: place.label,
    description: `${shortName(uri)}:${range.start.line + 1}`,
    tooltip: place.label,
    iconPath: new ThemeIcon('arrow-small-right'),
    command: jumpTo(place),
  };
}

function rootRow(root: RootSummary): Row {
  const facts = [...root.warnings, baselinesOf([root]), varFilesOf([root]), `azurerm ${root.providerVersion}`];
  return {
    label: shortName(root.uri),
    description: facts.join(' · '),
    tooltip: facts.join('\n'),
    iconPath: root.warnings.length > 0 ? new ThemeIcon('warning', AMBER) : new ThemeIcon('git-compare'),
    command: { title: 'Choose Baseline', command: PICK_BASELINE, arguments: [root] },
  };
}

function jumpTo({ location }: Place): Command {
  const { start, end } = location.range;
  const selection = new Range(start.line, start.character, end.line, end.character);
  return { title: 'Go to Cause', command: 'vscode.open', arguments: [Uri.parse(location.uri), { selection }] };
}
