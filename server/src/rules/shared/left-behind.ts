// The legacy VM's two flags that delete its disks with it.
import { asBool, asString } from '../../azurerm/settings';
import type { ResourceInstance, Settings } from '../../terraform/model';
import type { Fix } from '../finding';
import type { Observation, RuleContext } from '../rule';
import { fix, setArgumentEdits } from './fixes';

export interface DiskFlag {
  readonly name: string;
  readonly block: string;
  /** The values of `create_option`, in lower case, with which the VM makes the disk itself. */
  readonly creating: readonly string[];
  /** Such as "its OS disk". */
  readonly disks: string;
  readonly advice: string;
  readonly fix: Pick<Fix, 'title' | 'safety'>;
}

/** Why replacing the VM will leave disks in the way of the new one; undefined if it won't. */
export function disksLeftBehind(vm: ResourceInstance, flag: DiskFlag, context: RuleContext): Observation | undefined {
  const disk = vm.blocks(flag.block).find((block) => isCreated(block, flag));
  const deletes = disk && asBool(vm.value(flag.name), false);
  if (!disk || deletes === undefined) return undefined;
  const argument = vm.argument(flag.name);
  const span = argument?.span ?? disk.headerSpan;
  if (deletes) {
    if (!isReplacedBeforeApplied(vm, flag, context)) return undefined;
    const message = `${flag.name} is not applied yet, so this replacement of the VM leaves ${flag.disks} behind and then fails on the taken name. Apply the flag on its own first.`;
    return { subject: vm, span, message };
  }
  const written = argument?.attribute?.value;
  return {
    subject: vm,
    span,
    severity: written?.kind === 'literal' && written.value !== null ? 'hint' : undefined,
    message: `Replacing this VM leaves ${flag.disks} behind, and the new VM then fails on the taken name. ${flag.advice}: set in the apply that replaces the VM, it does nothing.`,
    fixes: () => [fix(flag.fix.title, flag.fix.safety, setArgumentEdits(vm, flag.name, 'true'))],
  };
}

function isCreated(disk: Settings, { creating }: DiskFlag): boolean {
  const option = asString(disk.value('create_option'))?.toLowerCase() ?? '';
  return disk.repeatedFor?.kind !== 'symbol' && creating.includes(option);
}

/** The provider reads the flag from the state, so what counts is its value before the edit. */
function isReplacedBeforeApplied(vm: ResourceInstance, flag: DiskFlag, { comparison }: RuleContext): boolean {
  const prior = comparison?.priorValue(vm, flag.name);
  if (!comparison || !prior || asBool(prior, false) !== false) return false;
  return comparison.changes.some(({ address, action }) => address === vm.address && action === 'replace');
}
