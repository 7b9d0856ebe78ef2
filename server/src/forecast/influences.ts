// Changes that reach a resource other than through its arguments: `replace_triggered_by`, and what a data source waits for.
import { spanOf, type Expression } from '../hcl/syntax';
import { pathOf, stepKey } from '../terraform/addresses';
import type { Placed, Resource } from '../terraform/declarations';
import { waitsOf } from '../terraform/deferral';
import { memberOf } from '../terraform/members';
import type { InstanceKey, ModuleInstance, ResourceInstance } from '../terraform/model';
import type { Value } from '../terraform/value';
import { fromJson, isFailure, NULL } from '../terraform/values';
import type { Decision, Influence } from './decision';
import type { Planner } from './planner';

const surest = (influences: readonly Influence[]): Influence | undefined =>
  influences.find(({ doubt }) => doubt === undefined) ?? influences[0];

function decisionsOf(module: ModuleInstance, resource: Resource | undefined, planner: Planner): Decision[] {
  if (!resource || planner.untouched?.resource(module, resource)) return [];
  return module.instancesOf(resource).map((instance) => planner.decide(instance));
}

export function triggerOf(instance: ResourceInstance, planner: Planner): Influence | undefined {
  return surest(instance.resource.lifecycle.replaceTriggeredBy.flatMap((entry) => firings(instance, entry, planner)));
}

/** An entry that names a resource fires on its update or replacement; one that names an attribute, if that changes. */
function firings(
  { module, scope }: ResourceInstance,
  { site, node }: Placed<Expression>,
  planner: Planner,
): Influence[] {
  const readKey = (expression: Expression): InstanceKey => {
    const key = scope.evaluate(expression, site);
    return key.kind === 'string' || key.kind === 'number' ? key.value : 0;
  };
  const [type, name, ...rest] = pathOf(node, readKey) ?? [];
  if (!type || !name) return [];
  const key = rest[0] && 'index' in rest[0] ? rest[0].index : undefined;
  const [attribute, ...inner] = rest.slice(key === undefined ? 0 : 1).map(stepKey);
  const within = (whole: Value): Value => {
    const value = inner.reduce<Value>((holder, step) => memberOf(holder, fromJson(step)), whole);
    return isFailure(value) ? NULL : value;
  };

  const watched = module.module.resources.get(`${stepKey(type)}.${stepKey(name)}`);
  return decisionsOf(module, watched, planner).flatMap((decision) => {
    const { instance, prior, action, doubt } = decision;
    const isNamed = key === undefined || instance.key === key || instance.standsFor !== undefined;
    if (!prior || !isNamed || (action !== 'update' && action !== 'replace')) return [];
    const span = spanOf(site, node);
    if (attribute === undefined) return [{ decision, span, doubt }];
    const contrast = planner.outlook.compare(
      within(prior.attribute(`${attribute}`)),
      within(planner.read(instance, `${attribute}`)),
    );
    if (contrast === 'unread')
      return [{ decision, span, doubt: `${instance.address}.${attribute} could not be compared.` }];
    return contrast ? [{ decision, span, doubt: contrast.doubt }] : [];
  });
}

export function deferralOf(data: ResourceInstance, planner: Planner): Influence | undefined {
  const influences = waitsOf(data).flatMap(({ span, resources }) =>
    resources.flatMap(({ module, resource }) => {
      const decisions = decisionsOf(module, resource, planner);
      const pending = decisions.filter(({ action }) => action !== 'no-op' && action !== 'import');
      return pending.map((decision) => ({ decision, span, doubt: decision.doubt }));
    }),
  );
  return surest(influences);
}
