// Follows an old and a new value back, side by side, to the text that the user edited.
import { isSecretName } from '../azurerm/secrets';
import type { Files } from '../base/files';
import type { Span } from '../base/span';
import { spanOf, textOf } from '../hcl/syntax';
import { sameSyntax } from '../hcl/walk';
import type { Origin, Value } from '../terraform/value';
import { holdsSensitive, isMapping, isSequence, sameValue } from '../terraform/values';
import type { Cause, Link } from './change';
import { editedPart, placeOf } from './places';

export interface Edit extends Pick<Cause, 'span' | 'chain' | 'sensitive' | 'revert'> {
  /** The old value was written in the same place. Otherwise another definition has taken over. */
  readonly isInPlace: boolean;
}

type Pairs = readonly (readonly [Value | undefined, Value | undefined])[];

const zip = (before: readonly Value[], after: readonly Value[]): Pairs => after.map((value, at) => [before[at], value]);

function membersOf(before: Value, after: Value): Pairs {
  if (isSequence(before) && isSequence(after)) return zip(before.items, after.items);
  if (!isMapping(before) || !isMapping(after)) return [];
  return Array.from(after.entries, ([key, value]) => [before.entries.get(key), value]);
}

/** Undefined where no text of today's files explains the difference. */
export function traceEdit(before: Value, after: Value, files: Files): Edit | undefined {
  return new Trace(files).follow(before, after, true);
}

class Trace {
  readonly #seen = new Set<Origin>();

  constructor(private readonly files: Files) {}

  follow(before: Value, after: Value, isInPlace = false): Edit | undefined {
    const [old, now] = [before.origin, after.origin];
    if (!now) return this.#first(membersOf(before, after));
    if (this.#seen.has(now)) return undefined;
    this.#seen.add(now);
    if (!old || !sameSyntax(old.expression, now.expression)) return this.#editAt(before, after, now, isInPlace);

    const edit = this.#within(old, now);
    if (!edit || now.name === undefined) return edit;
    const link: Link = { span: spanOf(now.site, now.expression), label: now.name };
    const sensitive = edit.sensitive || after.sensitive === true || isSecretName(now.name.split('.').at(-1) ?? '');
    return { ...edit, chain: [...edit.chain, link], sensitive };
  }

  #first(pairs: Pairs): Edit | undefined {
    for (const [before, after] of pairs) {
      const edit = before && after && !sameValue(before, after) ? this.follow(before, after) : undefined;
      if (edit) return edit;
    }
    return undefined;
  }

  /** For a member, the edit is in the member itself, or else in what chose it. */
  #within(old: Origin, now: Origin): Edit | undefined {
    const inputs = zip(old.inputs, now.inputs);
    if (!now.container && !now.picked) return this.#first(inputs);
    const member = this.#first(now.container ? inputs.slice(0, 1) : [[old.picked, now.picked]]);
    if (member?.isInPlace) return member;
    const choosers: Pairs = now.container ? [...inputs.slice(1), [old.container, now.container]] : inputs;
    const chooser = this.#first(choosers);
    return chooser?.isInPlace ? chooser : (member ?? chooser);
  }

  #editAt(before: Value, after: Value, now: Origin, isGiven: boolean): Edit | undefined {
    const { site, expression } = now;
    // What is unchanged comes from the baseline, with places in the baseline's text.
    if (this.files.read(site.file.path) !== site.file.text) return undefined;
    const old = before.origin;
    const place = placeOf(now);
    const sensitive = holdsSensitive(before) || holdsSensitive(after) || place.slice(1).some(isSecretName);
    const isInPlace = old !== undefined && (isGiven || placeOf(old).join('\n') === place.join('\n'));
    const whole: Span = spanOf(site, expression);
    if (!isInPlace) return { span: whole, chain: [], sensitive, isInPlace, revert: undefined };
    const isSameLanguage = old.site.file.isJson === site.file.isJson;
    const revert = isSameLanguage ? () => [{ ...whole, text: textOf(old.site, old.expression) }] : undefined;
    return { span: editedPart(old, now), chain: [], sensitive, isInPlace, revert };
  }
}
