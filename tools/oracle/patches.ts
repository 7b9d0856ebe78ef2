// A module as one text, and the line edits between two such texts.
import { applyPatch, formatPatch, OMIT_HEADERS, structuredPatch } from 'diff';
import type { Files } from './case';

export function joinFiles(files: Files): string {
  const ambiguous = Object.entries(files).find(([, text]) => /^#- /m.test(text));
  if (ambiguous) throw new Error(`${ambiguous[0]} has a line that starts with "#- ", which would start a new file`);
  return Object.entries(files)
    .map(([name, text]) => `#- ${name}\n${text}`)
    .join('\n');
}

export function splitFiles(text: string): Files {
  const sections = `\n${text}`.split('\n#- ').slice(1);
  return Object.fromEntries(
    sections.map((section) => {
      const nameEnd = section.indexOf('\n');
      return [section.slice(0, nameEnd), section.slice(nameEnd + 1)];
    }),
  );
}

/** Unified diff hunks without context; undefined if more than `maxLines` lines differ. */
export function patchBetween(from: string, to: string, maxLines = Infinity): string | undefined {
  const patch = structuredPatch('', '', from, to, '', '', { context: 0, maxEditLength: maxLines });
  return patch && (patch.hunks.length > 0 ? formatPatch(patch, OMIT_HEADERS) : '');
}

export function patched(text: string, patch: string | undefined): string {
  const result = patch ? applyPatch(text, patch, { autoConvertLineEndings: false }) : text;
  if (result === false) throw new Error(`This patch no longer fits its base:\n${patch}`);
  return result;
}
