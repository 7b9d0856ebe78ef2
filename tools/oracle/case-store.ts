// Keeps recorded cases in test/cases as shared base modules plus line edits. docs/oracle.md has the format.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { dump, load } from 'js-yaml';
import { groupBy } from '../../server/src/base/collections';
import type { EditCase, Files, Outcome } from './case';
import { joinFiles, patchBetween, patched, splitFiles } from './patches';

export const CASES_FOLDER = join(__dirname, '../../test/cases');

/** A module further than this from every base becomes a base itself. */
const MAX_SETUP_LINES = 45;

/** An action alone stands for an outcome with nothing else to say. */
type StoredOutcome = Outcome['action'] | (Pick<Outcome, 'action'> & Partial<Outcome>);

interface StoredCase {
  readonly provider: string;
  readonly base: string;
  /** From the base to `before`. */
  readonly setup?: string;
  /** From `before` to `after`. */
  readonly edit?: string;
  readonly expect: Record<string, StoredOutcome>;
}

function mapValues<From, To>(record: Record<string, From>, change: (item: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, item]) => [key, change(item)]));
}

function shorten({ action, replacePaths, disruption, fails }: Outcome): StoredOutcome {
  const details = {
    ...(replacePaths.length > 0 && { replacePaths }),
    ...(disruption !== 'none' && { disruption }),
    ...(fails && { fails }),
  };
  return Object.keys(details).length > 0 ? { action, ...details } : action;
}

function expand(stored: StoredOutcome): Outcome {
  const { action, ...details } = typeof stored === 'string' ? { action: stored } : stored;
  return { action, replacePaths: [], disruption: 'none', ...details };
}

export class CaseStore {
  private readonly basesFolder: string;
  private readonly editsFolder: string;
  private readonly bases = new Map<string, string>();

  constructor(folder = CASES_FOLDER) {
    this.basesFolder = join(folder, 'bases');
    this.editsFolder = join(folder, 'edits');
    for (const name of filesIn(this.basesFolder, '.txt')) {
      this.bases.set(basename(name, '.txt'), readFileSync(join(this.basesFolder, name), 'utf8'));
    }
  }

  load(): EditCase[] {
    return filesIn(this.editsFolder, '.yaml').flatMap((name) =>
      Object.entries(readGroup(join(this.editsFolder, name))).map(([id, stored]) => this.unpack(id, stored)),
    );
  }

  /** Adds cases, replacing any of the same id. */
  save(cases: readonly EditCase[]): void {
    for (const [name, group] of groupBy(cases, ({ id }) => dirname(id))) {
      const path = join(this.editsFolder, `${name}.yaml`);
      const stored = existsSync(path) ? readGroup(path) : {};
      for (const item of group) stored[item.id] = this.pack(item);
      const sorted = Object.entries(stored).sort(([a], [b]) => (a < b ? -1 : 1));
      const texts = sorted.map(([id, item]) => dump({ [id]: item }, { flowLevel: 3, lineWidth: -1, noRefs: true }));
      write(path, texts.join('\n'));
    }
  }

  base(name: string): Files {
    return splitFiles(this.baseText(name));
  }

  private baseText(name: string): string {
    const text = this.bases.get(name);
    if (text === undefined) throw new Error(`There is no base module named ${name}`);
    return text;
  }

  private unpack(id: string, { provider, base, setup, edit, expect }: StoredCase): EditCase {
    const before = patched(this.baseText(base), setup);
    const after = patched(before, edit);
    return { id, provider, before: splitFiles(before), after: splitFiles(after), expect: mapValues(expect, expand) };
  }

  private pack({ id, provider, before, after, expect }: EditCase): StoredCase {
    const text = joinFiles(before);
    const { base, setup } = this.nearestBase(text) ?? this.addBase(id, text);
    const edit = patchBetween(text, joinFiles(after));
    return { provider, base, ...(setup && { setup }), ...(edit && { edit }), expect: mapValues(expect, shorten) };
  }

  private nearestBase(text: string): Pick<StoredCase, 'base' | 'setup'> | undefined {
    const candidates = [...this.bases].flatMap(([base, baseText]) => {
      const setup = patchBetween(baseText, text, MAX_SETUP_LINES);
      return setup === undefined ? [] : [{ base, setup }];
    });
    return candidates.sort((a, b) => a.setup.length - b.setup.length)[0];
  }

  private addBase(id: string, text: string): Pick<StoredCase, 'base' | 'setup'> {
    const group = basename(dirname(id));
    let base = group;
    for (let serial = 2; this.bases.has(base); serial++) base = `${group}-${serial}`;
    this.bases.set(base, text);
    write(join(this.basesFolder, `${base}.txt`), text);
    return { base };
  }
}

function filesIn(folder: string, extension: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names.filter((name) => name.endsWith(extension)).sort();
}

function readGroup(path: string): Record<string, StoredCase> {
  return load(readFileSync(path, 'utf8'), { filename: path }) as Record<string, StoredCase>;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
