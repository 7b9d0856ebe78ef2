// Turns what is planned for an instance, and the effects of that, into a change with its causes.
import { worse, type Disruption } from '../azurerm/disruption';
import type { Effect } from '../azurerm/effects';
import { spanKey } from '../base/span';
import type { Resource } from '../terraform/declarations';
import type { ResourceInstance } from '../terraform/model';
import { sentences, type Explanation } from './causes';
import type { Action, Cause, Change } from './change';
import { worstFirst } from './harm';

/** A cause, with the two parts of its disruption kept apart. */
export interface Consequence extends Cause {
  readonly disruption?: Disruption;
  readonly azureDisruption?: Disruption;
  readonly stopsAttachedVm?: boolean | undefined;
}

export interface Subject {
  readonly root: string;
  readonly address: string;
  readonly type: string;
  readonly instance: ResourceInstance | undefined;
}

export function consequenceOf(
  explanation: Explanation,
  effect: Cause['effect'],
  doubt: string | undefined,
): Consequence {
  return { ...explanation, effect, certain: doubt === undefined, note: sentences(explanation.note, doubt) };
}

export function consequenceOfUpdate(
  explanation: Explanation,
  effect: Effect | undefined,
  doubt: string | undefined,
): Consequence {
  if (!effect) return consequenceOf(explanation, 'none', doubt);
  const { disruption, azureDisruption, fails, avoid, stopsAttachedVm } = effect;
  const worst = worse(disruption, azureDisruption);
  const note = sentences(explanation.note, effect.reason);
  const consequence = consequenceOf(
    { ...explanation, note, fails, advice: avoid },
    worst,
    doubt ?? (worst === 'none' ? undefined : effect.doubt),
  );
  return { ...consequence, disruption, azureDisruption, stopsAttachedVm };
}

export function refusalToDestroy(resource: Resource | undefined): string | undefined {
  return resource?.lifecycle.preventDestroy && 'It has prevent_destroy, so Terraform refuses the plan.';
}

export function changeOf(subject: Subject, action: Action, consequences: readonly Consequence[]): Change {
  const causes = consequences.toSorted(worstFirst);
  const worstOf = (part: 'disruption' | 'azureDisruption'): Disruption =>
    causes.reduce<Disruption>((worst, cause) => worse(worst, cause[part] ?? 'none'), 'none');
  return {
    ...subject,
    action,
    disruption: worstOf('disruption'),
    azureDisruption: worstOf('azureDisruption'),
    certainty: causes[0]?.certain === false ? 'possible' : 'certain',
    fails: causes.find(({ fails, certain }) => fails && certain)?.fails,
    causes,
  };
}

/** Adds what the updates of disks do to the VMs that hold them, which may have no change of their own. */
export function withStoppedVms(
  changes: readonly Change[],
  stops: readonly { vm: ResourceInstance; disk: Change }[],
): Change[] {
  const byAddress = new Map(changes.map((change) => [change.address, change]));
  for (const { vm, disk } of stops) {
    const own = byAddress.get(vm.address);
    const link = { span: vm.headerSpan, label: `${vm.address} holds the disk` };
    const causes = (disk.causes as readonly Consequence[])
      .filter(({ stopsAttachedVm }) => stopsAttachedVm)
      .map((cause) => ({
        ...cause,
        chain: [...cause.chain, link],
        argumentSpan: undefined,
        ignorable: undefined,
        fails: undefined,
      }));
    const subject = { root: disk.root, address: vm.address, type: vm.type, instance: vm };
    if (causes.length > 0)
      byAddress.set(vm.address, changeOf(subject, own?.action ?? 'no-op', [...(own?.causes ?? []), ...causes]));
  }
  return [...byAddress.values()];
}

/** Text that feeds a secret anywhere is a secret everywhere. */
export function withSecretsHidden(changes: readonly Change[]): readonly Change[] {
  const secret = new Set(
    changes.flatMap(({ causes }) => causes.filter(({ sensitive }) => sensitive).map(({ span }) => spanKey(span))),
  );
  if (secret.size === 0) return changes;
  const hidden = (cause: Cause): Cause =>
    secret.has(spanKey(cause.span)) ? { ...cause, sensitive: true, values: undefined } : cause;
  return changes.map((change) => ({ ...change, causes: change.causes.map(hidden) }));
}
