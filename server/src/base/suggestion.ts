import { closest, distance } from 'fastest-levenshtein';

/** The known name that a misspelt one most likely stands for. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const nearest: string | undefined = closest(name, known);
  return nearest && distance(name, nearest) <= Math.max(2, name.length / 4) ? nearest : undefined;
}

/** A sentence to append to a message, with its leading space; empty if no name is near. */
export function suggestion(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  return nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
}
