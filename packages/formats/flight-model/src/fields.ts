import { changedField } from '@fl/core/internal';
import { type Field, list, number, type Unit } from '@fl/core/schema';
import { UNCHECKED } from '@fl/fighters-common/internal';

/** The consequence of an error that stops the game's parser. */
export const REJECTION = 'The game uses the placeholder flight model instead.';
/** The consequence of an error that the parser accepts but the validator does not. This covers most ranges. */
export const INVALID = "The game's validator rejects the model.";

/** Flight models are written in the units that the game works in, so none is converted. */
function unit(symbol?: string): { unit?: Unit } {
  return symbol ? { unit: { symbol } } : {};
}

export const validated = { outOfRange: { severity: 'error', outcome: INVALID } } as const;
/** For a number without limits, only `nan` and `inf` are out of range. */
const unbounded = { outOfRange: { severity: 'error', outcome: 'The game still uses it in calculations.' } } as const;

export const signed = (description: string, symbol?: string) => number(description, { ...unbounded, ...unit(symbol) });
export const positive = (description: string, symbol?: string) =>
  number(description, { above: 0, ...validated, ...unit(symbol) });
export const negative = (description: string, symbol?: string) =>
  number(description, { below: 0, ...validated, ...unit(symbol) });
export const nonNegative = (description: string, symbol?: string) =>
  number(description, { min: 0, ...validated, ...unit(symbol) });
export const between = (description: string, min: number, max: number, symbol?: string) =>
  number(description, { min, max, ...validated, ...unit(symbol) });
export const numbers = (description: string, minLength: number, item = signed('')) =>
  list(description, item, { minLength });

/** A field whose range the game's parser enforces too. */
export function enforced<F extends Field>(field: F): F {
  return changedField(field, { outOfRange: { severity: 'error', outcome: REJECTION } });
}

/** A field whose range is only our advice: a value outside it is a warning. */
export function advised<F extends Field>(field: F, outcome: string = UNCHECKED.outcome): F {
  return changedField(field, { outOfRange: { severity: 'warning', outcome } });
}
