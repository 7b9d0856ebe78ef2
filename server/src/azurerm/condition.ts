// The form of hand-written knowledge about replacement.
import type { VersionRange } from '../terraform/constraints';
import type { Value } from '../terraform/value';

export type Answer = 'yes' | 'no' | 'maybe';

/** A change of one field. A block's values are lists of objects. */
export interface Edit {
  /** Without indexes: `os_disk.caching`. */
  readonly path: string;
  readonly before: Value;
  readonly after: Value;
  /** Another field of the resource, through the first of each block on the way; null if it is not set. */
  resourceBefore(path: string): Value;
  resourceAfter(path: string): Value;
}

export interface Condition {
  /** Completes "replaces when …". */
  readonly when: string;
  /** Undefined where the values don't tell. */
  holds(edit: Edit): boolean | undefined;
}

export interface ReplacementRule extends VersionRange {
  readonly path: string;
  readonly replaces: 'always' | 'never' | Condition;
}

export type RuleTable = Readonly<Record<`azurerm_${string}`, readonly ReplacementRule[]>>;
