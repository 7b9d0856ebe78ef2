import type { ResourceStore } from './resource-store';

export interface Resource<Properties = Record<string, unknown>> {
  id: string;
  name: string;
  location?: string;
  sku?: { name?: string; tier?: string; capacity?: number };
  identity?: { type: string; principalId?: string; tenantId?: string };
  managedBy?: string;
  properties: Properties;
}

/** What Azure adds to plain storage for one resource type. */
export interface Behaviour<Item = Resource> {
  /** The properties of a resource that is read without having been written. */
  readonly presumed?: Resource['properties'];
  /** Where the API does not allow 200. */
  readonly deleteStatus?: number;
  /** Why Azure would refuse to write this resource. */
  conflict?(store: ResourceStore, resource: Item): string | undefined;
  written?(store: ResourceStore, resource: Item, previous: Item | undefined): void;
  deleted?(store: ResourceStore, resource: Item): void;
  /** Answers a list or an action below the resource, named in lower case. An action without a result is accepted. */
  operate?(store: ResourceStore, resource: Item, operation: string, body: unknown): object | undefined;
}

export const ZERO_ID = '00000000-0000-0000-0000-000000000000';

export const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/'));

export const lastOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function isObject(value: unknown): value is Record<string, unknown> {
  return value !== null && typeof value === 'object' && !Array.isArray(value);
}
