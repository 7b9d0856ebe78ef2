// What changing one field does: replacement, or the effect of an update in place.
import { DISRUPTIONS, worse } from '../../azurerm/disruption';
import { effectOf, type Effect } from '../../azurerm/effects';
import { hashedFields } from '../../azurerm/equivalence';
import type { Machine } from '../../azurerm/machines';
import { replacementOf, type Replacement } from '../../azurerm/replacement';
import type { Field, Fields, Replaces } from '../../azurerm/shape';

/** Mildest first. `inert`: the provider plans nothing. `conditional` and `always` are replacement. */
const HARMS = ['inert', ...DISRUPTIONS, 'unknown', 'fails', 'conditional', 'always'] as const;

export type Harm = (typeof HARMS)[number];

/** A resource type in a release, as configured or with the provider's defaults. */
export interface Subject {
  readonly type: string;
  readonly version: string;
  readonly machine: Machine | undefined;
}

export interface Verdict {
  readonly harm: Harm;
  readonly replacement: Replacement;
  /** What happens where the resource is not replaced. */
  readonly effect: Effect | undefined;
}

export const severityOf = (harm: Harm): number => HARMS.indexOf(harm);
export const isHarmful = (harm: Harm): boolean => severityOf(harm) > severityOf('none');
export const isReplacing = (harm: Harm): boolean => harm === 'always' || harm === 'conditional';

export function harmOf(replaces: Replaces, effect: Effect | undefined): Harm {
  if (replaces === 'always' || replaces === 'conditional') return replaces;
  if (effect?.fails) return 'fails';
  const disruption = effect ? worse(effect.disruption, effect.azureDisruption) : 'none';
  return disruption === 'none' && replaces === 'unknown' ? 'unknown' : disruption;
}

function isInert(type: string, field: Field): boolean {
  const [block = '', name] = field.path.split('.');
  const hashed = hashedFields(type, block);
  return hashed && name ? !hashed.includes(name) : field.kind === 'attribute' && field.unhashed;
}

export function effectOn({ type, version, machine }: Subject, path: string): Effect | undefined {
  return effectOf({ type, path, version, after: machine });
}

export function verdictOf(subject: Subject, field: Field): Verdict {
  const replacement = replacementOf(subject.type, field.path, subject.version);
  if (isInert(subject.type, field)) return { harm: 'inert', replacement, effect: undefined };
  const effect = replacement.replaces === 'always' ? undefined : effectOn(subject, field.path);
  // A block that replaces only through its fields leaves that for them to say.
  const replaces = field.kind === 'block' && replacement.through ? 'never' : replacement.replaces;
  return { harm: harmOf(replaces, effect), replacement, effect };
}

export function worstOf<Item extends { readonly verdict: Verdict }>(items: readonly Item[]): Item | undefined {
  let worst: Item | undefined;
  for (const item of items) if (!worst || severityOf(item.verdict.harm) > severityOf(worst.verdict.harm)) worst = item;
  return worst;
}

export interface FieldVerdict {
  readonly field: Field;
  readonly verdict: Verdict;
}

/** The harmful fields at any depth. A block stands for those of its fields that do the same as it does. */
export function harmfulFields(subject: Subject, fields: Fields, implied?: Harm): FieldVerdict[] {
  return [...fields.values()].flatMap((field) => {
    if (!field.configurable) return [];
    const verdict = verdictOf(subject, field);
    const own = isHarmful(verdict.harm) && verdict.harm !== implied ? [{ field, verdict }] : [];
    return field.kind === 'block' ? [...own, ...harmfulFields(subject, field.fields, verdict.harm)] : own;
  });
}
