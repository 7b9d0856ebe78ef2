// The fields of a resource type in one provider release.
import { remember } from '../base/collections';
import type { Type } from '../terraform/value';
import { type PathRecord, recordedTypes, recordOf, type ResourceRecord, valueAt } from './catalogue';
import {
  type Declared,
  declaredIn,
  existsIn,
  isBlockType,
  isConfigurable,
  measuredTraits,
  measurementsNear,
} from './field-facts';
import { replacementOf } from './replacement';
import type { AttributeShape, BlockShape, Field, Fields, ResourceShape } from './shape';

const NORMALISATIONS = ['case', 'location', 'json'] as const;

/** By release, then type. */
const shapes = new Map<string, Map<string, ResourceShape | null>>();
const types = new Map<string, Type>();

/** Undefined if the release has no such type, as far as we know. */
export function shapeOf(type: string, version: string): ResourceShape | undefined {
  const ofRelease = remember(shapes, version, () => new Map());
  return remember(ofRelease, type, () => readShape(type, version)) ?? undefined;
}

/** Whether the release's own binary gave the shape. Only then does a path that it lacks certainly not exist. */
export const isMeasured = (shape: ResourceShape): boolean => shape.measuredAt === shape.version;

/** Takes `os_disk.caching` or `['os_disk', 0, 'caching']`. A path into an attribute gives that attribute. */
export function fieldAt(shape: ResourceShape, path: string | readonly (string | number)[]): Field | undefined {
  let field: Field | undefined;
  for (const step of typeof path === 'string' ? path.split('.') : path) {
    if (field?.kind === 'attribute') return 'element' in field.type ? field : undefined;
    if (typeof step === 'number') continue;
    field = (field ?? shape).fields.get(step);
    if (!field) return undefined;
  }
  return field;
}

/** The types of every release, in order. */
export const resourceTypes = (): readonly string[] => recordedTypes();

function readShape(type: string, version: string): ResourceShape | null {
  const resource = recordOf(type);
  if (!resource || !existsIn(resource, version)) return null;
  const fields = new Map<string, Field>();
  const blocks = new Map([['', fields]]);
  for (const [path, record] of resource.paths) {
    const dot = path.lastIndexOf('.');
    const siblings = blocks.get(path.slice(0, Math.max(dot, 0)));
    const declared = siblings && declaredIn(resource, record, version);
    if (!declared) continue;
    const name = path.slice(dot + 1);
    const particulars = isBlockType(declared.type)
      ? blockFacts(
          declared,
          remember(blocks, path, () => new Map()),
        )
      : attributeFacts(name, declared, resource, record, version);
    siblings.set(name, {
      name,
      path,
      required: declared.traits.includes('required'),
      computed: declared.traits.includes('computed'),
      ...particulars,
      get replaces() {
        return replacementOf(type, path, version).replaces;
      },
    });
  }
  return { type, version, measuredAt: measurementsNear(version)[0] ?? version, fields };
}

type Particulars<Shape> = Omit<Shape, 'name' | 'path' | 'required' | 'computed' | 'replaces'>;

function blockFacts(declared: Declared, fields: Fields): Particulars<BlockShape> {
  const max = declared.traits.find((trait) => trait.startsWith('max'));
  return {
    kind: 'block',
    nesting: declared.type as BlockShape['nesting'],
    configurable: isConfigurable(declared),
    maxItems: max ? Number(max.slice('max'.length)) : undefined,
    fields,
  };
}

function attributeFacts(
  name: string,
  declared: Declared,
  resource: ResourceRecord,
  path: PathRecord,
  version: string,
): Particulars<AttributeShape> {
  const probed = measuredTraits(resource, path, version);
  const fallback = valueAt(path.fallback, declared.release);
  // Every `location` that could be measured is normalised.
  const presumed = name === 'location' && probed[0] === 'unknown' ? 'location' : undefined;
  return {
    kind: 'attribute',
    type: parseType(declared.type),
    configurable: isConfigurable(declared),
    sensitive: probed.includes('sensitive'),
    fallback: fallback === undefined ? undefined : (JSON.parse(fallback) as AttributeShape['fallback']),
    normalises: NORMALISATIONS.find((normalisation) => probed.includes(normalisation)) ?? presumed,
    unhashed: probed.includes('unhashed'),
  };
}

function parseType(text: string): Type {
  return remember(types, text, () => {
    const [, kind, element] = /^(list|set|map)\((.+)\)$/.exec(text) ?? [];
    return (element ? { kind, element: parseType(element) } : { kind: text }) as Type;
  });
}
