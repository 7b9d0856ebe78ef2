// An edit to a block reaches all its instances, under every caller, so it is safe only if all of them need it.
import { groupBy, remember } from '../base/collections';
import type { ModuleInstance, ResourceInstance } from '../terraform/model';
import type { Fix } from './finding';
import { instanceOf, type Rule, type RuleContext } from './rule';
import { listed } from './shared/wording';

export class SharedBlocks {
  #checkedUses: ReadonlyMap<string, readonly ModuleInstance[]> | undefined;
  readonly #callers = new Map<string, readonly RuleContext[]>();
  readonly #reported = new Map<RuleContext, Map<Rule, ReadonlySet<ResourceInstance | undefined>>>();

  /** `otherCallers` gives the root modules that call a folder, but are not among those being checked. */
  constructor(
    private readonly contexts: readonly RuleContext[],
    private readonly otherCallers: (directory: string) => readonly RuleContext[],
  ) {}

  /** The fix, made unsafe if its block has instances besides those that the rule reports. */
  weigh(fix: Fix, rule: Rule, reported: readonly ResourceInstance[]): Fix {
    const [first] = reported;
    if (!first || fix.safety !== 'safe') return fix;
    const known = new Set(reported);
    const others = [
      ...instancesLike(first, this.#usesOf(first.module)).filter((instance) => !known.has(instance)),
      ...this.#unreportedElsewhere(first, rule),
    ];
    if (others.length === 0) return fix;
    const addresses = listed([...new Set(others.map(({ address }) => address))], 1);
    return { ...fix, safety: 'unsafe', title: `${fix.title} (also applies to ${addresses}, which doesn't need it)` };
  }

  #usesOf({ module }: ModuleInstance): readonly ModuleInstance[] {
    this.#checkedUses ??= groupBy(
      this.contexts.flatMap(({ configuration }) => configuration.modules()),
      (use) => use.module.directory,
    );
    return this.#checkedUses.get(module.directory) ?? [];
  }

  #unreportedElsewhere(like: ResourceInstance, rule: Rule): ResourceInstance[] {
    if (!like.module.call) return [];
    const { directory } = like.module.module;
    return remember(this.#callers, directory, () => this.otherCallers(directory)).flatMap((context) => {
      const uses = context.configuration.modules().filter(({ module }) => module.directory === directory);
      const byRule = remember(this.#reported, context, () => new Map());
      const reported = remember(byRule, rule, () => instancesReported(rule, context));
      return instancesLike(like, uses).filter((instance) => !reported.has(instance));
    });
  }
}

function instancesLike({ resource }: ResourceInstance, uses: readonly ModuleInstance[]): ResourceInstance[] {
  return uses.flatMap((use) => {
    const own = use.module.resources.get(resource.address);
    return own ? use.instancesOf(own) : [];
  });
}

function instancesReported(rule: Rule, context: RuleContext): Set<ResourceInstance | undefined> {
  const reported = new Set<ResourceInstance | undefined>();
  try {
    rule.check?.(
      context,
      (observation) => reported.add(instanceOf(observation)),
      () => false,
    );
  } catch {
    // Where the rule fails, the instances that it has not reported count as not needing the fix.
  }
  return reported;
}
