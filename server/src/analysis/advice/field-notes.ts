// The notes on a field and on a whole resource type, for hovers and for `explain`.
import { hashedFields } from '../../azurerm/equivalence';
import { LEGACY_MACHINES, MANAGED_DISK, nounOf, SCALE_SETS, upgradeModeOf, VMS } from '../../azurerm/machines';
import type { Field, Fields, Release } from '../../azurerm/shape';
import { groupBy } from '../../base/collections';
import { listed } from '../../rules/shared/wording';
import { historyOf } from './history';
import type { Group, Note } from './note';
import { harmfulFields, harmOf, isHarmful, isReplacing, severityOf, verdictOf } from './verdict';
import type { FieldVerdict, Subject, Verdict } from './verdict';
import { capitalised, labelOf, outcomeOf, predicateOf, releaseLine } from './wording';

/** Worst first, with paths counted from the block at `parent`. */
function groupsOf(fields: readonly FieldVerdict[], parent = ''): Group[] {
  return [...groupBy(fields, ({ verdict }) => verdict.harm)]
    .sort(([a], [b]) => severityOf(b) - severityOf(a))
    .map(([harm, members]) => ({
      label: capitalised(labelOf(harm)),
      names: members.map(({ field }) => field.path.slice(parent ? parent.length + 1 : 0)),
    }));
}

function lossOf(type: string): string {
  if (SCALE_SETS.includes(type)) return ', with every instance and its disks';
  if (VMS.includes(type)) return LEGACY_MACHINES.includes(type) ? '' : ', by default with its OS disk';
  return type === MANAGED_DISK ? ', with its data' : '';
}

function whyReplaced({ type }: Subject, { harm, replacement, effect }: Verdict): string {
  const destroyed = `Terraform destroys the ${nounOf(type)}${lossOf(type)}, and creates a new one`;
  if (harm === 'always') return `The provider cannot update it, so ${destroyed}.`;
  return `${destroyed}, when ${replacement.condition}. Otherwise it ${predicateOf(type, harmOf('never', effect))}.`;
}

function whyInert({ type }: Subject, field: Field): string {
  const [block = ''] = field.path.split('.');
  const compared = hashedFields(type, block)?.map((name) => `\`${name}\``);
  const how = compared ? `only by ${listed(compared, compared.length)}` : 'without this argument';
  return `The provider compares \`${block}\` ${how}, so the edit is not applied until something else in it changes.`;
}

/** Why the verdict is what it is. */
export function reasonOf(subject: Subject, field: Field, verdict: Verdict): string | undefined {
  const { harm, effect } = verdict;
  if (isReplacing(harm)) return whyReplaced(subject, verdict);
  if (harm === 'inert') return whyInert(subject, field);
  if (harm === 'unknown') return 'It could not be measured for this release. Check `terraform plan`.';
  if (!effect) return undefined;
  const isHidden = isHarmful(harm) && harm !== 'fails' && !effect.stopsAttachedVm;
  const sentences = [effect.fails, effect.reason, isHidden && 'The plan shows only an in-place update.', effect.doubt];
  return sentences.filter(Boolean).join(' ');
}

export function wayAround({ machine }: Subject, { harm, effect }: Verdict): string | undefined {
  if (!isReplacing(harm)) return effect?.avoid;
  return machine?.resource?.lifecycle.preventDestroy
    ? 'As prevent_destroy is set, such a plan fails instead.'
    : 'To avoid it, list it in ignore_changes, or guard the resource with prevent_destroy.';
}

export function headlineOf({ type }: Subject, field: Field, verdict: Verdict, name = 'this'): string {
  const comesOrGoes = field.kind === 'block' && verdict.harm === 'always';
  return `${comesOrGoes ? 'Adding or removing' : 'Changing'} ${name} ${outcomeOf(type, verdict)}.`;
}

/** `name` is what the headline calls the field. */
export function fieldNote(subject: Subject, field: Field, release: Release, name = 'this'): Note {
  const verdict = verdictOf(subject, field);
  // What a block does when it comes or goes says nothing of its fields.
  const implied = isReplacing(verdict.harm) ? undefined : verdict.harm;
  const inside = field.kind === 'block' ? harmfulFields(subject, field.fields, implied) : [];
  const dependsOnField = inside.length > 0 && (verdict.harm === 'none' || verdict.harm === 'unknown');
  const paragraphs = dependsOnField
    ? []
    : [reasonOf(subject, field, verdict), wayAround(subject, verdict), historyOf(subject, field.path, release)];
  return {
    headline: dependsOnField
      ? `What changing ${name} does depends on the argument.`
      : headlineOf(subject, field, verdict, name),
    paragraphs: paragraphs.filter((paragraph) => paragraph !== undefined),
    groups: groupsOf(inside, field.path),
    footer: releaseLine(release, verdict.replacement),
  };
}

export function typeNote(subject: Subject, fields: Fields, release: Release): Note {
  const { type, machine } = subject;
  const groups = groupsOf(harmfulFields(subject, fields));
  const mode = SCALE_SETS.includes(type) && (machine ? upgradeModeOf(machine) : 'Manual');
  return {
    headline:
      groups.length > 0
        ? `What replaces or disturbs this ${nounOf(type)}${mode ? `, in ${mode} mode` : ''}`
        : `Every change updates this ${nounOf(type)} in place.`,
    paragraphs: [],
    groups,
    footer: releaseLine(release),
  };
}
