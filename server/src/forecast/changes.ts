// Turns what is planned for an instance, and the effects of that, into a change with its causes.
import { worse, type Disruption } from '../azurerm/disruption';
import type { Effect } from '../azurerm/effects';
import { spanKey } from '../base/span';
import type { Resource } from '../terraform/declarations';
import type { ResourceInstance } from '../terraform/model';
import { sentences, type Explanation } from './causes';
import type { Action, Cause, Change } from './change';
import { worstFirst } from './harm';

export interface Subject {
  readonly root: string;
  readonly address: string;
  readonly type: string;
  readonly instance: ResourceInstance | undefined;
}

export function causeOf(explanation: Explanation, effect: Cause['effect'], doubt: string | undefined): Cause {
  return { ...explanation, effect, certain: doubt === undefined, doubt, note: sentences(explanation.note, doubt) };
}

export function causeOfUpdate(explanation: Explanation, effect: Effect | undefined, doubt: string | undefined): Cause {
  if (!effect) return causeOf(explanation, 'none', doubt);
  const { disruption, azureDisruption, fails, avoid, stopsAttachedVm } = effect;
  const worst = worse(disruption, azureDisruption);
  const note = sentences(explanation.note, effect.reason);
  const cause = causeOf(
    { ...explanation, note, fails, advice: avoid },
    worst,
    doubt ?? (worst === 'none' ? undefined : effect.doubt),
  );
  return { ...cause, disruption, azureDisruption, stopsAttachedVm };
}

export function refusalToDestroy(resource: Resource | undefined): string | undefined {
  return resource?.lifecycle.preventDestroy && 'It has prevent_destroy, so Terraform refuses the plan.';
}

export function changeOf(subject: Subject, action: Action, found: readonly Cause[]): Change {
  const causes = found.toSorted(worstFirst);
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
