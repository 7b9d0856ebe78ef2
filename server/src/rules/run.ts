import { LimitError } from '../base/limits';
import type { Span } from '../base/span';
import type { Gap, ResourceInstance } from '../terraform/model';
import type { Finding } from './finding';
import { RULES } from './index';
import { limitExceeded } from './limit-exceeded';
import { mergeObservations, withoutSuperseded, type Sighting } from './merge';
import { instanceOf, type Reporter, type Rule, type RuleContext } from './rule';
import { SharedBlocks } from './shared-blocks';
import { isInstalled } from './shared/declared';

export interface RuleResults {
  readonly findings: readonly Finding[];
  /** A gap for each rule that failed. What evaluation left out is in the configuration's own gaps. */
  readonly gaps: readonly Gap[];
}

/** What the rules can't tell from the root modules that they check. */
export interface Surroundings {
  /** Whether a comment hides the rule's findings at this place. */
  isSuppressed(rule: string, span: Span): boolean;
  /** The root modules that call this folder, but are not being checked. */
  otherCallers(directory: string): readonly RuleContext[];
}

/** Runs the rules on each root module, and gives one finding for each cause that is not suppressed. */
export function runRules(
  contexts: readonly RuleContext[],
  surroundings: Surroundings,
  rules: readonly Rule[] = RULES,
): RuleResults {
  const sightings: Sighting[] = [];
  const gaps: Gap[] = [];
  for (const rule of rules) {
    const report: Reporter = (observation) => sightings.push({ rule, observation });
    for (const context of contexts) {
      try {
        rule.check?.(context, report, (span, instance) => isSuppressed(surroundings, rule, span, instance));
      } catch (error) {
        const gap = failureOf(rule, context, error);
        gaps.push(gap);
        if (gap.kind === 'limit')
          sightings.push({ rule: limitExceeded, observation: { span: gap.span, message: gap.reason } });
      }
    }
  }
  const shown = withoutSuperseded(sightings.filter(({ observation }) => !isInstalled(observation.span))).filter(
    ({ rule, observation }) => !isSuppressed(surroundings, rule, observation.span, instanceOf(observation)),
  );
  return { findings: mergeObservations(shown, contexts, new SharedBlocks(contexts, surroundings.otherCallers)), gaps };
}

function isSuppressed(surroundings: Surroundings, { id }: Rule, span: Span, instance?: ResourceInstance): boolean {
  const places = instance ? [span, instance.resource.headerSpan] : [span];
  for (let module = instance?.module; module?.call; module = module.parent) places.push(module.call.headerSpan);
  return places.some((place) => surroundings.isSuppressed(id, place));
}

function failureOf(rule: Rule, { configuration }: RuleContext, error: unknown): Gap {
  const { files, directory } = configuration.root.module;
  return {
    span: { file: files[0]?.path ?? directory, start: 0, end: 0 },
    reason: `The rule ${rule.id} could not check this module: ${error instanceof Error ? error.message : String(error)}`,
    kind: error instanceof LimitError ? 'limit' : 'unread',
  };
}
