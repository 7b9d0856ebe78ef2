// Edits of a resource's `lifecycle` block.
import type { TextEdit } from '../base/span';
import type { ResourceInstance } from '../terraform/model';

/** Names of arguments and blocks, list indexes, and map keys: `['sku', 0, 'capacity']`, `['tags', { key: 'a' }]`. */
export type IgnorePath = readonly (string | number | { readonly key: string })[];

/** Adds to `ignore_changes` those paths that it doesn't cover yet. Undefined if there are none, or it can't be edited. */
export function ignoreChangesEdits(_instance: ResourceInstance, _paths: readonly IgnorePath[]): TextEdit[] | undefined {
  return undefined;
}

/** Undefined if `prevent_destroy` is true already, or the block can't be edited. */
export function preventDestroyEdits(_instance: ResourceInstance): TextEdit[] | undefined {
  return undefined;
}
