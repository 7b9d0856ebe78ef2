export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
}

/** All that a command takes from its process. */
export interface Io {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdout: Output;
  readonly stderr: Output;
}

export const EXIT = { passed: 0, failed: 1, noReport: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** No report can be made. The message says why, in lines fit to print. */
export class CommandError extends Error {}
