import type { Files } from '../base/files';
import { confirmSyntax } from '../hcl/second-opinion';
import type { Finding } from '../rules/finding';
import { syntaxError } from '../rules/syntax-error';
import type { Outcome } from './outcome';

/** HashiCorp's parser takes seconds on a larger file. */
const CONFIRMED_LENGTH = 512 * 1024;

/** Where HashiCorp's parser accepts a file, the fault is ours: its blocks stay listed as not analysed, but are no errors. */
export async function withConfirmedSyntaxErrors(outcome: Outcome, files: Files): Promise<Outcome> {
  const isSyntaxError = ({ rule }: Finding): boolean => rule === syntaxError.id;
  const valid = new Set<string>();
  for (const file of new Set(outcome.findings.filter(isSyntaxError).map(({ span }) => span.file))) {
    const text = files.read(file);
    if (text === undefined || text.length > CONFIRMED_LENGTH) continue;
    if ((await confirmSyntax(file, text)) === undefined) valid.add(file);
  }
  return {
    ...outcome,
    findings: outcome.findings.filter((finding) => !isSyntaxError(finding) || !valid.has(finding.span.file)),
  };
}
