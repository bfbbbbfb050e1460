// A run loads every format that might claim its files, and validates with few of their fields. So a field's valibot schema
// is built when it is first read.
import type { GenericSchema } from 'valibot';
import type { Field } from './field';

const SOURCE = Symbol('schema');

interface Lazy {
  [SOURCE]: { build(): GenericSchema; built?: GenericSchema };
}

/** An own property, so that a copy of a field has it too. All share one getter, which keeps fields quick to read. */
const SCHEMA: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: Lazy) {
    const source = this[SOURCE];
    source.built ??= source.build();
    return source.built;
  },
  set(this: Lazy, schema: GenericSchema) {
    this[SOURCE].built = schema;
  },
};

/** Makes a field of its other parts. */
export function withLazySchema<F extends Field>(parts: Omit<F, 'schema'>, build: () => GenericSchema): F {
  Object.defineProperty(parts, SOURCE, { value: { build } });
  return Object.defineProperty(parts, 'schema', SCHEMA) as F;
}

/** Like `{ ...field, ...changes }`, which would build the schema. */
export function changedField<F extends Field>(field: Field, changes: Partial<Field>): F {
  const parts: Record<string, unknown> = {};
  for (const key of Object.keys(field)) if (key !== 'schema') parts[key] = field[key as keyof Field];
  return withLazySchema(Object.assign(parts, changes) as Omit<F, 'schema'>, () => field.schema);
}
