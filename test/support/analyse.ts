import dedent from 'dedent';
import { Analyzer } from '../../server/src/analysis/analyzer';
import type { Baseline, Preferences } from '../../server/src/analysis/types';
import { memoryFiles } from './memory-files';

/** Terraform written as an indented template literal. */
export const source = (text: string) => `${dedent(text)}\n`;

export function preferencesWith(before?: Record<string, string>, overrides: Partial<Preferences> = {}): Preferences {
  const baseline: Baseline = before
    ? { kind: 'files', name: 'before', files: memoryFiles(before) }
    : { kind: 'none', name: 'none' };
  return {
    optionsFor: () => ({ baseline, variables: new Map(), variableFiles: [], providerVersion: undefined }),
    severityOf: () => undefined,
    isExcluded: () => false,
    ...overrides,
  };
}

/** Sees later changes to `texts`. */
export function analyzerOf(texts: Record<string, string>, preferences = preferencesWith()) {
  return new Analyzer(memoryFiles(texts), preferences);
}
