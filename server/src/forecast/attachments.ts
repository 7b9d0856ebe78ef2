// Which VM holds a managed disk: as the files say, or as Terraform recorded it.
import { attachmentOf } from '../azurerm/effects/attachments';
import { CURRENT_VMS, DISK_ATTACHMENT, LEGACY_VM, MANAGED_DISK, VMS } from '../azurerm/machines';
import { asString } from '../azurerm/readable';
import type { Configuration } from '../terraform/model';
import type { Value } from '../terraform/value';
import type { Body } from './prior';

interface Named {
  readonly address: string;
  readonly type: string;
}

/** For each attached disk's address, its VM; undefined for a VM that is managed elsewhere. Computed on demand. */
export type Holders = () => ReadonlyMap<string, Named | undefined>;

export function writtenHolders(configuration: Configuration): Holders {
  return () =>
    new Map(
      configuration.instances(MANAGED_DISK).flatMap((disk) => {
        const attachment = attachmentOf(disk);
        return attachment ? [[disk.address, attachment.vm]] : [];
      }),
    );
}

export function recordedHolders(instances: readonly (Named & { readonly body: Body })[]): Holders {
  return () => {
    const idOf = (value: Value): string => asString(value)?.toLowerCase() ?? '';
    const owners = instances.filter(({ type }) => type === MANAGED_DISK || VMS.includes(type));
    const byId = new Map(owners.map((owner) => [idOf(owner.body.value('id')), owner]));
    const holders = new Map<string, Named | undefined>();
    const attach = (diskId: Value, vm: Named | undefined): void => {
      const disk = diskId.kind === 'string' ? byId.get(idOf(diskId)) : undefined;
      if (disk) holders.set(disk.address, vm);
    };
    for (const instance of instances) {
      const { type, body } = instance;
      if (type === DISK_ATTACHMENT)
        attach(body.value('managed_disk_id'), byId.get(idOf(body.value('virtual_machine_id'))));
      if (CURRENT_VMS.includes(type)) attach(body.value('os_managed_disk_id'), instance);
      if (type !== LEGACY_VM) continue;
      for (const disk of [...body.blocks('storage_os_disk'), ...body.blocks('storage_data_disk')])
        attach(disk.value('managed_disk_id'), instance);
    }
    return holders;
  };
}
