// Whether changing a path replaces its resource in a release, and what that answer rests on.
import { remember } from '../base/collections';
import { compareVersions, inRange } from '../terraform/constraints';
import { flaggedRanges, type PathRecord, recordOf, releaseIndex, type ResourceRecord } from './catalogue';
import type { Condition } from './condition';
import { rulesFor } from './conditions';
import {
  declaredIn,
  isBlockType,
  isConfigurable,
  isFlagged,
  measuredTraits,
  measurementsNear,
  probedIn,
} from './field-facts';
import { knownReleases, neighbours } from './releases';
import type { Replaces } from './shape';

export interface Replacement {
  readonly replaces: Replaces;
  /** Completes "replaces when …". Set for every conditional verdict. */
  readonly condition?: string;
  readonly basis: 'measured' | 'history' | 'hand-written' | 'carried over' | 'none';
  readonly carriedFrom?: string;
  /** Decides a hand-written condition. */
  readonly holds?: Condition['holds'];
  /** Set where the path forces nothing itself: the replacing fields inside it, or beside it in a set. */
  readonly through?: readonly string[];
}

export interface ReplacementChange {
  /** The first release that is known to behave as `after`. */
  readonly release: string;
  readonly before: Replaces;
  readonly after: Replaces;
}

/** A path of a resource. */
interface Subject {
  readonly resource: ResourceRecord;
  readonly path: string;
  readonly record: PathRecord;
}

const UNKNOWN: Replacement = { replaces: 'unknown', basis: 'none' };
const UNEXPLAINED = 'the old and new values meet a condition of the provider';
const NAMED_FIELDS = 4;

const replacements = new Map<string, Replacement>();
const histories = new Map<PathRecord, readonly ReplacementChange[]>();
let anchors: readonly string[] | undefined;

export function replacementOf(type: string, path: string, version: string): Replacement {
  const subject = subjectOf(type, path);
  if (!subject) return UNKNOWN;
  return remember(replacements, `${type}.${path} ${version}`, () => {
    const own = ownReplacement(subject, version);
    const isSettled = own.replaces === 'always' || own.replaces === 'unknown' || own.holds;
    return (!isSettled && throughOthers(subject, version, own)) || own;
  });
}

/** The changes of what the path forces by itself, oldest first. */
export function replacementChanges(type: string, path: string): readonly ReplacementChange[] {
  const subject = subjectOf(type, path);
  return subject ? remember(histories, subject.record, () => changesOf(subject)) : [];
}

function changesOf(subject: Subject): ReplacementChange[] {
  const changes: ReplacementChange[] = [];
  let before: Replaces | undefined;
  for (const release of turningPoints(subject)) {
    const { replaces: after, basis } = ownReplacement(subject, release);
    if (after === 'unknown' || basis === 'carried over') continue;
    if (before && before !== after) changes.push({ release, before, after });
    before = after;
  }
  return changes;
}

function subjectOf(type: string, path: string): Subject | undefined {
  const resource = recordOf(type);
  const record = resource?.paths.get(path);
  return resource && record && { resource, path, record };
}

/** The releases at which a verdict can differ from that of the one before. */
function turningPoints({ resource, path, record }: Subject): string[] {
  const { measured, history } = releaseIndex();
  const ranges = [history, ...flaggedRanges(record), ...rulesFor(resource.type, path)];
  return knownReleases().filter((release, index, known) => {
    const previous = known[index - 1] ?? release;
    return measured.includes(release) || ranges.some((range) => inRange(release, range) !== inRange(previous, range));
  });
}

/** What the path forces by itself. */
function ownReplacement(subject: Subject, version: string): Replacement {
  const { resource, path, record } = subject;
  if (!declaredIn(resource, record, version) && !isFlagged(record, version)) return UNKNOWN;
  const rule = rulesFor(resource.type, path).find((each) => inRange(version, each));
  if (!rule || isFlagged(record, version)) return recorded(subject, version) ?? carriedOver(subject, version);
  if (typeof rule.replaces === 'string') return { replaces: rule.replaces, basis: 'hand-written' };
  return { replaces: 'conditional', basis: 'hand-written', condition: rule.replaces.when, holds: rule.replaces.holds };
}

/** The verdict of the history and of the release's own binary, if either covers it. */
function recorded(subject: Subject, version: string): Replacement | undefined {
  const { history, measured } = releaseIndex();
  const probed = measured.includes(version) ? probedVerdict(subject, version) : undefined;
  if (!inRange(version, history)) return probed && withCondition({ replaces: probed, basis: 'measured' });
  const replaces = isFlagged(subject.record, version) ? 'always' : 'never';
  if (probed === replaces) return { replaces, basis: 'measured' };
  return (replaces === 'never' && unflaggedReplacement(subject, version)) || { replaces, basis: 'history' };
}

