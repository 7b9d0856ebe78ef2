// Finds, without evaluating them, the resources that no edit can reach. This is what keeps a keystroke cheap.
import { remember } from '../base/collections';
import type { Attribute, Block, HclFile, Item } from '../hcl/syntax';
import { sameSyntax } from '../hcl/walk';
import type { Declaration, Module, ModuleCall, Placed, Resource } from '../terraform/declarations';
import type { ModuleLoader } from '../terraform/loader';
import type { Configuration, ModuleInstance } from '../terraform/model';
import { referencesIn, type Reference } from '../terraform/references';
import { sameValue } from '../terraform/values';
import { isUnreadable } from './contrast';
import type { EarlierFiles } from './earlier-files';
import { FileReads } from './file-reads';

function sameEach<Part>(a: readonly Part[], b: readonly Part[], same: (a: Part, b: Part) => boolean): boolean {
  return a.length === b.length && a.every((part, at) => b[at] !== undefined && same(part, b[at]));
}

const sameText = (a: Item | HclFile, b: Item | HclFile): boolean => a.text === b.text;

function sameFiles(a: Module, b: Module): boolean {
  return (
    a.gaps.length + b.gaps.length === 0 && sameEach(a.files, b.files, (x, y) => x.path === y.path && sameText(x, y))
  );
}

/** Through `depends_on` a data source can wait for whole modules, of which references show only the outputs. */
function mayWaitUnseen(declaration: Declaration, { parent, call }: ModuleInstance): boolean {
  return declaration.attribute('depends_on') !== undefined || (!!parent && !!call && mayWaitUnseen(call, parent));
}

export class Untouched {
  readonly #reads: FileReads;
  readonly #verdicts = new Map<string, Map<object, boolean>>();

  /** `current` serves only for what rests on no resource: the root's variables and the tree of modules. */
  constructor(
    private readonly earlier: EarlierFiles,
    private readonly current: Configuration,
    private readonly loader: ModuleLoader,
  ) {
    this.#reads = new FileReads(earlier.loader.files, loader.files);
  }

  /** Whether both sides are the same in everything that they read. Parses no resource that reads no file. */
  everything(): boolean {
    const { configuration, loader } = this.earlier;
    const sameVariables = (a: string, b: string): boolean => a === b && this.#reads.isSame(a);
    const sameModule = (a: ModuleInstance, b: ModuleInstance): boolean =>
      a.address === b.address && sameFiles(a.module, b.module) && this.#reads.areSameInModule(a);
    return (
      loader === this.loader ||
      (sameFiles(configuration.root.module, this.current.root.module) &&
        sameEach(configuration.variableFiles, this.current.variableFiles, sameVariables) &&
        sameEach(configuration.modules(), this.current.modules(), sameModule))
    );
  }

  /** Whether the resource has the same instances with the same arguments, and all that it refers to has too. */
  resource(module: ModuleInstance, resource: Resource): boolean {
    return this.#judge(module, resource, (before) => {
      const isSame = this.#declaration(module, resource, before.module.resources.get(resource.address));
      return isSame && !(resource.mode === 'data' && mayWaitUnseen(resource, module));
    });
  }

  /** While it is being judged a thing counts as touched, which ends a cycle on the safe side. */
  #judge(module: ModuleInstance, subject: object, judge: (before: ModuleInstance) => boolean): boolean {
    const verdicts = remember(this.#verdicts, module.address, () => new Map());
    let verdict = verdicts.get(subject);
    if (verdict === undefined) {
      verdicts.set(subject, false);
      const before = this.earlier.moduleAt(module.address);
      verdict = before?.module.directory === module.module.directory && this.#exists(module, before) && judge(before);
      verdicts.set(subject, verdict);
    }
    return verdict;
  }

  /** Whether the module instance comes about as it did, and hides nothing. */
  #exists(module: ModuleInstance, before: ModuleInstance): boolean {
    if (module.module.gaps.length + before.module.gaps.length > 0) return false;
    const { standsFor } = module;
    return standsFor && before.standsFor ? sameValue(standsFor, before.standsFor) : standsFor === before.standsFor;
  }

  #declaration(module: ModuleInstance, now: Declaration, before: Declaration | undefined): boolean {
    if (!before || !sameEach(before.items, now.items, sameText) || now.isBroken) return false;
    return now.items.every((item) => this.#inputs(module, { site: item, node: item.syntax }));
  }

  #attribute(
    module: ModuleInstance,
    now: Placed<Attribute> | undefined,
    before: Placed<Attribute> | undefined,
  ): boolean {
    if (!now || !before) return now === before;
    return (now.node === before.node || sameSyntax(now.node.value, before.node.value)) && this.#inputs(module, now);
  }

  #inputs(module: ModuleInstance, placed: Placed<Block | Attribute>): boolean {
    const before = this.earlier.moduleAt(module.address);
    if (!before || !referencesIn(placed.node).every((reference) => this.#reference(module, before, reference)))
      return false;
    return this.#reads.areSame(before, placed);
  }

  #reference(module: ModuleInstance, before: ModuleInstance, { kind, name }: Reference): boolean {
    const [now, then] = [module.module, before.module];
    if (kind === 'resource') {
      const resource = now.resources.get(name);
      return resource ? this.resource(module, resource) : !then.resources.has(name);
    }
    if (kind === 'module') {
      const call = now.calls.get(name);
      return call
        ? this.#judge(module, call, () => this.#call(module, call, then.calls.get(name)))
        : !then.calls.has(name);
    }
    if (kind === 'local') {
      const local = now.locals.get(name);
      const isSame = (): boolean =>
        now.brokenLocals.length === 0 && this.#attribute(module, local, then.locals.get(name));
      return local ? this.#judge(module, local, isSame) : isSame();
    }
    const variable = now.variables.get(name);
    return variable
      ? this.#judge(module, variable, () => this.#variable(module, before, variable))
      : !then.variables.has(name);
  }

  #variable(module: ModuleInstance, before: ModuleInstance, variable: Declaration): boolean {
    const { name } = variable;
    const { parent, call } = module;
    if (!parent || !call) {
      const [old, now] = [before.variable(name), this.current.root.variable(name)];
      return !isUnreadable(now) && sameValue(old, now) && old.sensitive === now.sensitive;
    }
    if (!this.#declaration(module, variable, before.module.variables.get(name))) return false;
    return this.#arguments(parent, call, before.call, [name, 'for_each']);
  }

  #arguments(
    caller: ModuleInstance,
    call: ModuleCall,
    before: ModuleCall | undefined,
    names: readonly string[],
  ): boolean {
    return (
      before !== undefined &&
      names.every((name) => this.#attribute(caller, call.attribute(name), before.attribute(name)))
    );
  }

  #call(caller: ModuleInstance, call: ModuleCall, before: ModuleCall | undefined): boolean {
    const children = caller.childrenOf(call);
    if (!children) return this.#declaration(caller, call, before);
    if (!this.#arguments(caller, call, before, ['count', 'for_each'])) return false;
    return children.every((child) =>
      this.#judge(child, child.module.outputs, ({ module: { outputs } }) => {
        const isSame = (output: Declaration): boolean => this.#declaration(child, output, outputs.get(output.name));
        return outputs.size === child.module.outputs.size && [...child.module.outputs.values()].every(isSame);
      }),
    );
  }
}
