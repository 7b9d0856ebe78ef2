// The parts of Terraform's machine-readable output that the oracle reads.

export interface Output {
  readonly failed: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly summary: string;
  readonly detail?: string;
  readonly address?: string;
  readonly range?: { readonly filename: string; readonly start: { readonly line: number } };
}

export interface ResourceChange {
  readonly address: string;
  readonly mode: 'managed' | 'data';
  readonly change: {
    readonly actions: readonly string[];
    readonly before: ({ readonly id?: string } & Record<string, unknown>) | null;
    readonly after: Record<string, unknown> | null;
    readonly replace_paths?: readonly (readonly unknown[])[];
    readonly importing?: object;
  };
}

export interface Plan {
  readonly errors: readonly Diagnostic[];
  /** Of managed resources. */
  readonly changes: readonly ResourceChange[];
  /** The output of `terraform show -json`; empty if no plan was saved. */
  readonly json: string;
}

/** The errors of a command run with `-json`. */
export function errorsIn({ failed, stdout, stderr }: Output): Diagnostic[] {
  if (!failed) return [];
  // A crash fails whatever was in flight, so the diagnostics would blame the wrong resources.
  const panic = /^panic: .*/m.exec(stderr);
  if (panic) return [{ severity: 'error', summary: `provider ${panic[0]}`, detail: /\w+\.go:\d+/.exec(stderr)?.[0] }];
  const errors = stdout
    .split('\n')
    .filter((line) => line.startsWith('{"@level":"error"'))
    .flatMap((line) => (JSON.parse(line) as { diagnostic?: Diagnostic }).diagnostic ?? []);
  return errors.length > 0 ? errors : [{ severity: 'error', summary: stderr }];
}

export function describe({ summary, detail = '', range }: Diagnostic): string {
  const place = range ? `${range.filename}:${range.start.line}: ` : '';
  return `${place}${summary} ${detail}`.replace(/\s+/g, ' ').trim();
}

export function assertNoErrors(errors: readonly Diagnostic[]): void {
  if (errors.length > 0) throw new Error(errors.map(describe).join('\n'));
}
