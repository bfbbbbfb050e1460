import { type Document, valueAt } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { DEFAULT_TOLERANCE, type FlightExpectations } from '../expectations';
import type { FlightModel } from '../schema';
import type { TrimConditions } from './conditions';
import { aeroplaneIn } from './inputs';
import { type Figure, Solver } from './solver';

/** The result of testing a model against one `[[expect]]` row. */
export interface ExpectationResult {
  metric: string;
  expected: number;
  /** `undefined` when the row or the model has an error, or the model cannot fly level in the row's conditions. */
  got: number | undefined;
  /** How far `got` may be from `expected`, in the metric's unit. */
  allowed: number;
  met: boolean;
  conditions: TrimConditions;
}

export interface SolvedRow extends ExpectationResult {
  index: number;
  /** The row itself has an error, so it was not tested. */
  hasError: boolean;
  figure: Figure | undefined;
}

/** A result that is exactly at the edge of its tolerance must not miss by a rounding error. */
const ROUNDING = 1e-9;

export function solveRows(model: Document<FlightModel>, expectations: Document<FlightExpectations>): SolvedRow[] {
  const aeroplane = aeroplaneIn(model);
  const rowsWithErrors = new Set(
    expectations.diagnostics.flatMap(({ severity, path }) => (severity === 'error' ? path[1] : [])),
  );
  const rows = subjectOf<FlightExpectations>(expectations).value.expect ?? [];
  return rows.map((row, index) => {
    const { metric, expected = 0, tolerance = DEFAULT_TOLERANCE, ...conditions } = row ?? {};
    // The game's solver takes a row's stores only if one of the two numbers is above 0.
    const hasStores = (conditions.payload_kg ?? 0) > 0 || (conditions.payload_cd0 ?? 0) > 0;
    const flown = hasStores ? conditions : { ...conditions, payload_kg: 0, payload_cd0: 0 };
    const hasError = !metric || rowsWithErrors.has(index);
    const figure = aeroplane && !hasError ? new Solver(aeroplane, flown).figure(metric) : undefined;
    const allowed = metric === 'ps_mps' ? tolerance : Math.abs(expected) * tolerance;
    const misspelt = valueAt(expectations.value, ['expect', index, 'metric']);
    return {
      metric: metric ?? (typeof misspelt === 'string' ? misspelt : ''),
      expected,
      got: figure?.value,
      allowed,
      met: figure !== undefined && Math.abs(figure.value - expected) <= allowed + ROUNDING,
      conditions: flown,
      index,
      hasError,
      figure,
    };
  });
}

/**
 * Tests a model against each `[[expect]]` row, in file order.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { flightExpectations, parse, testExpectations } from '@fl/flight-model';
 *
 * const model = parse(readFileSync('test-corpus/fighters-legacy/aircraft/hawk/hawk.toml'));
 * const rows = flightExpectations.parse(readFileSync('test-corpus/fighters-legacy/aircraft/hawk/hawk.expect.toml'));
 * console.log(testExpectations(model, rows).every(({ met }) => met));
 * // → true
 * ```
 */
export function testExpectations(
  model: Document<FlightModel>,
  expectations: Document<FlightExpectations>,
): ExpectationResult[] {
  return solveRows(model, expectations).map(({ index, hasError, figure, ...result }) => result);
}
