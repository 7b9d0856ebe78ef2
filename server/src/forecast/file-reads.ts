// Whether the files that `file()`, `templatefile()` and their kin read are the same on both sides.
import { remember } from '../base/collections';
import { UnreadableFileError, type Files } from '../base/files';
import { resolvePath } from '../base/paths';
import type { Attribute, Block, Call, Expression, Item } from '../hcl/syntax';
import { childrenOf } from '../hcl/walk';
import type { Placed } from '../terraform/declarations';
import type { ModuleInstance } from '../terraform/model';

type Node = Block | Attribute | Expression;

const READER = /^(file|templatefile$|templatestring$)/;
/** Spares parsing the text that calls none of them. */
const MAY_READ = /(file\w*|templatestring)\s*\(/;
/** What these read can't be told from their first argument. */
const OPEN_ENDED = new Set(['fileset', 'templatestring']);

const callsByNode = new WeakMap<Node, readonly Call[]>();
const pathsByModule = new WeakMap<ModuleInstance, WeakMap<Call, string | null>>();
const readersByModule = new WeakMap<object, readonly Item[]>();

function findCalls(node: Node): Call[] {
  if (node.kind === 'block') return [...node.attributes.values(), ...node.blocks].flatMap(findCalls);
  if ('nameExtent' in node) return findCalls(node.value);
  const inner = childrenOf(node).flatMap(findCalls);
  return node.kind === 'call' && READER.test(node.name) ? [node, ...inner] : inner;
}

/** Null where it differs from one instance to the next, or is not known. */
function pathReadBy(module: ModuleInstance, { site, node }: Placed<Call>): string | null {
  const paths = remember(pathsByModule, module, () => new WeakMap());
  return remember(paths, node, () => {
    const path = node.args[0] && !OPEN_ENDED.has(node.name) ? module.scope.evaluate(node.args[0], site) : undefined;
    return path?.kind === 'string' ? resolvePath(module.configuration.root.module.directory, path.value) : null;
  });
}

export class FileReads {
  readonly #verdicts = new Map<string, boolean>();

  constructor(
    private readonly before: Files,
    private readonly after: Files,
  ) {}

  /** False also where it can't be told, as for a template that reads further files. */
  isSame(path: string): boolean {
    return remember(this.#verdicts, path, () => {
      try {
        const text = this.before.read(path);
        return text === this.after.read(path) && !MAY_READ.test(text ?? '');
      } catch (error) {
        if (error instanceof UnreadableFileError) return false;
        throw error;
      }
    });
  }

  /** For syntax that stands unchanged in a module of the baseline, and refers to nothing that changed. */
  areSame(module: ModuleInstance, { site, node }: Placed<Block | Attribute>): boolean {
    return remember(callsByNode, node, () => findCalls(node)).every((call) => {
      const path = pathReadBy(module, { site, node: call });
      return path !== null && (!this.after.isInWorkspace(path) || this.isSame(path));
    });
  }

  areSameInModule(instance: ModuleInstance): boolean {
    const readers = remember(readersByModule, instance.module, () =>
      instance.module.files.flatMap(({ text, items }) =>
        MAY_READ.test(text) ? items.filter((item) => MAY_READ.test(item.text)) : [],
      ),
    );
    return readers.every((item) => this.areSame(instance, { site: item, node: item.syntax }));
  }
}
