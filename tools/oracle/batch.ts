// Lays several edits out as child modules of one root, so that they share the provider's start-up.
import { groupBy } from '../../server/src/base/collections';
import { mapFiles, type Edit, type Files } from './case';
import type { Diagnostic } from './output';

/** Edits in one run share a subscription, so this text, their resource group's name, gets a suffix in each. */
const GROUP_NAME = 'rg-app';

/** Text that means something else in a child module. */
const ROOT_ONLY = /^\s*import\s*\{|\bpath\.(root|cwd)\b|\b\w*file\w*\(\s*"(?!\$\{path\.module\})/m;

const PROVIDER_BLOCK = /^provider "azurerm" \{\n[^]*?^\}\n/gm;

export type Side = 'before' | 'after';

export interface Layout {
  files(edits: readonly Edit[], side: Side): Files;
  /** What the addresses of this edit's resources start with. */
  prefix(edit: Edit): string;
  blames(error: Diagnostic, edit: Edit): boolean;
}

/** The module's azurerm provider block, if it has exactly one and that would mean the same in a caller. */
export function liftableProvider(files: Files): string | undefined {
  const [block, ...others] = Object.values(files).join('\n').match(PROVIDER_BLOCK) ?? [];
  return block && others.length === 0 && !/\b(var\.|local\.|alias\b)/.test(block) ? block : undefined;
}

export const isRootOnly = (files: Files): boolean => Object.values(files).some((text) => ROOT_ONLY.test(text));

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

/** Edits with equal keys can share a run. */
function batchKey(edit: Edit): unknown {
  const providers = [edit.before, edit.after].map((files) => {
    const hasVariableFile = Object.keys(files).some((name) => name.includes('.tfvars'));
    const hasOwnGroup = Object.values(files).some((text) => text.includes(GROUP_NAME));
    return hasOwnGroup && !hasVariableFile && !isRootOnly(files) && liftableProvider(files);
  });
  return providers.every(Boolean) ? providers.join('') : edit;
}

export function intoBatches<Item extends Edit>(edits: readonly Item[], size: number): Item[][] {
  return [...groupBy(edits, batchKey).values()].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / size) }, (_, index) => group.slice(index * size, (index + 1) * size)),
  );
}

export function layOut(batch: readonly Edit[]): Layout {
  if (batch.length === 1) return { files: ([edit], side) => edit?.[side] ?? {}, prefix: () => '', blames: () => true };
  const nameOf = (edit: Edit): string => `case${batch.indexOf(edit)}`;
  const prefix = (edit: Edit): string => `module.${nameOf(edit)}.`;
  return {
    files(edits, side) {
      const provider = liftableProvider(batch[0]?.[side] ?? {}) ?? '';
      const calls = edits.map((edit) => `module "${nameOf(edit)}" {\n  source = "./${nameOf(edit)}"\n}\n`);
      const files: Files = { 'main.tf': provider + calls.join('') };
      for (const edit of edits) {
        const asChild = (text: string): string =>
          text.replace(provider, '').replaceAll(GROUP_NAME, `${GROUP_NAME}-${nameOf(edit)}`);
        Object.assign(files, inFolder(nameOf(edit), mapFiles(edit[side], asChild)));
      }
      return files;
    },
    prefix,
    blames: ({ address, range }, edit) =>
      Boolean(address?.startsWith(prefix(edit)) || range?.filename.startsWith(`${nameOf(edit)}/`)),
  };
}
