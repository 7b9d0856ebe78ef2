// What an `import` block brings into the state. Its arguments are taken to be those that Azure has.
import { CURRENT_VMS, SCALE_SETS, UNIFORM_SETS, VMS } from '../azurerm/machines';
import { importOf } from '../terraform/imports';
import type { AttributeReader, ResourceInstance } from '../terraform/model';
import type { Value } from '../terraform/value';
import { NULL } from '../terraform/values';
import { addressOf } from './address';
import type { Namesakes } from './identity';
import type { Body, PriorInstance } from './prior';

/** Azure never returns custom data, so the state lacks it. */
export function isLostOnImport(type: string, path: string): boolean {
  return path === 'custom_data' && (CURRENT_VMS.includes(type) || UNIFORM_SETS.includes(type));
}

/** A machine that moves to another resource type keeps its name, and so its id. */
function idOf(instance: ResourceInstance, given: Value, namesakes: Namesakes): Value | undefined {
  const types = [VMS, SCALE_SETS].find((family) => family.includes(instance.type)) ?? [instance.type];
  const former = instance.argument('name') && namesakes.find(instance, types, ['name', 'resource_group_name']);
  return former?.attribute('id') ?? (given.kind === 'string' ? given : undefined);
}

/** Undefined if no `import` block targets the instance. */
export function importedPrior(
  instance: ResourceInstance,
  read: AttributeReader,
  namesakes: Namesakes,
): PriorInstance | undefined {
  const given = importOf(instance)?.id;
  if (!given) return undefined;
  const { type } = instance;
  const body: Body = {
    names: () => [],
    value: (name) => (isLostOnImport(type, name) ? NULL : instance.value(name)),
    blocks: (name) => instance.blocks(name),
  };
  const attribute = (name: string): Value =>
    (name === 'id' && idOf(instance, given, namesakes)) || read(instance, name);
  return { type, address: addressOf(instance), body, written: undefined, isTainted: false, attribute };
}
