const ROUNDS = 10;
const PAUSE_MS = 20;
/** Requests wait for a round, so where rounds are slow there are few. */
const BUDGET_MS = 500;

/**
 * A first edit pays for reading the baseline and for compiling our own code, and the next few for optimising it. While
 * the user is still reading, a made-up edit is analysed instead, a round at a time so that requests get their turn.
 */
export class Rehearsal {
  private roundsLeft = ROUNDS;
  private spentMs = 0;
  private timer: NodeJS.Timeout | undefined;

  /** Call whenever the server falls idle. */
  resume(round: () => void): void {
    clearTimeout(this.timer);
    if (this.roundsLeft === 0 || this.spentMs > BUDGET_MS) return;
    this.timer = setTimeout(() => {
      this.roundsLeft--;
      const start = performance.now();
      round();
      this.spentMs += performance.now() - start;
      this.resume(round);
    }, PAUSE_MS).unref();
  }

  /** Real edits do the same job. */
  end(): void {
    clearTimeout(this.timer);
    this.roundsLeft = 0;
  }
}
