// A data source is read only at apply when something that it waits for has a change pending.
import { remember } from '../base/collections';
import type { Span } from '../base/span';
import { spanOf } from '../hcl/syntax';
import { pathOf, stepKey } from './addresses';
import { blockOf, itemsOf } from './contents';
import type { Declaration, Resource } from './declarations';
import type { ModuleInstance, ResourceInstance } from './model';
import { referencesIn } from './references';

export interface Wait {
  /** `reference`: an argument names the resource directly. Through a local or a variable, nothing waits. */
  readonly because: 'depends_on' | 'module depends_on' | 'reference';
  /** The entry of `depends_on`, or the reference. */
  readonly span: Span;
  /** The managed resources waited for, each with all its instances. */
  readonly resources: readonly { readonly module: ModuleInstance; readonly resource: Resource }[];
  /** It also waits for a module that could not be read. */
  readonly isOpen: boolean;
}

type Awaited = Pick<Wait, 'resources' | 'isOpen'>;

const cache = new WeakMap<ResourceInstance, readonly Wait[]>();

export function waitsOf(data: ResourceInstance): readonly Wait[] {
  return remember(cache, data, () => {
    const { module, resource } = data;
    const waits = dependsOn(resource, module, 'depends_on');
    for (let inner = module; inner.parent && inner.call; inner = inner.parent) {
      waits.push(...dependsOn(inner.call, inner.parent, 'module depends_on'));
    }
    for (const { site, node } of resource.items.map(blockOf)) {
      const listed = new Set(
        itemsOf(resource.attribute('depends_on')).flatMap((entry) => referencesIn(entry.node).map((each) => each.node)),
      );
      for (const reference of referencesIn(node)) {
        const named = reference.kind === 'resource' ? module.module.resources.get(reference.name) : undefined;
        if (named?.mode !== 'managed' || listed.has(reference.node)) continue;
        waits.push({
          because: 'reference',
          span: spanOf(site, reference.node),
          resources: [{ module, resource: named }],
          isOpen: false,
        });
      }
    }
    return waits;
  });
}

function dependsOn(declaration: Declaration, module: ModuleInstance, because: Wait['because']): Wait[] {
  return itemsOf(declaration.attribute('depends_on')).flatMap(({ site, node }) => {
    const [first, second] = pathOf(node)?.map(stepKey) ?? [];
    const awaited = first === 'module' ? withinCall(module, String(second)) : named(module, `${first}.${second}`);
    return awaited.resources.length > 0 || awaited.isOpen ? [{ because, span: spanOf(site, node), ...awaited }] : [];
  });
}

function named(module: ModuleInstance, address: string): Awaited {
  const resource = module.module.resources.get(address);
  return { resources: resource ? [{ module, resource }] : [], isOpen: false };
}

function withinCall(caller: ModuleInstance, name: string): Awaited {
  const call = caller.module.calls.get(name);
  const children = call ? caller.childrenOf(call) : [];
  const parts = (children ?? []).flatMap((module): Awaited[] => [
    {
      resources: [...module.module.resources.values()]
        .filter(({ mode }) => mode === 'managed')
        .map((resource) => ({ module, resource })),
      isOpen: false,
    },
    ...[...module.module.calls.keys()].map((inner) => withinCall(module, inner)),
  ]);
  return {
    resources: parts.flatMap(({ resources }) => resources),
    isOpen: !children || parts.some(({ isOpen }) => isOpen),
  };
}
