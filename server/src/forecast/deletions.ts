// The prior instances that nothing continues: deleted, forgotten, or merely out of sight.
import { appendTopLevel } from '../hcl/edit';
import type { Item } from '../hcl/syntax';
import type { Resource } from '../terraform/declarations';
import type { Gap, ModuleInstance } from '../terraform/model';
import { absenceOf, type Absence } from './absence';
import { printAddress, type Address } from './address';
import { explanationOf } from './causes';
import type { Change } from './change';
import { changeOf, causeOf, refusalToDestroy } from './changes';
import { doubtOfInstances } from './decision';
import { editAt, repetitionEdit } from './locate';
import { ownSpan, predecessorOf, spanAfter, startOf } from './places';
import type { Planner } from './planner';
import type { PriorInstance } from './prior';
import { blocksAlong } from './repetitions';
import type { Texts } from './texts';
import type { Edit } from './trace';

export interface Departure {
  readonly prior: PriorInstance;
  /** After any move. */
  readonly address: Address;
  readonly absence: Absence;
  readonly change: Change;
}

/** Where a deleted block stood, or else the start of its module. */
export function vacancyIn({ module }: ModuleInstance, deleted: Item | undefined): Edit {
  const today = module.files.find(({ path }) => path === deleted?.file.path);
  if (!today || !deleted) return editAt(startOf(module));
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

export function departureOf(prior: PriorInstance, planner: Planner, texts: Texts): Departure | Gap | undefined {
  const address = planner.lineage.addressOf(prior);
  const absence = absenceOf(planner.configuration, address);
  if (!absence || absence.gap) return absence?.gap;
  const { module, declaration, undecided, depth } = absence;
  if (undecided && !prior.written) return undefined;

  const before = prior.written && blocksAlong(prior.written).at(depth - address.length);
  const removal = declaration ? undefined : planner.lineage.removalOf(address);
  let edit: Edit;
  if (declaration) edit = repetitionEdit(before, { module, declaration }, texts);
  else edit = removal ? editAt(removal.declaration.headerSpan) : vacancyIn(module, before?.declaration.items[0]);

  const doubt = doubtOfInstances(undecided ?? prior.written?.standsFor);
  const explanation = {
    ...explanationOf(edit),
    span: ownSpan(module, edit.span),
    fails: refusalToDestroy(guardOf(prior, address, absence)),
  };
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
