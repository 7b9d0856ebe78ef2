import type { Span } from '../base/span';
import type { Gap, ResourceInstance } from '../terraform/model';
import type { Absence } from './absence';
import type { Differences } from './difference';
import type { PriorInstance } from './prior';

/** Another resource whose change bears on this one, and where this one names it. */
export interface Influence {
  readonly decision: Decision;
  readonly span: Span;
  readonly doubt: string | undefined;
}

/** What Terraform plans for one of today's instances. A data source that asks for something else has `update`. */
export interface Decision extends Differences {
  readonly instance: ResourceInstance;
  readonly prior: PriorInstance | undefined;
  readonly action: 'create' | 'import' | 'update' | 'replace' | 'no-op';
  /** Why the action may not come about. */
  readonly doubt: string | undefined;
  /** The entry of `replace_triggered_by` that fires. */
  readonly trigger?: Influence | undefined;
  /** For a data source: the pending change for which it is read only at apply. */
  readonly deferral?: Influence | undefined;
  /** Where the baseline's files lack it. */
  readonly absence?: Absence | undefined;
  /** Why nothing could be decided. */
  readonly gap?: Gap | undefined;
}
