const ROUNDS = 10;
const PAUSE_MS = 20;

/**
 * A first edit pays for reading the baseline and for compiling our own code, and the next few for optimising it. While
 * the user is still reading, a made-up edit is analysed instead, a round at a time so that requests get their turn.
 */
export class Rehearsal {
  private roundsLeft = ROUNDS;
  private timer: NodeJS.Timeout | undefined;

  /** Call whenever the server falls idle. */
  resume(round: () => void): void {
    clearTimeout(this.timer);
    if (this.roundsLeft === 0) return;
    this.timer = setTimeout(() => {
      this.roundsLeft--;
      round();
      this.resume(round);
    }, PAUSE_MS).unref();
  }

  /** Real edits do the same job. */
  end(): void {
    clearTimeout(this.timer);
    this.roundsLeft = 0;
  }
}
