import { LimitError } from '../base/limits';
import type { Gap } from '../terraform/model';
import type { Finding } from './finding';
import { RULES } from './index';
import { limitExceeded } from './limit-exceeded';
import { mergeObservations, type Sighting } from './merge';
import type { Rule, RuleContext } from './rule';
import { isInstalled } from './shared/declared';

export interface RuleResults {
  readonly findings: readonly Finding[];
  /** A gap for each rule that failed. What evaluation left out is in the configuration's own gaps. */
  readonly gaps: readonly Gap[];
}

/** Runs the enabled rules on each root module, and gives one finding for each cause. */
export function runRules(
  contexts: readonly RuleContext[],
  isEnabled: (rule: string) => boolean,
  rules: readonly Rule[] = RULES,
): RuleResults {
  const sightings: Sighting[] = [];
  const gaps: Gap[] = [];
  for (const rule of rules.filter(({ id }) => isEnabled(id))) {
    for (const context of contexts) {
      try {
        rule.check?.(context, (observation) => sightings.push({ rule, context, observation }));
      } catch (error) {
        const gap = failureOf(rule, context, error);
        gaps.push(gap);
        if (gap.kind === 'limit' && isEnabled(limitExceeded.id)) {
          sightings.push({ rule: limitExceeded, context, observation: { span: gap.span, message: gap.reason } });
        }
      }
    }
  }
  const editable = sightings.filter(({ observation }) => !isInstalled(observation.span));
  return { findings: mergeObservations(editable, contexts), gaps };
}

function failureOf(rule: Rule, { configuration }: RuleContext, error: unknown): Gap {
  const { files, directory } = configuration.root.module;
  return {
    span: { file: files[0]?.path ?? directory, start: 0, end: 0 },
    reason: `The rule ${rule.id} could not check this module: ${error instanceof Error ? error.message : String(error)}`,
    kind: error instanceof LimitError ? 'limit' : 'unread',
  };
}
