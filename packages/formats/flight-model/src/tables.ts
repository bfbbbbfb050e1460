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

/** The list of numbers at a path of a sound value. */
export function numbersAt(value: unknown, path: Path): Numbers | undefined {
  const found = valueAt(value, path);
  return Array.isArray(found) ? found : undefined;
}

/** The breakpoint at or below `x`, the one after it, and how far `x` lies between them. */
function bracket(breakpoints: Numbers, x: number): [low: number, high: number, share: number] {
  const high = breakpoints.findIndex((breakpoint) => breakpoint > x);
  if (high < 0) return [breakpoints.length - 1, breakpoints.length - 1, Number.isNaN(x) ? x : 0];
  const [from, to = x] = [breakpoints[high - 1], breakpoints[high]];
  return from === undefined ? [0, 0, 0] : [high - 1, high, (x - from) / (to - from)];
}

/**
 * Reads a table as the game does: linearly between breakpoints, and clamped at the ends. Lift and drag take
 * (alpha in degrees, Mach), thrust takes (Mach, altitude in km), and a curve takes one number.
 * Throws a `RangeError` when the values do not fill the table.
 */
export function sampleTable(table: AlphaGrid | ThrustDeck, row: number, column: number): number;
export function sampleTable(table: Curve, at: number): number;
export function sampleTable(table: AlphaGrid | ThrustDeck | Curve, row: number, column = 0): number {
  const [rows = [], columns = [0]] = ['alpha', 'mach', 'alt_km'].map((key) => numbersAt(table, [key])).filter(Boolean);
  const { values } = table;
  if (values.length === 0 || values.length !== rows.length * columns.length) {
    throw new RangeError(
      `A table of ${rows.length} x ${columns.length} breakpoints cannot be read from ${values.length} values.`,
    );
  }
  const [[top, bottom, down], [left, right, across]] = [bracket(rows, row), bracket(columns, column)];
  const mix = (from = 0, to = 0, share = 0) => from + (to - from) * share;
  const alongRow = (index: number) =>
    mix(values[index * columns.length + left], values[index * columns.length + right], across);
  return mix(alongRow(top), alongRow(bottom), down);
}
