import type { Value } from './value';

/** The value and every value that went into it, each once, nearest first. */
export function* ancestry(value: Value, options: { readonly containers: boolean }): Generator<Value> {
  const seen = new Set([value]);
  for (const current of seen) {
    yield current;
    const { inputs = [], container, picked } = current.origin ?? {};
    for (const input of [...inputs, picked, options.containers ? container : undefined]) if (input) seen.add(input);
  }
}
