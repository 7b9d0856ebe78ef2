// Runs in which the state holds something that no configuration shows.
import type { Edit, Files } from './case';
import { ZERO_ID, type Resource } from './stand-in/resource';
import type { Workspace } from './workspace';

export interface Drift extends Edit {
  /** What happens outside the configuration, once `before` is applied. */
  drift(workspace: Workspace): Promise<void>;
}

const SET_ID = `/subscriptions/${ZERO_ID}/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachineScaleSets/vmss-app`;

const SET_ADDRESS = 'azurerm_linux_virtual_machine_scale_set.app';

function liveSet(workspace: Workspace): Resource {
  const set = workspace.azure.store.get(SET_ID);
  if (!set) throw new Error(`${SET_ID} was not created`);
  return set;
}

async function scaleToSeven(workspace: Workspace): Promise<void> {
  const { sku } = liveSet(workspace);
  workspace.azure.store.handle('PATCH', SET_ID, { sku: { ...sku, capacity: 7 } });
  await workspace.stdoutOf(['apply', '-refresh-only', '-auto-approve']);
}

async function importWithoutUpgradePolicy(workspace: Workspace): Promise<void> {
  await workspace.stdoutOf(['state', 'rm', SET_ADDRESS]);
  delete liveSet(workspace).properties.upgradePolicy;
  await workspace.stdoutOf(['import', SET_ADDRESS, SET_ID]);
}

/** @param base Gives a base module of test/cases by name. */
export function drifts(base: (name: string) => Files): Drift[] {
  const unedited = (name: string): Pick<Edit, 'before' | 'after'> => ({ before: base(name), after: base(name) });
  return [
    { id: 'drift/capacity/linux-vmss', ...unedited('linux-vmss'), drift: scaleToSeven },
    { id: 'drift/capacity/legacy-vmss', ...unedited('legacy-vmss'), drift: scaleToSeven },
    { id: 'drift/capacity/orchestrated-vmss', ...unedited('orchestrated-vmss'), drift: scaleToSeven },
    { id: 'drift/import/no-upgrade-mode', ...unedited('linux-vmss'), drift: importWithoutUpgradePolicy },
  ];
}
