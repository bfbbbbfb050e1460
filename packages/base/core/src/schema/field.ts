import type { GenericSchema } from 'valibot';
import type { Severity } from '../diagnostics/diagnostic';
import type { Value } from '../value/value';

/** A unit that authors write in. */
export interface Unit {
  symbol: string;
  /** What `resolve` turns it into. A key that ends in `_<symbol>` gets this suffix instead. */
  si?: { symbol: string; factor: number };
}

/** The range of a number. `min` and `max` are inclusive; `above` and `below` are not. */
export interface Bounds {
  min?: number;
  max?: number;
  above?: number;
  below?: number;
}

/** Says that a string defines or uses a name. An empty string names nothing. */
export interface Link {
  role: 'definition' | 'reference';
  kind: string;
  /** The name is visible only in its own file. */
  local?: boolean;
}

/** One value of a format: what it means, what it may be, and the valibot schema that validates it. */
export interface Field<T = unknown, Optional extends boolean = boolean> extends Bounds {
  type: 'number' | 'integer' | 'text' | 'flag' | 'choice' | 'list' | 'record' | 'map' | 'union' | 'anything';
  description: string;
  schema: GenericSchema<T>;
  optional: Optional;
  default?: Value;
  unit?: Unit;
  link?: Link;
  /** What the game does with a value out of range or not among the choices, where it does not reject the file. */
  outOfRange?: { severity: Severity; outcome: string };
  /** Why the game ignores this key. */
  ignored?: string;
  /** A choice's values. */
  options?: readonly string[];
  /** Other spellings of a choice's values, which `resolve` replaces. */
  aliases?: Readonly<Record<string, string>>;
  /** A choice matches in any letter case. */
  anyCase?: boolean;
  /** The length of a list or text. */
  minLength?: number;
  maxLength?: number;
  /** A list's items, or a map's values. */
  item?: Field;
  /** A record's known keys, in the order that a fresh file has them. */
  fields?: Readonly<Record<string, Field>>;
  /** A record's unknown keys are expected, and not reported. */
  open?: boolean;
  /** An unknown key makes the game reject the file, so it is an error. */
  closed?: boolean;
  /** Only the keys that start with this are the format's. An author may add any other. */
  namespace?: string;
  /** Unknown keys that the format's own rules report. */
  reserved?: readonly string[];
  variants?: readonly Field[];
  /** Chooses a union's variant, where the value's shape is not enough. */
  pick?(value: Value): Field | undefined;
}

/** The type of the values that a field describes. */
export type Infer<F> = F extends Field<infer T> ? T : never;

/** Carries the type that a field has after `resolve`, which includes `undefined` if it may still be absent. */
export interface Fills<T> {
  /** Never there. As a method's parameter, `T` does not stop one field from standing for another. */
  filled?(value: T): void;
}

/** The type of a field's values after `resolve`, in a file without errors: a key that has a default is there. */
export type Filled<F> = 'filled' extends keyof F
  ? F extends Fills<infer T>
    ? T
    : never
  : F extends Field<infer T, false>
    ? T
    : Infer<F> | undefined;
