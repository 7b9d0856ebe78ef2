import { LimitError, LIMITS } from '../base/limits';

/** Counts the work done for one configuration, and stops it at the limits. */
export class Budget {
  #total = 0;
  #steps = 0;
  #depth = 0;

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > LIMITS.evaluationSteps) {
      throw new LimitError(`This takes more than the limit of ${LIMITS.evaluationSteps} evaluation steps.`);
    }
    this.#total += steps;
    if (this.#total > LIMITS.configurationSteps) {
      throw new LimitError(
        `The configuration takes more than the limit of ${LIMITS.configurationSteps} evaluation steps.`,
      );
    }
  }

  descend(): void {
    this.spend(1);
    if (++this.#depth > LIMITS.evaluationDepth) {
      throw new LimitError(`References and expressions nest deeper than the limit of ${LIMITS.evaluationDepth}.`);
    }
  }

  ascend(): void {
    this.#depth--;
  }

  /** Gives one argument, local or output its own allowance of steps. */
  allot<Result>(work: () => Result): Result {
    const [steps, depth] = [this.#steps, this.#depth];
    this.#steps = 0;
    try {
      return work();
    } finally {
      this.#steps = steps;
      this.#depth = depth;
    }
  }
}
