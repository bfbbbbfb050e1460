// Builders for the fields of brace files, where nearly every key is optional.
import { type Field, flag, integer, list, number, optional, record, text, union } from '@fl/core/schema';

type Keys<Name extends string, T> = Record<Name, Field<T, true>>;

function several<T>(build: (description: string) => Field<T, true>) {
  return <const Name extends string>(description: string, ...names: Name[]): Keys<Name, T> => {
    const field = build(description);
    return Object.fromEntries(names.map((name) => [name, field])) as Keys<Name, T>;
  };
}

export const word = (description: string) => optional(text(description));
export const whole = (description: string) => optional(integer(description));
export const amount = (description: string) => optional(number(description));
/** `true` or `false`, or a whole number for either. */
export const toggle = (description: string) => optional(union(description, [flag(''), integer('')]));
/** A key that may be given many times. */
export const repeated = <T>(description: string, item: Field<T>) => optional(list(description, item));
/** The game has more keys than are known, so `checkUnknownKeys` checks the others and the schema accepts them. */
export const block = <const F extends Readonly<Record<string, Field>>>(description: string, fields: F) =>
  record(description, fields, { open: true });

/** Several keys with one type and description. */
export const words = several(word);
export const amounts = several(amount);
export const toggles = several(toggle);

/** A sound file and its distance, for each name. */
export function sounds<const Name extends string>(...names: Name[]) {
  return {
    ...words('A sound file.', ...names.map((name) => `${name}_sound` as const)),
    ...amounts(
      'The distance within which the sound is at full volume.',
      ...names.map((name) => `${name}_sound_minrange` as const),
    ),
  };
}

/** An effect file for each name. */
export function effects<const Name extends string>(...names: Name[]) {
  return words('An effect file.', ...names.map((name) => `${name}_effect` as const));
}
