export {
  anything,
  choice,
  flag,
  ignored,
  integer,
  list,
  map,
  number,
  optional,
  record,
  text,
  union,
  vector,
} from './schema/builders';
export type { Bounds, Field, Filled, Fills, Infer, Link, Unit } from './schema/field';
export { childField, fieldAt, variantFor } from './schema/navigate';
export { defineSchema, type Resolved, type Schema } from './schema/schema';
export type { JudgeOptions } from './schema/validator';

// Released, and kept for the programs that import them.

export {
  /** @deprecated Read the `Field` itself, or use `jsonSchema` of `@fl/toolkit`. */
  describeLength,
  /** @deprecated Read the `Field` itself, or use `jsonSchema` of `@fl/toolkit`. */
  describeRange,
  /** @deprecated Read the `Field` itself, or use `jsonSchema` of `@fl/toolkit`. */
  describeType,
} from './internal';
