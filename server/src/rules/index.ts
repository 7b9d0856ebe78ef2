import { invalidSuppression } from './invalid-suppression';
import { limitExceeded } from './limit-exceeded';
import type { Rule } from './rule';
import { syntaxError } from './syntax-error';
import { unusedSuppression } from './unused-suppression';

/** Every rule, in the order in which they run. */
export const RULES: readonly Rule[] = [
  unusedSuppression,
  invalidSuppression,
  // Last, because they report what the others failed to read.
  syntaxError,
  limitExceeded,
];

export function ruleById(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}
