// Whether one particular edit replaces its resource.
import type { Value } from '../terraform/value';
import { isMapping, isSequence, keyOf, NULL } from '../terraform/values';
import type { Answer, Edit } from './condition';
import { replacementOf } from './replacement';
import type { AttributeShape, BlockShape, Field, ResourceShape } from './shape';
import { fieldAt } from './shapes';

export type { Answer, Edit } from './condition';

type Direction = 'added' | 'removed';

/**
 * Ask once the values are known to differ after defaults and normalisation. For a block the answer covers the elements
 * that come or go, which in a set is every edited one. Ask separately for each field of a list's other elements.
 */
export function editReplaces(shape: ResourceShape, edit: Edit): Answer {
  const field = fieldAt(shape, edit.path);
  if (!field) return 'maybe';
  if (field.kind === 'attribute') return ownAnswer(shape, field, edit);
  const { before, after } = edit;
  if (before.kind === 'symbol' || after.kind === 'symbol') return field.replaces === 'never' ? 'no' : 'maybe';
  const [old, now] = [elementsOf(before), elementsOf(after)];
  const [removed, added] =
    field.nesting === 'set'
      ? [without(field, old, now), without(field, now, old)]
      : [old.slice(now.length), now.slice(old.length)];
  const isAsked = old.length !== now.length || replacementOf(shape.type, field.path, shape.version).holds;
  return strongest([
    isAsked ? ownAnswer(shape, field, edit) : 'no',
    ...removed.map((element) => elementAnswer(shape, field, element, 'removed', edit)),
    ...added.map((element) => elementAnswer(shape, field, element, 'added', edit)),
  ]);
}

function ownAnswer(shape: ResourceShape, field: Field, edit: Edit): Answer {
  const { replaces, holds, through } = replacementOf(shape.type, field.path, shape.version);
  if (replaces === 'always') return 'yes';
  if (replaces === 'never' || through) return 'no';
  const held = holds?.(edit);
  return held === undefined ? 'maybe' : held ? 'yes' : 'no';
}

/** An element that comes or goes changes each field that has a value in it. */
function elementAnswer(
  shape: ResourceShape,
  block: BlockShape,
  element: Value,
  direction: Direction,
  whole: Edit,
): Answer {
  if (!isMapping(element)) return block.replaces === 'never' ? 'no' : 'maybe';
  const answers = [...block.fields.values()].map((field): Answer => {
    if (!field.configurable || field.replaces === 'never') return 'no';
    const value = element.entries.get(field.name) ?? NULL;
    const [before, after] = direction === 'added' ? [NULL, value] : [value, NULL];
    const edit = { ...whole, path: field.path, before, after };
    if (field.kind === 'block') return editReplaces(shape, edit);
    const differs = differsFromNothing(field, value, direction);
    return differs === 'no' ? 'no' : weakest([differs, ownAnswer(shape, field, edit)]);
  });
  return strongest(answers);
}

function differsFromNothing(field: AttributeShape, value: Value, direction: Direction): Answer {
  // The provider plans a computed field as unknown in a new element, and plans nothing for it in one that goes.
  if (field.computed && (direction === 'removed' || value.kind === 'null')) return direction === 'added' ? 'yes' : 'no';
  if (value.kind === 'symbol') return field.required || value.notNull ? 'yes' : 'maybe';
  if (value.kind === 'string') return value.value === '' ? 'no' : 'yes';
  if (isSequence(value)) return value.items.length > 0 ? 'yes' : 'no';
  if (isMapping(value)) return value.entries.size > 0 ? 'yes' : 'no';
  if (value.kind !== 'null' || (field.fallback ?? '') !== '') return 'yes';
  // State usually holds false or 0 for what was left out, and losing that counts as a change.
  return direction === 'removed' && (field.type.kind === 'bool' || field.type.kind === 'number') ? 'maybe' : 'no';
}

function elementsOf(value: Value): readonly Value[] {
  if (isSequence(value)) return value.items;
  return value.kind === 'null' ? [] : [value];
}

/** The elements of a set whose hash none of the others has. */
function without(block: BlockShape, elements: readonly Value[], others: readonly Value[]): Value[] {
  const hashes = new Set(others.map((element) => hashOf(block, element)));
  return elements.filter((element) => !hashes.has(hashOf(block, element)));
}

function hashOf(block: BlockShape, element: Value): string {
  if (!isMapping(element)) return keyOf(element);
  const parts = [...block.fields.values()].map((field) => {
    const value = element.entries.get(field.name) ?? NULL;
    if (field.kind === 'attribute') return field.unhashed || !field.configurable ? '' : keyOf(value);
    const inner = elementsOf(value).map((item) => hashOf(field, item));
    return `[${(field.nesting === 'set' ? inner.sort() : inner).filter((hash) => /[^,]/.test(hash)).join()}]`;
  });
  return parts.join();
}

const strongest = (answers: readonly Answer[]): Answer =>
  answers.includes('yes') ? 'yes' : answers.includes('maybe') ? 'maybe' : 'no';
const weakest = (answers: readonly Answer[]): Answer =>
  answers.includes('no') ? 'no' : answers.includes('maybe') ? 'maybe' : 'yes';
