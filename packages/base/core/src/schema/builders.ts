import * as v from 'valibot';
import { foldCase } from '../text/characters';
import type { Value } from '../value/value';
import type { Bounds, Field, Filled, Fills, Infer } from './field';
import { changedField, withLazySchema } from './lazy-schema';

type Required<T> = Field<T, false>;
type NumberOptions = Bounds & Pick<Field, 'unit' | 'outOfRange'>;
type Lengths = Pick<Field, 'minLength' | 'maxLength'>;
type Fields = Readonly<Record<string, Field>>;
type Flat<T> = { [K in keyof T]: T[K] } & {};
type RecordOf<F extends Fields> = Flat<
  { -readonly [K in keyof F as F[K]['optional'] extends true ? never : K]: Infer<F[K]> } & {
    -readonly [K in keyof F as F[K]['optional'] extends true ? K : never]?: Infer<F[K]>;
  }
>;

type FilledRecord<F extends Fields> = Flat<
  { -readonly [K in keyof F as undefined extends Filled<F[K]> ? never : K]: Filled<F[K]> } & {
    -readonly [K in keyof F as undefined extends Filled<F[K]> ? K : never]?: Exclude<Filled<F[K]>, undefined>;
  }
>;
type FilledVariant<F> = F extends unknown ? Filled<F> : never;

/** `steps` gives the valibot schema and then its checks, with `false` for each that does not apply. */
function field<T>(
  type: Field['type'],
  description: string,
  steps: () => [base: v.GenericSchema, ...checks: unknown[]],
  rest: Partial<Field>,
): Required<T> {
  return withLazySchema<Required<T>>({ ...rest, type, description, optional: false }, () => {
    const [base, ...checks] = steps();
    const actions = [...checks, description && v.description(description)].filter(Boolean);
    return v.pipe(base, ...(actions as v.GenericPipeAction[]));
  });
}

function boundChecks({ min, max, above, below }: Bounds): unknown[] {
  return [
    min !== undefined && v.minValue(min),
    max !== undefined && v.maxValue(max),
    above !== undefined && v.gtValue(above),
    below !== undefined && v.ltValue(below),
  ];
}

function lengthChecks({ minLength, maxLength }: Lengths): unknown[] {
  return [minLength !== undefined && v.minLength(minLength), maxLength !== undefined && v.maxLength(maxLength)];
}

/** A finite number, written with or without a fraction. */
export function number(description: string, options: NumberOptions = {}): Required<number> {
  return field('number', description, () => [v.number(), v.finite(), ...boundChecks(options)], options);
}

/** A whole number. */
export function integer(description: string, options: NumberOptions = {}): Required<number> {
  return field('integer', description, () => [v.number(), v.integer(), ...boundChecks(options)], options);
}

/** A string. `defines` and `uses` give the kind of name that it is, which makes it a symbol. */
export function text(
  description: string,
  { defines, uses, local, ...lengths }: Lengths & { defines?: string; uses?: string; local?: boolean } = {},
): Required<string> {
  const kind = defines ?? uses;
  const link = kind === undefined ? undefined : ({ role: defines ? 'definition' : 'reference', kind, local } as const);
  return field('text', description, () => [v.string(), ...lengthChecks(lengths)], { ...lengths, link });
}

/** `true` or `false`. */
export function flag(description: string): Required<boolean> {
  return field('flag', description, () => [v.boolean()], {});
}

/** One of a fixed set of strings. */
export function choice<const Option extends string, const Alias extends string = never>(
  description: string,
  options: readonly Option[],
  rest: { aliases?: Record<Alias, NoInfer<Option>> } & Pick<Field, 'anyCase' | 'outOfRange'> = {},
): NoInfer<Required<Option | Alias>> {
  const spellings = [...options, ...Object.keys(rest.aliases ?? {})];
  if (!rest.anyCase) return field('choice', description, () => [v.picklist(spellings)], { ...rest, options });
  const folded = new Set(spellings.map(foldCase));
  const isOption = v.check((value: string) => folded.has(foldCase(value)));
  return field('choice', description, () => [v.string(), isOption], { ...rest, options });
}

/** A list of one kind of item. */
export function list<T, F = T>(
  description: string,
  item: Field<T> & Fills<F>,
  lengths: Lengths = {},
): Required<T[]> & Fills<F[]> {
  return field('list', description, () => [v.array(item.schema), ...lengthChecks(lengths)], { ...lengths, item });
}

/** A list of exactly `length` numbers, such as a position. */
export function vector(description: string, length: number, options: NumberOptions = {}): Required<number[]> {
  return list(description, number('', options), { minLength: length, maxLength: length });
}

function objectOf(fields: Fields): v.GenericSchema {
  const entries = Object.entries(fields).map(([key, { schema, optional, default: fallback }]) => {
    return [key, optional ? v.optional(schema, typeof fallback === 'object' ? undefined : fallback) : schema];
  });
  return v.looseObject(Object.fromEntries(entries));
}

/** A table, block or mapping with known keys. */
export function record<const F extends Fields>(
  description: string,
  fields: F,
  rest: Pick<Field, 'open' | 'closed' | 'namespace' | 'reserved'> = {},
): Required<RecordOf<F>> & Fills<FilledRecord<F>> {
  return field('record', description, () => [objectOf(fields)], { ...rest, fields });
}

/** A table, block or mapping whose keys the author chooses. */
export function map<T, F = T>(
  description: string,
  item: Field<T> & Fills<F>,
): Required<Record<string, T>> & Fills<Record<string, F>> {
  return field('map', description, () => [v.record(v.string(), item.schema)], { item });
}

/** One of several shapes. Without `pick`, a value is validated against the first shape that fits it. */
export function union<const Variants extends readonly Field[]>(
  description: string,
  variants: Variants,
  pick?: Field['pick'],
): Required<Infer<Variants[number]>> & Fills<FilledVariant<Variants[number]>> {
  return field('union', description, () => [v.union(variants.map(({ schema }) => schema))], { variants, pick });
}

/** A value that the schema does not look into. */
export function anything(description: string): Required<Value> {
  return field('anything', description, () => [v.unknown()], {});
}

/** Lets a key be left out. `resolve` then gives `fallback`; for a record, `{}` fills in its keys' own defaults. */
export function optional<T, F = T>(required: Field<T> & Fills<F>, fallback: NoInfer<T> & {}): Field<T, true> & Fills<F>;
export function optional<T, F = T>(
  required: Field<T> & Fills<F>,
  fallback?: NoInfer<T>,
): Field<T, true> & Fills<F | undefined>;
export function optional<T>(required: Field<T>, fallback?: T): Field<T, true> {
  return changedField(required, { optional: true, ...(fallback !== undefined && { default: fallback as Value }) });
}

/** A key that the game accepts and ignores. It gets a note, and `resolve` leaves it out. */
export function ignored(reason: string): Field<Value, true> {
  return changedField(anything(`Ignored. ${reason}`), { optional: true, ignored: reason });
}
