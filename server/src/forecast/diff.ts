// Compares one resource's old and new arguments the way that Terraform and the provider's SDK do.
import { isImportedPassword } from '../azurerm/equivalence';
import { editReplaces, type Answer } from '../azurerm/replacement-edits';
import { valueAt } from '../azurerm/settings';
import type { AttributeShape, BlockShape, Field, Fields, ResourceShape } from '../azurerm/shape';
import { fieldAt, isMeasured, shapeOf } from '../azurerm/shapes';
import type { Resource } from '../terraform/declarations';
import { isIgnored } from '../terraform/lifecycle';
import type { Value } from '../terraform/value';
import { isMapping, isSequence, NULL, tuple } from '../terraform/values';
import { CERTAIN, unknownIn, type Compare, type Contrast } from './contrast';
import { replacesSurely, stepsTo, strongest, type Difference, type Differences, type Pair } from './difference';
import { FieldReader, isZero } from './held';
import { guessField } from './other-providers';
import { matchElements } from './pairing';
import { isWritten, type Body } from './prior';

export interface Subject {
  readonly type: string;
  readonly mode: Resource['mode'];
  readonly before: Body;
  readonly after: Body;
  /** For its `ignore_changes`. A plan has applied them already. */
  readonly resource: Resource | undefined;
  readonly versions: { readonly before: string; readonly after: string };
  readonly compare: Compare;
}

export function diff(subject: Subject): Differences {
  return new Diff(subject).run();
}

const NO_FIELDS: Fields = new Map();
const join = (parent: string, name: string): string => (parent ? `${parent}.${name}` : name);

/** The `for_each` of those `dynamic` blocks that may make any number of blocks. */
function openRepetitions(blocks: readonly Body[]): Value[] {
  return blocks.flatMap(({ repeatedFor }) => (repeatedFor?.kind === 'symbol' ? [repeatedFor] : []));
}

/** A state also records the fields of a block that nobody wrote. */
function onlyWritten(recorded: Value, written: Value): Value {
  if (isSequence(recorded) && isSequence(written)) {
    return { ...recorded, items: recorded.items.map((item, at) => onlyWritten(item, written.items[at] ?? item)) };
  }
  if (!isMapping(recorded) || !isMapping(written)) return recorded;
  return { ...recorded, entries: new Map([...recorded.entries].filter(([key]) => written.entries.has(key))) };
}

class Diff {
  readonly #shape: ResourceShape | undefined;
  readonly #reader: FieldReader;
  readonly #unnoticed: Difference[] = [];
  readonly #unread: string[] = [];

  constructor(private readonly subject: Subject) {
    const { type, mode, versions } = subject;
    this.#shape = mode === 'managed' ? shapeOf(type, versions.after) : undefined;
    this.#reader = new FieldReader(type, versions.after);
  }

