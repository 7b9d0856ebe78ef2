// Hand-written replacement rules, for what neither a flag nor a measurement shows.
import type { ReplacementRule } from './condition';

export function rulesFor(_type: string, _path: string): readonly ReplacementRule[] {
  return [];
}
