// Explains each difference: the edit behind it, and the way from there to the resource.
import { isSecretPath } from '../azurerm/secrets';
import type { Files } from '../base/files';
import type { Span } from '../base/span';
import { display } from '../terraform/display';
import type { ResourceInstance } from '../terraform/model';
import { holdsSensitive } from '../terraform/values';
import type { Absence } from './absence';
import { addressOf } from './address';
import type { Cause } from './change';
import type { Decision, Influence } from './decision';
import { stepsTo, type Difference } from './difference';
import { editAt, editBehind, repetitionEdit } from './locate';
import type { Planner } from './planner';
import { isWritten } from './prior';
import type { Edit } from './trace';

/** A cause, before it is known what it does. */
export type Explanation = Omit<Cause, 'effect' | 'certain' | 'doubt'>;

export function explanationOf({ span, chain, sensitive, revert }: Omit<Edit, 'isInPlace'>, note?: string): Explanation {
  return { path: '', span, chain, sensitive, revert, note, argumentSpan: undefined, values: undefined };
}

export function sentences(...parts: readonly (string | undefined)[]): string | undefined {
  return [...new Set(parts.filter(Boolean))].join(' ') || undefined;
}

/** Where a difference is written in the resource's own block. */
export function argumentSpanOf({ holders: { after }, name, block }: Difference): Span | undefined {
  if (isWritten(block?.added)) return block.added.headerSpan;
  return isWritten(after) ? (after.argument(name)?.span ?? after.blocks(name)[0]?.headerSpan) : undefined;
}

/** The old and new value, and whether they are secret. */
export function disclosureOf(
  type: string,
  version: string,
  difference: Difference,
  isFedBySecret: boolean,
): Pick<Cause, 'values' | 'sensitive'> {
  const sensitive =
    isFedBySecret ||
    holdsSensitive(difference.before) ||
    holdsSensitive(difference.after) ||
    isSecretPath(type, difference.path, version);
  const [before, after] = sensitive || difference.block ? [] : [display(difference.before), display(difference.after)];
  return { sensitive, values: before === undefined || after === undefined ? undefined : { before, after } };
}

function describe({ instance: { address }, action, deferral, doubt }: Decision): string {
  if (deferral) return `${address} is read only at apply, because ${deferral.decision.instance.address} changes.`;
  if (action === 'create') return `It reads ${address}, which is new.`;
  if (action === 'replace') return `It reads ${address}, which ${doubt ? 'may be' : 'is'} replaced.`;
  return `It reads ${address}, which changes.`;
}

export class Explainer {
  readonly #origins = new Map<Decision, Explanation>();

  constructor(
    private readonly planner: Planner,
    private readonly files: Files,
    private readonly version: string,
  ) {}

  ofDifference({ instance }: Decision, difference: Difference): Explanation {
    const { path, holders, name } = difference;
    const argumentSpan = argumentSpanOf(difference);
    const here = argumentSpan ?? (isWritten(holders.after) ? holders.after : instance).headerSpan;
    const edit = editBehind(difference, this.files);
    const [upstream] = edit ? [] : this.planner.outlook.upstreamOf(difference.after);
    const from = upstream
      ? this.#inherited(upstream.decision, describe(upstream.decision))
      : explanationOf(edit ?? editAt(here));
    const { sensitive, values } = disclosureOf(instance.type, this.version, difference, from.sensitive);
    const chain = [...from.chain, { span: here, label: `${instance.address}.${path}` }];
    return { ...from, path, argumentSpan, chain, sensitive, values, ignorable: stepsTo(holders, name) };
  }

  ofTrigger({ instance }: Decision, { decision, span }: Influence): Explanation {
    const from = this.#inherited(decision, `Its replace_triggered_by watches ${decision.instance.address}.`);
    return {
      ...from,
      argumentSpan: span,
      chain: [...from.chain, { span, label: `${instance.address}: replace_triggered_by` }],
    };
  }

  ofCreation({ instance, absence }: Decision): Explanation {
    return explanationOf(absence ? this.#arrival(instance, absence) : editAt(instance.headerSpan));
  }

  /** The first step of its address that the baseline lacks: a new block, or a new key of an old one. */
  #arrival(instance: ResourceInstance, { depth, module, declaration }: Absence): Edit {
    let today = { module: instance.module, declaration: instance.resource as Absence['declaration'] };
    for (let level = addressOf(instance).length - 1; level > depth && today.module.parent; level--) {
      today = { module: today.module.parent, declaration: today.module.call };
    }
    if (!today.declaration || !declaration) return editAt((today.declaration ?? instance).headerSpan);
    return repetitionEdit(
      { module, declaration },
      { module: today.module, declaration: today.declaration },
      this.files,
    );
  }

  #inherited(decision: Decision, note: string): Explanation {
    return explanationOf(this.#originOf(decision), note);
  }

  /** The one edit that best explains why others see this resource change. */
  #originOf(decision: Decision): Explanation {
    const known = this.#origins.get(decision);
    if (known) return known;
    const { instance, changed, trigger, deferral } = decision;
    // Stands in if the way leads back here.
    this.#origins.set(decision, explanationOf(editAt(instance.headerSpan)));
    const difference =
      changed.find(({ replaces }) => replaces === 'yes') ??
      changed.find(({ replaces }) => replaces === 'maybe') ??
      (trigger ? undefined : changed[0]);
    let origin: Explanation;
    if (difference) origin = this.ofDifference(decision, difference);
    else if (trigger) origin = this.ofTrigger(decision, trigger);
    else if (deferral) {
      const from = this.#originOf(deferral.decision);
      origin = { ...from, chain: [...from.chain, { span: deferral.span, label: `${instance.address} waits for it` }] };
    } else origin = this.ofCreation(decision);
    this.#origins.set(decision, origin);
    return origin;
  }
}
