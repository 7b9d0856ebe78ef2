import type { EditCase } from '../../tools/oracle/case';
import { CaseStore } from '../../tools/oracle/case-store';

export type { EditCase, Files, Outcome } from '../../tools/oracle/case';

/** Every recorded edit, with what real Terraform and the real provider did. See docs/oracle.md. */
export function loadEditCases(): EditCase[] {
  return new CaseStore().load();
}
