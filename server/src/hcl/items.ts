// From an offset in a file to its top-level item.
import type { HclFile, Item } from './syntax';

/** The last item that starts at or before the offset. */
export function itemBefore({ items }: HclFile, offset: number): Item | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.offset ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

/** The item that holds the offset, or ends there. */
export function itemAt(file: HclFile, offset: number): Item | undefined {
  const item = itemBefore(file, offset);
  return item && offset <= item.offset + item.text.length ? item : undefined;
}
