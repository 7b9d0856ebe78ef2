import type { TextEdit } from '../base/span';

/** An action that belongs to a place, not to a finding. */
export interface Refactoring {
  readonly title: string;
  /** Why it can't be done safely here. */
  readonly disabled?: string;
  /** Touches enough that the user should see the edits first. */
  readonly preview?: boolean;
  /** It has no edits of its own: the editor is to ask for a new name for what stands at this offset. */
  readonly renamesAt?: number;
  edits(): readonly TextEdit[];
}

/** A refactoring can't be done safely. The message tells the user why. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** `plan` makes every check, or refuses, and leaves what else takes time to the function that it returns. */
export function offer(title: string, plan: () => Refactoring['edits']): Refactoring {
  try {
    return { title, preview: true, edits: plan() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { title, disabled: error.message, edits: () => [] };
  }
}
