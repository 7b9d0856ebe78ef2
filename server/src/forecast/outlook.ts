// What the planned changes mean for the values that other resources read.
import { computedAttribute } from '../terraform/attributes';
import { importOf } from '../terraform/imports';
import type { ResourceInstance } from '../terraform/model';
import type { Value } from '../terraform/value';
import { isKnown, keyOf, sameValue, sourcesOf } from '../terraform/values';
import { CERTAIN, contrast, isUnreadable, leavesOf, unknownIn, type Compare } from './contrast';
import type { Decision } from './decision';
import { isPure, isRecomputed } from './other-providers';
import type { Planner } from './planner';

/** An attribute that a value rests on, and the decision that unsettles it. */
export interface Upstream {
  readonly decision: Decision;
  readonly attribute: string | undefined;
}

/** An Azure id is made of names and the ids of parents. */
const NAMING_ARGUMENT = /^(name|\w+_name|\w+_id|scope)$/;

/** Whether the attribute, unless it is written, is known only after apply. */
export function isPending({ action, deferral, instance }: Decision, attribute: string | undefined): boolean {
  return (
    action === 'create' ||
    action === 'replace' ||
    deferral !== undefined ||
    (action === 'update' && isRecomputed(instance.type, attribute))
  );
}

/** Whether a pending attribute comes out as it was. */
function settles({ decision: { action, changed, instance, prior }, attribute }: Upstream): boolean {
  if (instance.resource.mode === 'data') return changed.every((difference) => difference.settles);
  const keepsId = changed.every((difference) => difference.settles || !NAMING_ARGUMENT.test(difference.path));
  return action === 'replace' && attribute === 'id' && instance.type.startsWith('azurerm_') && !!prior && keepsId;
}

function doubtOfPending({ decision, attribute }: Upstream): string | undefined {
  const { address } = decision.instance;
  if (attribute === undefined) return `Whether it reads ${address} is not known.`;
  return decision.deferral ? decision.deferral.doubt : decision.doubt;
}

export class Outlook {
  constructor(
    private readonly planner: Planner,
    private readonly hasState: boolean,
  ) {}

  /** What the value rests on that is pending, or is a data source that asks for something else. */
  upstreamOf(value: Value): Upstream[] {
    return sourcesOf(value).flatMap((source) => {
      if (source.kind !== 'attribute' || source.instance.module.configuration !== this.planner.configuration) return [];
      const decision = this.planner.decide(source.instance);
      const isAskedAnew = source.instance.resource.mode === 'data' && decision.action === 'update';
      return isAskedAnew || isPending(decision, source.attribute) ? [{ decision, attribute: source.attribute }] : [];
    });
  }

  readonly compare: Compare = (before, after) => {
    if (isKnown(before) && isKnown(after)) return contrast(before, after);
    const sources = sourcesOf(after);
    const isBroken = [...sources, ...sourcesOf(before)].some(({ kind }) => kind === 'broken');
    if (isBroken || ((isUnreadable(after) || isUnreadable(before)) && !sameValue(before, after))) return 'unread';

    const upstream = this.upstreamOf(after);
    const pending = upstream.filter(({ decision, attribute }) => isPending(decision, attribute));
    if (pending.length > 0) {
      const doubts = pending.map(doubtOfPending);
      const input = sources.find(({ kind }) => kind === 'input');
      const mayAvoidIt =
        input &&
        leavesOf(after).some((leaf) => leaf.kind === 'symbol' && /^(if|member|try|lookup)$/.test(leaf.operation ?? ''));
      const doubt = doubts.includes(undefined)
        ? mayAvoidIt
          ? `It also rests on ${unknownIn(after)}.`
          : undefined
        : doubts[0];
      return { doubt, settles: pending.every(settles) && this.#comesOutAs(before, after) };
    }
    if (upstream.some(({ decision }) => isPure(decision.instance.type) && decision.doubt === undefined)) return CERTAIN;

    const found = contrast(before, after);
    if (found?.doubt === undefined) return found;
    const [asked] = upstream;
    if (asked)
      return {
        ...found,
        doubt: asked.decision.doubt ?? `${asked.decision.instance.address} may give another answer than before.`,
      };
    if (!this.hasState) return found;
    // Against a state, a value that is merely not known is no sign of an edit.
    return sources.some(({ kind }) => kind === 'impure') ? CERTAIN : 'unread';
  };

  /** A resource that is imported under the name of one that leaves is the same object, with the same id. */
  importedId(instance: ResourceInstance): Value {
    const { prior, lineage } = this.planner;
    const naming = (body: Pick<ResourceInstance, 'value'>): string =>
      ['name', 'resource_group_name'].map((name) => keyOf(body.value(name))).join();
    for (const resource of prior.resources.values()) {
      if (resource.mode === 'data' || !lineage.removalOf(resource.address)?.forgets) continue;
      for (const left of resource.instances().values())
        if (naming(left.body) === naming(instance)) return left.attribute('id');
    }
    const id = importOf(instance)?.id;
    return id?.kind === 'string' ? id : computedAttribute(instance, 'id');
  }

  #comesOutAs(before: Value, after: Value): boolean {
    const settled = (leaf: Value): Value => {
      const [source] = leaf.kind === 'symbol' && leaf.operation === undefined ? this.upstreamOf(leaf) : [];
      return (source?.attribute !== undefined && source.decision.prior?.attribute(source.attribute)) || leaf;
    };
    return (
      sameValue(before, after) || leavesOf(before).map(keyOf).join() === leavesOf(after).map(settled).map(keyOf).join()
    );
  }
}
