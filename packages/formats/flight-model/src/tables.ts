import { type Path, valueAt } from '@fl/core';

type Numbers = readonly number[];

/** A lift or drag table, sampled by angle of attack in degrees and Mach number. */
type AlphaGrid = { readonly alpha: Numbers; readonly mach: Numbers; readonly values: Numbers };
/** A thrust deck, sampled by Mach number and altitude in kilometres. */
type ThrustDeck = { readonly mach: Numbers; readonly alt_km: Numbers; readonly values: Numbers };
/** Wave drag by Mach number, or a damping derivative by angle of attack. */
type Curve = ({ readonly mach: Numbers } | { readonly alpha: Numbers }) & { readonly values: Numbers };

/** Where a table is, and which keys hold its breakpoints and its values. */
export interface TableShape {
  path: Path;
  rows: string;
  columns?: string;
  values: string;
}

const shape = (path: string, rows: string, columns?: string, values = 'values'): TableShape => ({
  path: path.split('.'),
  rows,
  columns,
  values,
});

export const TABLES: readonly TableShape[] = [
  shape('aero.cl_table', 'alpha', 'mach'),
  shape('aero.cd_table', 'alpha', 'mach'),
  shape('aero.cd_wave', 'mach'),
  ...['cm_q', 'cl_p', 'cn_r'].map((name) => shape(`aero.moments.${name}_table`, 'alpha')),
  ...['mil', 'idle', 'ab'].map((name) => shape(`engine.${name}_thrust`, 'mach', 'alt_km')),
  shape('wing_sweep.schedule', 'mach', undefined, 'sweep'),
];

/** The list of numbers at a path of a validated value. */
export function numbersAt(value: unknown, path: Path): Numbers | undefined {
  const found = valueAt(value, path);
  return Array.isArray(found) ? found : undefined;
}

/**
 * The position of `x` among the breakpoints, clamped to them. 1.25 is a quarter of the way from the second to the
 * third.
 */
export function positionOf(breakpoints: Numbers, x: number): number {
  let high = 0;
  while (high < breakpoints.length && !((breakpoints[high] as number) > x)) high++;
  if (high === breakpoints.length) return Number.isNaN(x) ? x : high - 1;
  if (high === 0) return 0;
  const from = breakpoints[high - 1] as number;
  return high - 1 + (x - from) / ((breakpoints[high] as number) - from);
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The value at a position in the row that starts at `offset`. */
export function valueIn(values: Numbers, offset: number, position: number): number {
  const index = Math.floor(position);
  const from = values[offset + index] as number;
  return position === index ? from : mix(from, values[offset + index + 1] as number, position - index);
}

/** Reads a curve that has one value for each breakpoint. */
export function interpolate(breakpoints: Numbers, values: Numbers, x: number): number {
  return valueIn(values, 0, positionOf(breakpoints, x));
}

/**
 * Reads a table as the game does: linearly between breakpoints, and clamped at the ends. Lift and drag take
 * (alpha in degrees, Mach), thrust takes (Mach, altitude in km), and a curve takes one number.
 * Throws a `RangeError` when the values do not fill the table.
 */
export function sampleTable(table: AlphaGrid | ThrustDeck, row: number, column: number): number;
export function sampleTable(table: Curve, at: number): number;
export function sampleTable(table: AlphaGrid | ThrustDeck | Curve, row: number, column = 0): number {
  const { alpha, mach, alt_km }: Partial<AlphaGrid & ThrustDeck> = table;
  const rows = alpha ?? mach ?? [];
  const columns = (alpha ? mach : alt_km) ?? [0];
  const { values } = table;
  if (values.length === 0 || values.length !== rows.length * columns.length) {
    throw new RangeError(
      `A table of ${rows.length} x ${columns.length} breakpoints cannot be read from ${values.length} values.`,
    );
  }
  const down = positionOf(rows, row);
  const across = positionOf(columns, column);
  const top = Math.floor(down);
  const upper = valueIn(values, top * columns.length, across);
  return down === top ? upper : mix(upper, valueIn(values, (top + 1) * columns.length, across), down - top);
}
