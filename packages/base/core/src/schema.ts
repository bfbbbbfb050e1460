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
export type { Bounds, Field, Infer, Link, Unit } from './schema/field';
export type { JudgeOptions } from './schema/judge';
export { childField, describeLength, describeRange, describeType, fieldAt, variantFor } from './schema/navigate';
export { defineSchema, type Resolved, type Schema } from './schema/schema';
