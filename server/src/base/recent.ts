import { LRUCache } from 'lru-cache';

/** A memo of the last `max` results, by a key that says all that they depend on. */
export function recent<Result extends object>(max: number): (key: string, make: () => Result) => Result {
  let results: LRUCache<string, Result> | undefined;
  return (key, make) => {
    let result = (results ??= new LRUCache({ max })).get(key);
    if (!result) results.set(key, (result = make()));
    return result;
  };
}
