import type { MessageStrategy } from 'vscode-languageserver';

/** A message that has arrived takes a turn of the event loop to be decoded, and another to be dispatched. */
const QUIET_TURNS = 2;

/** Runs work once no message is waiting. Unlike a debounce, it costs a lone keystroke no time. */
export class IdleQueue {
  private readonly tasks = new Set<() => void>();
  private quietTurns = 0;

  /** The connection's option through which messages are noticed. */
  readonly messageStrategy: MessageStrategy = {
    handleMessage: (message, next) => {
      this.quietTurns = 0;
      return next(message);
    },
  };

  /** A task that is already waiting runs once. */
  add(task: () => void): void {
    if (this.tasks.size === 0) setImmediate(() => this.turn());
    this.tasks.add(task);
  }

  private turn(): void {
    if (this.quietTurns++ < QUIET_TURNS) {
      setImmediate(() => this.turn());
      return;
    }
    const tasks = [...this.tasks];
    this.tasks.clear();
    this.quietTurns = 0;
    for (const task of tasks) task();
  }
}
