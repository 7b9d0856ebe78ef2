interface Store<Key, Item> {
  get(key: Key): Item | undefined;
  set(key: Key, item: NoInfer<Item>): unknown;
}

/** The stored item, made and stored first if there is none. */
export function remember<Key, Item>(store: Store<Key, Item>, key: Key, make: () => NoInfer<Item>): Item {
  let item = store.get(key);
  if (item === undefined) store.set(key, (item = make()));
  return item;
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item of each key, in order. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return Array.from(groupBy(items, keyOf).values(), ([first]) => first);
}

export function sameEach<Part>(a: readonly Part[], b: readonly Part[], same: (a: Part, b: Part) => boolean): boolean {
  return a.length === b.length && a.every((part, at) => same(part, b[at] as Part));
}

/** For the paths that run on every keystroke: V8's own `flatMap` is several times slower than this loop. */
export function flatMap<Item, Part>(items: Iterable<Item>, partsOf: (item: Item) => Iterable<Part>): Part[] {
  const parts: Part[] = [];
  for (const item of items) for (const part of partsOf(item)) parts.push(part);
  return parts;
}
