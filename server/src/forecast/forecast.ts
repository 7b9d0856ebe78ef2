// What applying a root module would do, judged against a baseline.
import type { Deployment } from '../azurerm/deployment';
import { valueAt } from '../azurerm/settings';
import type { ModuleLoader } from '../terraform/loader';
import type { Forecast } from './change';
import { Comparison } from './comparison';
import { earlierFiles, type Inputs } from './earlier-files';

export type Baseline =
  /** The earlier files under today's paths. Pass the same loader for as long as they stay the same. */
  | { readonly kind: 'files'; readonly loader: ModuleLoader }
  | { readonly kind: 'plan' | 'state'; readonly path: string; readonly text: string };

/** A plan or state file can't be used. The message says what to run. */
export class BaselineError extends Error {}

export function forecast(current: Deployment, loader: ModuleLoader, baseline: Baseline, inputs: Inputs = {}): Forecast {
  if (baseline.kind !== 'files') throw new BaselineError('Not yet.');
  const comparison = new Comparison(current, loader, earlierFiles(baseline.loader, current, inputs), inputs);
  return {
    ...comparison.run(),
    baseline: baseline.kind,
    priorValue(instance, path) {
      const prior = comparison.planner.lineage.priorOf(instance);
      return prior && valueAt(prior.body, path);
    },
  };
}