  run(): Differences {
    const { before, after } = this.subject;
    const changed = this.#body({ before, after, steps: [], isInSet: false }, this.#shape?.fields ?? NO_FIELDS, '');
    return { changed, unnoticed: this.#unnoticed, unread: this.#unread };
  }

  #body(pair: Pair, fields: Fields, parent: string): Difference[] {
    const names = new Set([...pair.after.names(), ...pair.before.names()]);
    // Terraform plans nothing for `timeouts` alone.
    if (parent === '') names.delete('timeouts');
    const compared = new Set<Field>();
    return [...names].flatMap((name) => {
      const field = this.#fieldOf(pair, fields, parent, name);
      if (!field?.configurable || compared.has(field) || this.#isIgnored(stepsTo(pair, field.name))) return [];
      compared.add(field);
      return field.kind === 'attribute' ? this.#attribute(pair, field) : this.#blocks(pair, field);
    });
  }

  #fieldOf({ before, after }: Pair, fields: Fields, parent: string, name: string): Field | undefined {
    const renamed = this.#reader.otherNames(parent, name).map((other) => other.name);
    // Where a release knows both names, the one that is written today stands for the two.
    const today = after.names().includes(name)
      ? name
      : (renamed.find((other) => after.names().includes(other)) ?? name);
    const field = fields.get(today) ?? renamed.map((other) => fields.get(other)).find((other) => other !== undefined);
    if (field) return field;
    const path = join(parent, name);
    const isWrittenToday = isWritten(after) && after.names().includes(name);
    if (this.#shape && isMeasured(this.#shape))
      return void (isWrittenToday && !before.names().includes(name) && this.#unread.push(path));
    const wasWritten = isWritten(before) && this.subject.versions.before === this.subject.versions.after;
    return isWrittenToday || wasWritten || (!this.#shape && isWritten(before))
      ? guessField(this.subject.type, name, path)
      : undefined;
  }

  #isIgnored(steps: readonly (string | number)[]): boolean {
    return this.subject.resource !== undefined && isIgnored(this.subject.resource, steps);
  }

  #attribute(holders: Pair, field: AttributeShape): Difference[] {
    const reader = this.#reader;
    const after = reader.stored(holders.after, field);
    if (field.computed && (after.kind === 'null' || (after.kind === 'string' && after.value === ''))) return [];
    let before = reader.stored(holders.before, field);
    if (isImportedPassword(this.subject.type, field.path, before)) return [];
    if (
      field.type.kind === 'any' &&
      !isWritten(holders.before) &&
      isWritten(holders.after) &&
      !holders.after.argument(field.name)
    ) {
      before = onlyWritten(before, after);
    }
    const wasLeftToAzure = field.computed && before.kind === 'null' && isWritten(holders.before);
    const initial = wasLeftToAzure ? reader.initial(this.subject.before, field) : before;
    before = initial ?? before;

    const old = reader.comparable(field, before);
    const now = reader.comparable(field, this.#keepingIgnored(holders, field, before, after));
    let contrast = this.#compare(field, old, now);
    if (!contrast) return [];
    if (!initial)
      contrast = { ...contrast, doubt: `${field.path} was left to Azure, which may have chosen this very value.` };
    return [
      {
        ...contrast,
        path: field.path,
        name: field.name,
        holders,
        before,
        after,
        replaces: this.#replaces(field, before, after),
      },
    ];
  }

  #compare({ path }: Field, before: Value, after: Value): Contrast | undefined {
    const contrast = this.subject.compare(before, after);
    return contrast === 'unread' ? void this.#unread.push(path) : contrast;
  }

  /** The new value, with the old members at the keys or indexes that are ignored. */
  #keepingIgnored(holders: Pair, field: AttributeShape, before: Value, after: Value): Value {
    if (holders.isInSet || !this.subject.resource?.lifecycle.ignored.length) return after;
    const isKept = (key: string | number): boolean => this.#isIgnored([...holders.steps, field.name, key]);
    if (isSequence(before) && isSequence(after) && after.kind !== 'set') {
      return { ...after, items: after.items.map((item, at) => (isKept(at) ? (before.items[at] ?? item) : item)) };
    }
    const entriesOf = (value: Value): [string, Value][] => (isMapping(value) ? [...value.entries] : []);
    if (after.kind === 'symbol' || !(isMapping(before) || isMapping(after))) return after;
    const entries = [
      ...entriesOf(after).filter(([key]) => !isKept(key)),
      ...entriesOf(before).filter(([key]) => isKept(key)),
    ];
    return { kind: 'map', entries: new Map(entries) };
  }

