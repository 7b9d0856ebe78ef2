// One cause gets one finding, however many instances, callers and root modules it reaches.
import { groupBy, uniqueBy } from '../base/collections';
import { basename, isInside } from '../base/paths';
import { spanKey, type Span } from '../base/span';
import type { Link } from '../forecast/change';
import { spanOf } from '../hcl/syntax';
import type { Resource } from '../terraform/declarations';
import type { ModuleInstance, ResourceInstance } from '../terraform/model';
import { SEVERITIES, type Finding, type Fix, type Severity } from './finding';
import type { Observation, Rule, RuleContext } from './rule';
import { listed } from './shared/wording';

export interface Sighting {
  readonly rule: Rule;
  readonly context: RuleContext;
  readonly observation: Observation;
}

type Group = readonly [Sighting, ...Sighting[]];

export function mergeObservations(sightings: readonly Sighting[], contexts: readonly RuleContext[]): Finding[] {
  const groups = groupBy(
    withoutOvertaken(withoutSuperseded(sightings), contexts),
    ({ rule, observation }) => `${rule.id} ${spanKey(observation.span)} ${observation.topic ?? ''}`,
  );
  return Array.from(groups.values(), (group) => toFinding(group, contexts));
}

function withoutSuperseded(sightings: readonly Sighting[]): Sighting[] {
  const superseding = new Set(sightings.map(({ rule }) => rule.yieldsTo));
  const keyOf = (rule: string, sighting: Sighting): string => `${rule} ${blockKey(instanceOf(sighting)?.resource)}`;
  const reported = new Set(
    sightings.filter(({ rule }) => superseding.has(rule.id)).map((each) => keyOf(each.rule.id, each)),
  );
  return sightings.filter((sighting) => {
    const { yieldsTo } = sighting.rule;
    return !(yieldsTo && reported.has(keyOf(yieldsTo, sighting)));
  });
}

/** A note on what changing an argument would do gives way to the forecast of an edit that does it. */
function withoutOvertaken(sightings: readonly Sighting[], contexts: readonly RuleContext[]): Sighting[] {
  const startOf = ({ file, start }: Span): string => `${file}:${start}`;
  const harmful = contexts
    .flatMap(({ comparison }) => comparison?.changes ?? [])
    .flatMap(({ causes }) => causes)
    .flatMap(({ effect, argumentSpan }) => (effect !== 'none' && argumentSpan ? startOf(argumentSpan) : []));
  const edited = new Set(harmful);
  return sightings.filter(
    (sighting) =>
      !(
        edited.size > 0 &&
        instanceOf(sighting) &&
        severityOf(sighting) === 'information' &&
        edited.has(startOf(sighting.observation.span))
      ),
  );
}

/** The same for a block in every root that calls its module. */
const blockKey = (resource: Resource | undefined): string => (resource ? spanKey(resource.headerSpan) : '');

function toFinding(group: Group, contexts: readonly RuleContext[]): Finding {
  const worst = group.reduce((a, b) => (rank(b) > rank(a) ? b : a));
  const { span, message, subject, related = [], fixes } = worst.observation;
  const instances = group.map(instanceOf).filter((instance) => instance !== undefined);
  const callers = instances.some(({ module }) => module.call) ? callersOf(instances) : [];
  return {
    rule: worst.rule.id,
    severity: severityOf(worst),
    message: callers.length > 0 ? `${message} Concerns ${listed(callers.map(({ label }) => label))}.` : message,
    address: subject?.address,
    span,
    related: [...related, ...callers.map((caller) => ({ ...caller, label: `${caller.label} is called here` }))],
    fixes() {
      const offered = (fixes?.() ?? []).filter((fix) => fix !== undefined);
      return offered.map((fix) => (fix.safety === 'safe' ? weighedForOthers(fix, instances, contexts) : fix));
    },
  };
}

const severityOf = ({ rule, observation }: Sighting): Severity => observation.severity ?? rule.severity;
const rank = (sighting: Sighting): number => SEVERITIES.indexOf(severityOf(sighting));

function instanceOf({ observation: { subject } }: Sighting): ResourceInstance | undefined {
  return subject && 'resource' in subject ? subject : undefined;
}

/** The module calls through which the instances come about, with their root's folder where that is not plain. */
function callersOf(instances: readonly ResourceInstance[]): Link[] {
  const modules = [...new Set(instances.map(({ module }) => module))];
  const spansRoots = new Set(modules.map(({ configuration }) => configuration)).size > 1;
  const callers = modules.flatMap((module) => {
    const item = module.call?.items[0];
    if (!item) return [];
    const root = module.configuration.root.module.directory;
    const label =
      spansRoots || !isInside(root, module.module.directory)
        ? `${callPath(module)} in ${basename(root)}`
        : callPath(module);
    return { label, span: spanOf(item, { start: 0, end: item.type.length }) };
  });
  return uniqueBy(callers, ({ label, span }) => `${label} ${spanKey(span)}`);
}

/** A module's address without its keys. */
function callPath({ parent, call }: ModuleInstance): string {
  return `${parent?.call ? `${callPath(parent)}.` : ''}module.${call?.name}`;
}

/** An edit to a block reaches all its instances, so it is safe only if all of them need it. */
function weighedForOthers(fix: Fix, concerned: readonly ResourceInstance[], contexts: readonly RuleContext[]): Fix {
  const [first] = concerned;
  if (!first) return fix;
  const { resource } = first;
  const { directory } = first.module.module;
  const known = new Set(concerned);
  const others = contexts
    .flatMap(({ configuration }) => configuration.modules())
    .flatMap((module) => {
      const own = module.module.directory === directory ? module.module.resources.get(resource.address) : undefined;
      return own ? module.instancesOf(own) : [];
    })
    .filter((instance) => !known.has(instance));
  if (others.length === 0) return fix;
  const addresses = listed([...new Set(others.map(({ address }) => address))], 1);
  return { ...fix, safety: 'unsafe', title: `${fix.title} (also applies to ${addresses}, which doesn't need it)` };
}