/** A replacement that the nearest binary showed, and that no flag or hand-written rule explains. */
function unflaggedReplacement(subject: Subject, version: string): Replacement | undefined {
  if (rulesFor(subject.resource.type, subject.path).length > 0) return undefined;
  const release = measurementsNear(version).find((each) => inRange(each, releaseIndex().history));
  if (!release || isFlagged(subject.record, release)) return undefined;
  if ((probedVerdict(subject, release) ?? 'never') === 'never') return undefined;
  const source = release === version ? { basis: 'measured' as const } : carriedFrom(release);
  return withCondition({ replaces: 'conditional', ...source });
}

/** The verdict of the nearest release that has one. "Never" carries over only if the other side agrees. */
function carriedOver(subject: Subject, version: string): Replacement {
  const { history, measured } = releaseIndex();
  anchors ??= [...new Set([...measured, history.from, history.to])].sort(compareVersions);
  const declaring = neighbours(
    anchors.filter((release) => release !== version),
    version,
  ).filter((release) => declaredIn(subject.resource, subject.record, release));
  const verdicts = declaring.map((release) => ({ ...ownIn(subject, release), ...carriedFrom(release) }));
  const [nearest, other] = verdicts.filter(({ replaces }) => replaces !== 'unknown');
  if (!nearest) return UNKNOWN;
  const isDoubtful = other ? other.replaces !== 'never' : measured.includes(version);
  return nearest.replaces === 'never' && isDoubtful ? UNKNOWN : nearest;
}

/** As `ownReplacement`, without looking at further releases. */
function ownIn(subject: Subject, release: string): Replacement {
  const isRuled = rulesFor(subject.resource.type, subject.path).some((rule) => inRange(release, rule));
  return isRuled ? ownReplacement(subject, release) : (recorded(subject, release) ?? UNKNOWN);
}

function probedVerdict({ resource, record }: Subject, release: string): Exclude<Replaces, 'unknown'> | undefined {
  const [verdict] = probedIn(resource, record, release) ?? [];
  return verdict === 'always' || verdict === 'conditional' || verdict === 'never' ? verdict : undefined;
}

/**
 * A block replaces through the fields inside it. So does a field of a set's element through those beside it, since
 * the provider takes any edit there as removing the element and adding another.
 */
function throughOthers(subject: Subject, version: string, own: Replacement): Replacement | undefined {
  const { resource, path, record } = subject;
  if (measuredTraits(resource, record, version).includes('unhashed')) return undefined;
  const declared = declaredIn(resource, record, version);
  if (!declared || !isConfigurable(declared)) return undefined;
  const set = enclosingSet(subject, version);
  const scope = set ?? (isBlockType(declared.type) ? path : undefined);
  if (scope === undefined) return undefined;
  const through = [...resource.paths]
    .filter(([inner]) => inner.startsWith(`${scope}.`) && inner !== path)
    .filter(([inner, record]) => forces(ownReplacement({ resource, path: inner, record }, version), set !== undefined))
    .map(([inner]) => inner);
  if (through.length === 0) return undefined;
  const fields = listed(through.map((inner) => `\`${inner.slice(scope.length + 1)}\``));
  const condition = set
    ? `the \`${set}\` block that it is in has a value for ${fields}`
    : `the edit changes ${fields} in it`;
  return { ...own, replaces: 'conditional', condition, through };
}

function forces({ replaces, holds }: Replacement, isInSet: boolean): boolean {
  return replaces === 'always' || (!isInSet && holds !== undefined);
}

/** The path of the outermost set block above a path. */
function enclosingSet({ resource, path }: Subject, version: string): string | undefined {
  const steps = path.split('.');
  return steps
    .slice(0, -1)
    .map((_, index) => steps.slice(0, index + 1).join('.'))
    .find((outer) => {
      const record = resource.paths.get(outer);
      return record && declaredIn(resource, record, version)?.type === 'set';
    });
}

function listed(names: readonly string[]): string {
  const shown = names.length > NAMED_FIELDS ? [...names.slice(0, NAMED_FIELDS - 1), 'another replacing field'] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}` : shown.join('');
}

const carriedFrom = (release: string): Pick<Replacement, 'basis' | 'carriedFrom'> => ({
  basis: 'carried over',
  carriedFrom: release,
});

function withCondition(replacement: Replacement): Replacement {
  return replacement.replaces === 'conditional' ? { ...replacement, condition: UNEXPLAINED } : replacement;
}
