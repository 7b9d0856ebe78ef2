import { capacityDrift } from './capacity-drift';
import { capacityUnguarded } from './capacity-unguarded';
import { computerNameInvalid } from './computer-name-invalid';
import { countIndexShift } from './count-index-shift';
import { createBeforeDestroyNameClash } from './create-before-destroy-name-clash';
import { dataDisksLeftBehind } from './data-disks-left-behind';
import { deferredDataReplaces } from './deferred-data-replaces';
import { devopsPoolTagDrift } from './devops-pool-tag-drift';
import { diskEncryptionReplaces } from './disk-encryption-replaces';
import { editHasNoEffect } from './edit-has-no-effect';
import { importCustomDataReplaces } from './import-custom-data-replaces';
import { inlineAndSeparateConflict } from './inline-and-separate-conflict';
import { invalidIgnoreChanges } from './invalid-ignore-changes';
import { invalidSuppression } from './invalid-suppression';
import { latestImageReplaces } from './latest-image-replaces';
import { legacyResource } from './legacy-resource';
import { limitExceeded } from './limit-exceeded';
import { manualUpgradeReimages } from './manual-upgrade-reimages';
import { nodeCountDrift } from './node-count-drift';
import { osDiskLeftBehind } from './os-disk-left-behind';
import { rotatedSecretReplaces } from './rotated-secret-replaces';
import type { Rule } from './rule';
import { syntaxError } from './syntax-error';
import { unstableValueReplaces } from './unstable-value-replaces';
import { unusedSuppression } from './unused-suppression';
import { upgradeModeImport } from './upgrade-mode-import';
import { upgradeModeReplaces } from './upgrade-mode-replaces';
import { upgradePolicyMismatch } from './upgrade-policy-mismatch';
import { willDestroy } from './will-destroy';
import { willFail } from './will-fail';
import { willInterrupt } from './will-interrupt';
import { willReimage } from './will-reimage';
import { willReplace } from './will-replace';
import { wrongGenerationArgument } from './wrong-generation-argument';

/** Every rule, in the order in which they run. */
export const RULES: readonly Rule[] = [
  willDestroy,
  willReplace,
  willReimage,
  willInterrupt,
  willFail,
  editHasNoEffect,
  deferredDataReplaces,
  manualUpgradeReimages,
  capacityDrift,
  capacityUnguarded,
  diskEncryptionReplaces,
  latestImageReplaces,
  importCustomDataReplaces,
  unstableValueReplaces,
  upgradeModeReplaces,
  rotatedSecretReplaces,
  countIndexShift,
  createBeforeDestroyNameClash,
  nodeCountDrift,
  upgradeModeImport,
  upgradePolicyMismatch,
  inlineAndSeparateConflict,
  osDiskLeftBehind,
  dataDisksLeftBehind,
  invalidIgnoreChanges,
  devopsPoolTagDrift,
  computerNameInvalid,
  wrongGenerationArgument,
  legacyResource,
  unusedSuppression,
  invalidSuppression,
  // Last, because they report what the others failed to read.
  syntaxError,
  limitExceeded,
];

export const ruleIds = (): string[] => RULES.map(({ id }) => id);

export function ruleById(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}
