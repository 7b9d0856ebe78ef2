// Some updates of a disk stop the VM that holds it, which may have no change of its own.
import { attachmentOf } from '../azurerm/effects/attachments';
import { MANAGED_DISK } from '../azurerm/machines';
import type { Configuration, ResourceInstance } from '../terraform/model';
import type { Cause, Change } from './change';
import { changeOf } from './changes';

const isStopping = ({ stopsAttachedVm }: Cause): boolean => stopsAttachedVm === true;

function withoutStop(cause: Cause): Cause {
  return isStopping(cause)
    ? { ...cause, effect: 'none', disruption: 'none', note: cause.doubt, advice: undefined }
    : cause;
}

function fallingOn(vm: ResourceInstance, cause: Cause): Cause {
  const chain = [...cause.chain, { span: vm.headerSpan, label: `${vm.address} holds the disk` }];
  return { ...cause, chain, argumentSpan: undefined, ignorable: undefined, fails: undefined };
}

/** Passes each stop on to its VM, or drops it where no VM holds the disk or the VM does not live on. */
export function withStoppedVms(changes: readonly Change[], configuration: Configuration): readonly Change[] {
  const stopping = changes.filter(({ causes }) => causes.some(isStopping));
  if (stopping.length === 0) return changes;
  const disks = new Map(configuration.instances(MANAGED_DISK).map((disk) => [disk.address, disk]));
  const byAddress = new Map(changes.map((change) => [change.address, change]));
  for (const change of stopping) {
    const disk = disks.get(change.address);
    const attachment = disk && attachmentOf(disk);
    const vm = attachment?.vm;
    const own = vm && byAddress.get(vm.address);
    const isAnew = own?.certainty === 'certain' && (own.action === 'replace' || own.action === 'create');
    if (!attachment || isAnew) {
      byAddress.set(change.address, changeOf(change, change.action, change.causes.map(withoutStop)));
    } else if (vm) {
      const subject = { root: change.root, address: vm.address, type: vm.type, instance: vm };
      const stops = change.causes.filter(isStopping).map((cause) => fallingOn(vm, cause));
      byAddress.set(vm.address, changeOf(subject, own?.action ?? 'no-op', [...(own?.causes ?? []), ...stops]));
    }
  }
  return [...byAddress.values()];
}
