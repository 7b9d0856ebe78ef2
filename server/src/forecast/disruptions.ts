// What an in-place update does to running machines, beyond what a plan shows.
import { effectOf, type Effect } from '../azurerm/effects';
import type { Machine } from '../azurerm/machines';
import { isIgnored } from '../terraform/lifecycle';
import type { Difference } from './difference';
import type { Body } from './prior';

export interface Update extends Pick<Machine, 'type' | 'provider' | 'resource'> {
  readonly before: Body;
  readonly after: Body;
  readonly version: string;
}

/** Undefined where the difference touches no machine. */
export function effectOfDifference(update: Update, { path, settles }: Difference): Effect | undefined {
  if (settles) return undefined;
  const { type, provider, resource, before, after, version } = update;
  const machine = (bodyFor: (name: string) => Body): Machine => ({
    type,
    provider,
    resource,
    value: (name) => bodyFor(name).value(name),
    blocks: (name) => bodyFor(name).blocks(name),
  });
  // What is ignored stays as it was, and that is what the provider finds.
  const planned = machine((name) => (resource && isIgnored(resource, [name]) ? before : after));
  return effectOf({ type, path, version, before: machine(() => before), after: planned });
}
