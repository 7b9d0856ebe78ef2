// The two sides as text, for telling what was edited from what merely matters now.
import { remember } from '../base/collections';
import type { Files } from '../base/files';
import type { Span } from '../base/span';
import { spanOf } from '../hcl/syntax';
import type { ModuleLoader } from '../terraform/loader';
import type { Origin } from '../terraform/value';
import { isItem, predecessorOf, spanAfter, squeezed } from './places';

export class Texts {
  readonly #earlierLines = new Map<string, ReadonlySet<string>>();

  constructor(
    private readonly earlier: Files | undefined,
    private readonly today: ModuleLoader,
  ) {}

  isToday({ site: { file } }: Origin): boolean {
    return this.today.files.read(file.path) === file.text;
  }

  /** Whether the expression starts on a line of today's that the baseline's file lacks. */
  isNew(origin: Origin): boolean {
    const { path, text } = origin.site.file;
    const { start } = spanOf(origin.site, origin.expression);
    const end = text.indexOf('\n', start);
    const line = text.slice(text.lastIndexOf('\n', start) + 1, end < 0 ? undefined : end);
    const earlier = remember(
      this.#earlierLines,
      path,
      () => new Set(this.earlier?.read(path)?.split('\n').map(squeezed)),
    );
    return !earlier.has(squeezed(line)) && this.isToday(origin);
  }

  /** For an assignment in one of the baseline's variables files: where it is now, if it was edited or deleted. */
  successorOf({ site }: Origin): Span | undefined {
    if (!isItem(site) || site.kind !== 'attribute') return undefined;
    const file = this.today.parseOrReport(site.file.path, []);
    const item = file?.items.find(({ type }) => type === site.type);
    if (!item) return file && spanAfter(predecessorOf(site, file), file);
    return item.text === site.text ? undefined : spanOf(item, item.syntax);
  }
}
