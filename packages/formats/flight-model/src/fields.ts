import { list, number, type Unit } from '@fl/core/schema';

/** Flight models are written in the units that the game works in, so none is converted. */
function unit(symbol?: string): { unit?: Unit } {
  return symbol ? { unit: { symbol } } : {};
}

export const signed = (description: string, symbol?: string) => number(description, unit(symbol));
export const positive = (description: string, symbol?: string) => number(description, { above: 0, ...unit(symbol) });
export const negative = (description: string, symbol?: string) => number(description, { below: 0, ...unit(symbol) });
export const nonNegative = (description: string, symbol?: string) => number(description, { min: 0, ...unit(symbol) });
export const between = (description: string, min: number, max: number, symbol?: string) =>
  number(description, { min, max, ...unit(symbol) });
export const numbers = (description: string, minLength: number, item = number('')) =>
  list(description, item, { minLength });
