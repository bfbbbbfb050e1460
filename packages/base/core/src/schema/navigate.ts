import * as v from 'valibot';
import { type Path, valueAt } from '../value/path';
import { isList, isRecord, type Value } from '../value/value';
import type { Field } from './field';

/** Whether a value is the right kind of thing for a field, whatever is wrong with it beyond that. */
export function hasShapeOf(field: Field, value: Value): boolean {
  switch (field.type) {
    case 'number':
      return typeof value === 'number' || typeof value === 'bigint';
    case 'integer':
      return Number.isInteger(value) || typeof value === 'bigint';
    case 'text':
    case 'choice':
      return typeof value === 'string';
    case 'flag':
      return typeof value === 'boolean';
    case 'list':
      return isList(value);
    case 'record':
    case 'map':
      return isRecord(value);
    case 'union':
      return field.variants?.some((variant) => hasShapeOf(variant, value)) ?? false;
    case 'anything':
      return true;
  }
}

/** The variant of a union that applies to a value. For any other field, or if no variant fits, the field itself. */
export function variantFor(field: Field, value: Value | undefined): Field {
  if (!field.variants || value === undefined) return field;
  const fitting = field.pick ? [field.pick(value)] : field.variants.filter((variant) => hasShapeOf(variant, value));
  const variant = (fitting.length > 1 && fitting.find((other) => other && v.is(other.schema, value))) || fitting[0];
  return variant ? variantFor(variant, value) : field;
}

/** The field for one key or item of a field. Of a union, the first variant that has one. */
export function childField(field: Field, step: string | number): Field | undefined {
  if (field.variants) return field.variants.map((variant) => childField(variant, step)).find(Boolean);
  if (field.fields) return Object.hasOwn(field.fields, step) ? field.fields[step] : undefined;
  return (field.type === 'list') === (typeof step === 'number') ? field.item : undefined;
}

/** The field that describes a path. `root`, the value that the path is in, settles unions along the way. */
export function fieldAt(schema: Field | undefined, path: Path, root?: unknown): Field | undefined {
  let field = schema;
  let value = root as Value | undefined;
  for (const step of path) {
    field = field && childField(variantFor(field, value), step);
    value = valueAt(value, [step]);
  }
  return field;
}

/** A field's range in words: `above 0 and at most 1`. Empty when it has none. */
export function describeRange({ min, max, above, below }: Field): string {
  if (min !== undefined && max !== undefined) return `from ${min} to ${max}`;
  const bounds = Object.entries({ 'at least': min, above, 'at most': max, below });
  return bounds.flatMap(([words, bound]) => (bound === undefined ? [] : `${words} ${bound}`)).join(' and ');
}

/** The length of a list or text in words: `exactly 3`. Empty if any length is valid. */
export function describeLength({ minLength, maxLength }: Field): string {
  if (maxLength === undefined) return minLength === undefined ? '' : `at least ${minLength}`;
  if (minLength === undefined) return `at most ${maxLength}`;
  return minLength === maxLength ? `exactly ${minLength}` : `from ${minLength} to ${maxLength}`;
}

const TYPE_WORDS = {
  number: 'a number',
  integer: 'a whole number',
  text: 'text',
  flag: 'true or false',
  list: 'a list',
  record: 'a group of keys',
  map: 'a group of keys',
  anything: 'anything',
};

/** A field's type in words: `a whole number`, `one of gun, pod`. */
export function describeType(field: Field): string {
  if (field.type === 'choice') return `one of ${field.options?.join(', ')}`;
  return field.type === 'union'
    ? [...new Set(field.variants?.map(describeType))].join(', or ')
    : TYPE_WORDS[field.type];
}
