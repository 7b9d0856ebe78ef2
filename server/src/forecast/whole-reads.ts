// A symbol that is made from a whole resource, as in `azurerm_image.all[var.os].tags`, keeps its key when that is edited.
import { isInjective } from '../terraform/inequality';
import type { ResourceInstance } from '../terraform/model';
import type { Value } from '../terraform/value';
import { sourcesOf } from '../terraform/values';
import { leavesOf, type Contrast } from './contrast';
import type { Planner } from './planner';

/** The resources that are part of the value with all their attributes, as in `jsonencode(azurerm_subnet.a)`. */
export function wholesIn(value: Value): ResourceInstance[] {
  return leavesOf(value).flatMap((leaf) => {
    if (leaf.kind !== 'symbol') return [];
    if (leaf.instance) return [leaf.instance];
    return isInjective(leaf) ? (leaf.operands ?? []).flatMap(wholesIn) : [];
  });
}

/** The names of the members that were taken on the way to the value. */
function membersTaken(value: Value): Set<string> {
  const names = new Set<string>();
  const steps = new Set(leavesOf(value));
  for (const step of steps) {
    if (step.kind !== 'symbol') continue;
    const key = step.operation === 'member' ? step.operands?.[1] : undefined;
    if (key?.kind === 'string') names.add(key.value);
    for (const operand of step.operands ?? []) for (const leaf of leavesOf(operand)) steps.add(leaf);
  }
  return names;
}

/** The possible change of a value that may read an edited argument, or anything of an edited data source. */
export function contrastThroughWholes(value: Value, planner: Planner): Contrast | undefined {
  let taken: Set<string> | undefined;
  const isTaken = (path: string): boolean => (taken ??= membersTaken(value)).has(path.replace(/\..*/, ''));
  for (const source of sourcesOf(value)) {
    if (source.kind !== 'attribute' || source.attribute !== undefined) continue;
    const { module, resource, address } = source.instance;
    if (module.configuration !== planner.configuration) continue;
    const { changed } = planner.decide(source.instance);
    if (changed.some(({ path, settles }) => !settles && (resource.mode === 'data' || isTaken(path))))
      return { doubt: `Whether it reads what changes in ${address} is not known.`, settles: false };
  }
  return undefined;
}
