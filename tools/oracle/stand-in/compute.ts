// What the stand-in assumes about VMs, scale sets and disks.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Behaviour, Resource } from './resource';
import type { ResourceStore } from './resource-store';

interface DiskEntry {
  name?: string;
  caching?: string;
  createOption?: string;
  diskSizeGB?: number;
  osType?: string;
  managedDisk?: { id?: string; storageAccountType?: string; diskEncryptionSet?: { id: string } };
  vhd?: object;
}

interface Profile {
  osProfile?: { windowsConfiguration?: object };
  storageProfile: { osDisk: DiskEntry; dataDisks?: DiskEntry[] };
}

interface Capable {
  additionalCapabilities?: object;
}

interface Machine extends Resource<Profile & Capable & { vmId?: string; hardwareProfile: { vmSize: string } }> {
  powerState?: string;
}

interface ScaleSetProperties extends Capable {
  uniqueId?: string;
  platformFaultDomainCount?: number;
  upgradePolicy?: { mode: string };
  virtualMachineProfile?: Partial<Profile> & { extensionProfile?: { extensions?: object[] } };
}

interface ScaleSet extends Resource<ScaleSetProperties> {
  /** The model that each instance runs. */
  instances: unknown[];
}

const CORE_COUNTS = ['1', '2', '4', '8', '16', '32', '48', '64'];

const POWER_STATES = new Map([
  ['start', 'running'],
  ['poweroff', 'stopped'],
  ['deallocate', 'deallocated'],
]);

const isWindows = (profile: Partial<Profile>): boolean => Boolean(profile.osProfile?.windowsConfiguration);

const imageDiskSize = (profile: Partial<Profile>): number => (isWindows(profile) ? 127 : 30);

const diskCollection = (vm: Machine): string => vm.id.replace(/virtualMachines\/[^/]+$/i, 'disks');

const isAttachedTo = (disk: Resource, vm: Machine): boolean => disk.managedBy?.toLowerCase() === vm.id.toLowerCase();

function disksOf({ properties: { storageProfile } }: Machine): DiskEntry[] {
  return [storageProfile.osDisk, ...(storageProfile.dataDisks ?? [])];
}

/** The provider sends an empty object here and only settles if it does not come back. */
function dropEmptyCapabilities(properties: Capable): void {
  if (Object.keys(properties.additionalCapabilities ?? {}).length === 0) delete properties.additionalCapabilities;
}

function detachDisks(store: ResourceStore, vm: Machine): void {
  for (const disk of store.list(diskCollection(vm))) if (isAttachedTo(disk, vm)) delete disk.managedBy;
}

function attachDisk(store: ResourceStore, vm: Machine, entry: DiskEntry): void {
  entry.caching ??= 'None';
  entry.managedDisk ??= {};
  const id = (entry.managedDisk.id ??= `${diskCollection(vm)}/${entry.name}`);
  const disk =
    store.get(id) ??
    store.set(id, {
      location: vm.location,
      sku: { name: entry.managedDisk.storageAccountType ?? 'Standard_LRS' },
      properties: {
        osType: entry.osType,
        diskSizeGB: entry.diskSizeGB || imageDiskSize(vm.properties),
        creationData: { createOption: entry.createOption },
        networkAccessPolicy: 'AllowAll',
        publicNetworkAccess: 'Enabled',
        encryption: { diskEncryptionSetId: entry.managedDisk.diskEncryptionSet?.id },
      },
    });
  disk.managedBy = vm.id;
  entry.diskSizeGB ||= Number(disk.properties.diskSizeGB);
  entry.managedDisk.storageAccountType ??= disk.sku?.name;
}

export const virtualMachines: Behaviour<Machine> = {
  conflict(store, vm) {
    const leftover = disksOf(vm).find(({ name, createOption }) => {
      const disk = createOption !== 'Attach' && store.get(`${diskCollection(vm)}/${name}`);
      return disk && !isAttachedTo(disk, vm);
    });
    return leftover && `Disk ${leftover.name} already exists and can only be attached.`;
  },
  written(store, vm, previous) {
    const { properties } = vm;
    const { osDisk } = properties.storageProfile;
    dropEmptyCapabilities(properties);
    vm.powerState = previous?.powerState ?? 'running';
    properties.vmId = previous?.properties.vmId ?? randomUUID();
    osDisk.name ??= `${vm.name}_OsDisk_${properties.vmId.slice(0, 8)}`;
    osDisk.osType ??= isWindows(properties) ? 'Windows' : 'Linux';
    detachDisks(store, vm);
    for (const entry of disksOf(vm)) if (!entry.vhd) attachDisk(store, vm, entry);
  },
  deleted: detachDisks,
  operate(_store, vm, operation) {
    if (operation === 'instanceview') return { statuses: [{ code: `PowerState/${vm.powerState}` }] };
    // The host is taken to offer every size of the current series, and no other.
    if (operation === 'vmsizes') {
      return {
        value: CORE_COUNTS.map((cores) => ({ name: vm.properties.hardwareProfile.vmSize.replace(/\d+/, cores) })),
      };
    }
    vm.powerState = POWER_STATES.get(operation) ?? vm.powerState;
    return undefined;
  },
};

const modelOf = (set: ScaleSet): unknown => structuredClone([set.sku?.name, set.properties.virtualMachineProfile]);

export const scaleSets: Behaviour<ScaleSet> = {
  written(_store, set, previous) {
    const { properties } = set;
    const profile = properties.virtualMachineProfile;
    dropEmptyCapabilities(properties);
    properties.uniqueId = previous?.properties.uniqueId ?? randomUUID();
    properties.platformFaultDomainCount ??= 1;
    if (set.sku) set.sku.tier ??= 'Standard';
    if (profile?.storageProfile?.osDisk) profile.storageProfile.osDisk.diskSizeGB ??= imageDiskSize(profile);
    if (profile?.extensionProfile) profile.extensionProfile.extensions ??= [];
    // Only Manual mode leaves instances behind the model.
    const kept = properties.upgradePolicy?.mode === 'Manual' ? previous?.instances : undefined;
    set.instances = Array.from({ length: set.sku?.capacity ?? 0 }, (_, index) => kept?.[index] ?? modelOf(set));
  },
  operate(_store, set, operation, body) {
    if (operation === 'manualupgrade') {
      for (const id of (body as { instanceIds: string[] }).instanceIds) set.instances[Number(id)] = modelOf(set);
    }
    if (operation !== 'virtualmachines') return undefined;
    const value = set.instances.map((model, index) => ({
      id: `${set.id}/virtualMachines/${index}`,
      instanceId: String(index),
      location: set.location,
      properties: { latestModelApplied: isDeepStrictEqual(model, modelOf(set)) },
    }));
    return { value };
  },
};

export const disks: Behaviour = {
  written(_store, disk, previous) {
    if (previous?.managedBy) disk.managedBy = previous.managedBy;
  },
};

export const diskEncryptionSets: Behaviour = { presumed: { encryptionType: 'EncryptionAtRestWithCustomerKey' } };

/** Every size in use is taken to support premium storage, and with it live disk expansion. */
export function machineSizes(store: ResourceStore): object {
  const profiles = store.under('/subscriptions').map(({ properties }) => properties.hardwareProfile);
  const names = new Set(profiles.flatMap((profile) => (profile as { vmSize: string } | undefined)?.vmSize ?? []));
  const capabilities = [{ name: 'PremiumIO', value: 'True' }];
  return { value: Array.from(names, (name) => ({ name, resourceType: 'virtualMachines', capabilities })) };
}
