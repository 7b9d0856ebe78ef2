import type { DirectoryEntry, Files } from './files';

/** Notes every answer that it passes on, so that it can tell later whether they all still hold. */
export class WatchedFiles implements Files {
  readonly #checks = new Map<string, () => boolean>();

  constructor(private readonly files: Files) {}

  read(path: string): string | undefined {
    return this.#note(`read ${path}`, () => this.files.read(path), Object.is);
  }

  readBytes(path: string): Uint8Array | undefined {
    return this.#note(
      `bytes ${path}`,
      () => this.files.readBytes(path),
      (a, b) => a === b || (!!a && !!b && Buffer.compare(a, b) === 0),
    );
  }

  list(directory: string): readonly DirectoryEntry[] | undefined {
    return this.#note(`list ${directory}`, () => this.files.list(directory), Object.is);
  }

  isInWorkspace(path: string): boolean {
    return this.files.isInWorkspace(path);
  }

  get isUnchanged(): boolean {
    try {
      for (const holds of this.#checks.values()) if (!holds()) return false;
      return true;
    } catch {
      return false;
    }
  }

  #note<Answer>(question: string, ask: () => Answer, isSame: (a: Answer, b: Answer) => boolean): Answer {
    if (this.#checks.has(question)) return ask();
    // If asking throws, the failure stands for no longer than this analysis.
    this.#checks.set(question, () => false);
    const answer = ask();
    this.#checks.set(question, () => isSame(answer, ask()));
    return answer;
  }
}
