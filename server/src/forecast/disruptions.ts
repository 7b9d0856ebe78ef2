// What an in-place update does to running machines, beyond what a plan shows.
import { effectOf, type Effect } from '../azurerm/effects';
import type { Machine } from '../azurerm/machines';
import { isIgnored } from '../terraform/lifecycle';
import type { ResourceInstance } from '../terraform/model';
import type { Difference } from './difference';
import type { Body } from './prior';

export interface Update {
  readonly type: string;
  /** Today's, for its provider's flags and for what it is attached to. A plan may hold what the files don't. */
  readonly instance: ResourceInstance | undefined;
  readonly before: Body;
  readonly after: Body;
  readonly version: string;
}

function machinesOf({ type, instance, before, after }: Update): { before: Machine; after: Machine } {
  const machine = (bodyFor: (name: string) => Body): Machine => ({
    type,
    provider: instance?.provider,
    resource: instance?.resource,
    value: (name) => bodyFor(name).value(name),
    blocks: (name) => bodyFor(name).blocks(name),
  });
  // What is ignored stays as it was, and that is what the provider finds.
  return {
    before: machine(() => before),
    after: machine((name) => (instance && isIgnored(instance.resource, [name]) ? before : after)),
  };
}

/** Undefined where the difference touches no machine. */
export function effectOfDifference(update: Update, { path, settles }: Difference): Effect | undefined {
  return settles ? undefined : effectOf({ type: update.type, path, version: update.version, ...machinesOf(update) });
}
