// The prior instances that nothing continues: deleted, forgotten, or merely out of sight.
import type { Files } from '../base/files';
import { appendTopLevel } from '../hcl/edit';
import type { Item } from '../hcl/syntax';
import type { Declaration, Resource } from '../terraform/declarations';
import type { Gap, ModuleInstance } from '../terraform/model';
import { absenceOf, declarationAt, type Absence } from './absence';
import { printAddress, type Address } from './address';
import { explanationOf } from './causes';
import type { Change } from './change';
import { changeOf, causeOf, refusalToDestroy } from './changes';
import { unknownIn } from './contrast';
import { editAt, repetitionEdit, type Repeated } from './locate';
import { predecessorOf, spanAfter } from './places';
import type { Planner } from './planner';
import type { PriorInstance } from './prior';
import type { Edit } from './trace';

export interface Departure {
  readonly prior: PriorInstance;
  /** After any move. */
  readonly address: Address;
  readonly absence: Absence;
  readonly change: Change;
}

/** The baseline's block that made the step of the address at this depth. */
function earlierBlock({ written, address }: PriorInstance, stepsFromEnd: number): Repeated | undefined {
  let block: { module: ModuleInstance | undefined; declaration: Declaration | undefined } = {
    module: written?.module,
    declaration: written?.resource,
  };
  for (let step = 0; step < Math.min(stepsFromEnd, address.length - 1); step++) {
    block = { module: block.module?.parent, declaration: block.module?.call };
  }
  const { module, declaration } = block;
  return module && declaration && { module, declaration };
}

/** Where a deleted block stood, or else the start of its module. */
export function vacancyIn({ module: { files, directory } }: ModuleInstance, deleted: Item | undefined): Edit {
  const today = files.find(({ path }) => path === deleted?.file.path);
  if (!today || !deleted) return editAt({ file: files[0]?.path ?? deleted?.file.path ?? directory, start: 0, end: 0 });
  const predecessor = predecessorOf(deleted, today);
  return editAt(
    spanAfter(predecessor, today),
    today.isJson ? undefined : () => appendTopLevel(today, [deleted.text], predecessor),
  );
}

/** `prevent_destroy` protects only while its block is there. */
function guardOf(
  prior: PriorInstance,
  address: Address,
  { declaration, depth, module }: Absence,
): Resource | undefined {
  if (!declaration) return undefined;
  return depth === address.length - 1
    ? module.module.resources.get(address[depth]?.name ?? '')
    : prior.written?.resource;
}

export function departureOf(prior: PriorInstance, planner: Planner, files: Files): Departure | Gap | undefined {
  const address = planner.lineage.addressOf(prior);
  const absence = absenceOf(planner.configuration, address);
  if (!absence || absence.gap) return absence?.gap;
  const { module, declaration, undecided, depth } = absence;
  if (undecided && !prior.written) return undefined;

  const before = earlierBlock(prior, address.length - 1 - depth);
  const removal = declaration ? undefined : planner.lineage.removalOf(address);
  let edit: Edit;
  if (declaration) edit = repetitionEdit(before, { module, declaration }, files);
  else edit = removal ? editAt(removal.declaration.headerSpan) : vacancyIn(module, before?.declaration.items[0]);

  const open = undecided ?? prior.written?.standsFor;
  const doubt = open && `Its instances rest on ${unknownIn(open)}, which is not known.`;
  const explanation = { ...explanationOf(edit), fails: refusalToDestroy(guardOf(prior, address, absence)) };
  const subject = {
    root: planner.configuration.root.module.directory,
    address: printAddress(address),
    type: prior.type,
    instance: undefined,
  };
  const change = removal?.forgets
    ? changeOf(subject, 'forget', [causeOf(explanation, 'none', doubt)])
    : changeOf(subject, 'delete', [causeOf(explanation, 'delete', doubt)]);
  return { prior, address, absence, change };
}

/** What the baseline declared but could not be read, and what it called but is not installed, is gone unseen. */
export function unseenDepartures(
  earlier: ModuleInstance,
  today: ModuleInstance | undefined,
  place: ModuleInstance,
): Gap[] {
  const unreadCalls = [...earlier.module.calls.values()].filter((call) => !earlier.childrenOf(call));
  return unreadCalls.flatMap((call) => {
    if (today && declarationAt(today.module, { name: `module.${call.name}`, key: undefined })) return [];
    const reason = `The module ${call.name} is no longer called. It could not be read, so what that destroys is not listed.`;
    return [{ span: vacancyIn(today ?? place, call.items[0]).span, reason, kind: 'unread' as const }];
  });
}
