// A resource's schema, in one form for binaries and snapshots.
export type Scalar = string | number | boolean;

interface Common {
  readonly name: string;
  readonly path: string;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  /** The protocol leaves out some of its traits, which a snapshot has. */
  readonly isVague?: boolean;
}

export interface Attribute extends Common {
  /** Such as `string` or `list(number)`. */
  readonly type: string;
  readonly sensitive?: boolean;
  readonly writeOnly?: boolean;
  readonly fields?: undefined;
}

export interface Block extends Common {
  readonly type: 'list' | 'set' | 'single';
  readonly maxItems?: number;
  /** Typed as an attribute that holds objects, so that the schema says nothing of its fields but their types. */
  readonly isAttribute?: boolean;
  readonly fields: readonly Field[];
}

export type Field = Attribute | Block;

/** What one release says of a path. */
export interface Finding {
  readonly field: Field;
  /** Null if there is none. A binary can't show that: it hides a default whose diff is suppressed. */
  readonly fallback?: Scalar | null;
  /** The measured verdict, then traits. */
  readonly probed?: readonly string[];
}

/** By resource type, then path. */
export type Findings = ReadonlyMap<string, ReadonlyMap<string, Finding>>;

export const pathIn = (parent: string, name: string): string => (parent ? `${parent}.${name}` : name);

export function allFields(fields: readonly Field[]): Field[] {
  return fields.flatMap((field) => [field, ...allFields(field.fields ?? [])]);
}