  #replaces(field: Field, before: Value, after: Value): Answer {
    const shape = this.#shape;
    if (!shape || !fieldAt(shape, field.path))
      return field.replaces === 'always' ? 'yes' : field.replaces === 'never' ? 'no' : 'maybe';
    const readerOf = (body: Body) => (path: string) => {
      const other = fieldAt(shape, path);
      if (other?.kind !== 'attribute')
        return other ? this.#reader.elements(blocksAt(body, path), other) : valueAt(body, path);
      const [holder] = blocksAt(body, path.slice(0, Math.max(path.lastIndexOf('.'), 0)));
      return holder ? this.#reader.stored(holder, other) : NULL;
    };
    const { subject } = this;
    return editReplaces(shape, {
      path: field.path,
      before,
      after,
      resourceBefore: readerOf(subject.before),
      resourceAfter: readerOf(subject.after),
    });
  }

  #blocks(holders: Pair, field: BlockShape): Difference[] {
    const [old, now] = [this.#reader.blocks(holders.before, field), this.#reader.blocks(holders.after, field)];
    // Only `name = []` empties a computed block.
    if (field.computed && now.length === 0 && holders.after.value(field.name).kind === 'null') return [];
    const [openBefore, openAfter] = [tuple(openRepetitions(old)), tuple(openRepetitions(now))];
    const repetition = this.#compare(field, openBefore, openAfter);
    if (this.#unread.at(-1) === field.path) return [];

    const whole = { ...CERTAIN, path: field.path, name: field.name, holders, before: openBefore, after: openAfter };
    let found = field.nesting === 'set' ? this.#set(whole, field, old, now) : this.#list(whole, field, old, now);
    if (repetition && old.length === now.length) {
      const replaces = this.#replaces(field, tuple([]), this.#reader.elements(now, field));
      found = [...found, { ...whole, block: {}, replaces }];
    }
    if (isZero(openBefore) && isZero(openAfter)) return found;
    const doubt = `Which ${field.name} blocks there are rests on ${unknownIn(openAfter, openBefore)}, which is not known.`;
    return found.map((difference) => ({ ...difference, doubt: difference.doubt ?? doubt }));
  }

  #wholeAnswer(field: BlockShape, old: readonly Body[], now: readonly Body[]): Answer {
    return this.#replaces(field, this.#reader.elements(old, field), this.#reader.elements(now, field));
  }

  /** Blocks are compared by position, so one that comes or goes shifts the rest. That is still one edit. */
  #list(
    whole: Omit<Difference, 'replaces'>,
    field: BlockShape,
    old: readonly Body[],
    now: readonly Body[],
  ): Difference[] {
    const { holders } = whole;
    const edited = now.flatMap((after, at) => {
      const before = old[at];
      const steps = holders.isInSet ? holders.steps : [...holders.steps, field.name, at];
      return before && !this.#isIgnored(steps)
        ? this.#body({ ...holders, before, after, steps }, field.fields, field.path)
        : [];
    });
    if (old.length === now.length) return edited;

    const { added, removed } = matchElements(old, now, (body) => this.#reader.identity(body, field));
    const replaces = strongest([this.#wholeAnswer(field, old, now), ...edited.map(replacesSurely)]);
    const wasLeftToAzure = field.computed && field.maxItems === 1 && isWritten(holders.before) && replaces !== 'no';
    const doubt = wasLeftToAzure
      ? `${field.path} was left to Azure, which may have chosen these very values.`
      : undefined;
    return [{ ...whole, doubt, block: { added: added[0], removed: removed[0] }, replaces }];
  }

  #set(
    whole: Omit<Difference, 'replaces'>,
    field: BlockShape,
    old: readonly Body[],
    now: readonly Body[],
  ): Difference[] {
    const { pairs, added, removed } = matchElements(old, now, (body) => this.#reader.identity(body, field));
    const steps = stepsTo(whole.holders, field.name);
    const found: Difference[] = [
      ...pairs.flatMap(([before, after]) =>
        this.#body({ before, after, steps, isInSet: true }, field.fields, field.path),
      ),
      ...added.map((body) => ({ ...whole, block: { added: body }, replaces: 'no' as const })),
      ...removed.map((body) => ({ ...whole, block: { removed: body }, replaces: 'no' as const })),
    ];
    if (!found.some(({ path }) => this.#isHashed(field, path))) {
      this.#unnoticed.push(...found);
      return [];
    }
    // An edited element of a set is a new element, so any field of it that replaces does so.
    const answer = this.#wholeAnswer(field, old, now);
    return found.map((difference) => ({ ...difference, replaces: strongest([answer, difference.replaces]) }));
  }

  #isHashed(block: BlockShape, path: string): boolean {
    const counts = (field: Field): boolean =>
      field.kind === 'attribute' ? !field.unhashed : [...field.fields.values()].some(counts);
    const field = this.#shape && fieldAt(this.#shape, path);
    return !field || field === block || counts(field);
  }
}

/** The blocks at a dotted path, through the first at each step before the last. */
function blocksAt(body: Body, path: string): readonly Body[] {
  if (path === '') return [body];
  return path.split('.').reduce<readonly Body[]>(([holder], name) => holder?.blocks(name) ?? [], [body]);
}
