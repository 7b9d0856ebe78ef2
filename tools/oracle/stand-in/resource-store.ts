// A generic Resource Manager: resources kept by id, with PUT, PATCH, GET and DELETE.
import { isObject, lastOf, parentOf, ZERO_ID, type Behaviour, type Resource } from './resource';

export type Reply = readonly [status: number, body?: unknown];

/** Azure accepts these and never gives them back. */
const WRITE_ONLY = new Set(['adminPassword', 'customData', 'protectedSettings']);

/** A PATCH replaces these whole. */
const UNMERGED = new Set(['tags', 'identity']);

export const failure = (status: number, code: string, message: string): Reply => [status, { error: { code, message } }];

const notFound = (path: string): Reply => failure(404, 'ResourceNotFound', `${path} was not found`);

const readable = (resource: Resource): unknown =>
  JSON.parse(JSON.stringify(resource, (key, value: unknown) => (WRITE_ONLY.has(key) ? undefined : value)));

function merged(current: unknown, patch: unknown): unknown {
  if (!isObject(current) || !isObject(patch)) return patch;
  const result = { ...current };
  for (const [key, value] of Object.entries(patch)) {
    result[key] = UNMERGED.has(key) ? value : merged(current[key], value);
  }
  return result;
}

export class ResourceStore {
  private readonly resources = new Map<string, Resource>();

  /** @param behaviours By the lower-case type segment of a resource id. */
  constructor(private readonly behaviours: ReadonlyMap<string, Behaviour<Resource<unknown>>>) {}

  get<Item extends Resource<unknown> = Resource>(id: string): Item | undefined {
    return this.resources.get(id.toLowerCase()) as Item | undefined;
  }

  set(id: string, body: Partial<Resource>): Resource {
    const properties = { ...body.properties, provisioningState: 'Succeeded' };
    const resource: Resource = { ...body, id, name: lastOf(id), properties };
    if (body.location) resource.location = body.location.toLowerCase().replaceAll(' ', '');
    if (body.identity?.type.includes('SystemAssigned')) {
      resource.identity = { ...body.identity, principalId: ZERO_ID, tenantId: ZERO_ID };
    }
    this.resources.set(id.toLowerCase(), resource);
    return resource;
  }

  /** Everything below `path`, at any depth. */
  under(path: string): Resource[] {
    const prefix = `${path.toLowerCase()}/`;
    return [...this.resources].filter(([id]) => id.startsWith(prefix)).map(([, resource]) => resource);
  }

  /** The members of the collection at `path`. */
  list(path: string): Resource[] {
    return this.under(path).filter(({ id }) => parentOf(id).length === path.length);
  }

  handle(method: string, path: string, body: unknown): Reply {
    // Resource ids have an even number of segments; lists and actions, odd.
    if (path.split('/').length % 2 === 0) return this.listOrAct(method, path, body);
    const current = this.get(path);
    if (method === 'PUT') return this.write(path, body, current);
    const { presumed } = this.behaviourOf(path);
    if (!current && presumed) return [200, { id: path, properties: presumed }];
    if (!current) return method === 'DELETE' ? [204] : notFound(path);
    if (method === 'PATCH') return this.write(current.id, merged(structuredClone(current), body), current);
    if (method === 'DELETE') return this.delete(current);
    return [200, readable(current)];
  }

  private behaviourOf(id: string): Behaviour<Resource<unknown>> {
    return this.behaviours.get(lastOf(parentOf(id)).toLowerCase()) ?? {};
  }

  private write(id: string, body: unknown, previous: Resource | undefined): Reply {
    const behaviour = this.behaviourOf(id);
    const requested = { ...(body as Resource), id };
    const conflict = behaviour.conflict?.(this, requested);
    if (conflict) return failure(400, 'ConflictingUserInput', conflict);
    const resource = this.set(id, requested);
    behaviour.written?.(this, resource, previous);
    return [200, readable(resource)];
  }

  private delete(resource: Resource): Reply {
    for (const { id } of [resource, ...this.under(resource.id)]) this.resources.delete(id.toLowerCase());
    const behaviour = this.behaviourOf(resource.id);
    behaviour.deleted?.(this, resource);
    return [behaviour.deleteStatus ?? 200];
  }

  private listOrAct(method: string, path: string, body: unknown): Reply {
    const owner = this.get(parentOf(path));
    const result = owner && this.behaviourOf(owner.id).operate?.(this, owner, lastOf(path).toLowerCase(), body);
    if (result) return [200, result];
    if (method === 'GET') return [200, { value: this.list(path).map(readable) }];
    return owner ? [202] : notFound(parentOf(path));
  }
}
