import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { mapFiles, type Files } from '../../tools/oracle/case';

interface HazardCase {
  why: string;
  fires: string[];
  silent: string[];
  files: Files;
}

export function loadHazardCases() {
  const { parts, cases } = load(readFileSync(join(__dirname, '../cases/hazards.yaml'), 'utf8')) as {
    parts: Record<string, string>;
    cases: Record<string, HazardCase>;
  };
  const expanded = (text) => text.replace(/^ *@([\w-]+)\n/gm, (_, name) => parts[name]);
  return Object.entries(cases).map(([id, each]) => ({ ...each, id, files: mapFiles(each.files, expanded) }));
}
