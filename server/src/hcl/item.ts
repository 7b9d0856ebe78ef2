import { LRUCache } from 'lru-cache';
import { LIMITS } from '../base/limits';
import type { Extent } from '../base/span';
import { NativeAttribute, readStructure, type Structure } from './body';
import { readHeader, type Header } from './header';
import { Scanner } from './scanner';
import type { Attribute, Block, HclFile, Item, Problem } from './syntax';

/** What an item says, wherever it stands. */
export type Content = Omit<Item, 'file' | 'offset'>;

const PLAIN_NAME = String.raw`[a-z_][\w-]*(?:\.[a-z_][\w-]*){0,9}`;
/** A name, a number, or a string that holds only text and names: most values, and valid at a glance. */
const PLAIN_VALUE = new RegExp(
  String.raw`^(?:${PLAIN_NAME}|\d+|"[^"\\$%]*(?:\$\{${PLAIN_NAME}\}[^"\\$%]*){0,9}")$`,
  'i',
);

/** Often the bulk of a module, and of no effect on a machine. Their values are parsed only if something asks. */
const UNREAD_BLOCKS = new Set(['validation', 'precondition', 'postcondition']);

const contents = new Map<string, WeakRef<Content>>();
const collected = new FinalizationRegistry<string>((key) => {
  // The same text may have been read again since.
  if (!contents.get(key)?.deref()) contents.delete(key);
});
let validValues: LRUCache<string, true> | undefined;

/** The same object for the same text in the same context, for as long as some file holds it. */
export function sharedContent<Made extends Content>(context: string, text: string, make: (text: string) => Made): Made {
  let content = contents.get(context + text)?.deref() as Made | undefined;
  if (!content) {
    const key = detached(context + text);
    content = make(key.slice(context.length));
    contents.set(key, new WeakRef(content));
    collected.register(content, key);
  }
  return content;
}

/** A copy. A slice would keep its whole file alive, and a cache of slices every version of it. */
function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}

export class NativeContent implements Content {
  readonly kind: Header['kind'];
  readonly type: string;
  readonly labels: readonly string[];
  #structure: Structure | undefined;
  #problems: readonly Problem[] | undefined;

  constructor(readonly text: string) {
    const header = readHeader(new Scanner(text), 0);
    this.kind = header.kind;
    this.type = header.name;
    this.labels = header.labels.map((label) => label.text);
  }

  get syntax(): Block | Attribute {
    return this.structure.syntax;
  }

  get problems(): readonly Problem[] {
    if (!this.#problems) {
      const problems = new Set(this.structure.problems);
      addValueProblems(this.syntax, problems);
      this.#problems = [...problems].sort((a, b) => a.start - b.start);
    }
    return this.#problems;
  }

  get comments(): readonly Extent[] {
    return this.#structure || /#|\/[/*]/.test(this.text) ? this.structure.comments : [];
  }

  private get structure(): Structure {
    return (this.#structure ??= readStructure(this.text));
  }
}

function addValueProblems(node: Block | Attribute, problems: Set<Problem>): void {
  if (node.kind === 'block') {
    if (UNREAD_BLOCKS.has(node.type)) return;
    for (const attribute of node.attributes.values()) addValueProblems(attribute, problems);
    for (const block of node.blocks) addValueProblems(block, problems);
  } else if (node instanceof NativeAttribute) {
    validValues ??= new LRUCache({ maxSize: LIMITS.fileBytes / 16, sizeCalculation: (_, key) => key.length + 50 });
    const text = node.valueText;
    const isProse = node.name === 'description' && text.startsWith('<<');
    if (isProse || PLAIN_VALUE.test(text) || validValues.get(text)) return;
    if (node.value.kind === 'invalid') problems.add(node.value.problem);
    else validValues.set(detached(text), true);
  }
}

export class PlacedItem implements Item {
  readonly kind: Item['kind'];
  readonly type: string;
  readonly labels: readonly string[];
  readonly text: string;

  constructor(
    readonly file: HclFile,
    readonly offset: number,
    private readonly content: Content,
  ) {
    this.kind = content.kind;
    this.type = content.type;
    this.labels = content.labels;
    this.text = content.text;
  }

  get syntax(): Block | Attribute {
    return this.content.syntax;
  }

  get problems(): readonly Problem[] {
    return this.content.problems;
  }
}
