import type { Diagnostic, Document } from '@fl/core';
import { diagnose, locate } from '@fl/core/format';
import type { Code } from '../codes';
import type { FlightExpectations } from '../expectations';
import { rounded } from '../plausibility';
import { classOf, type FlightModel } from '../schema';
import { type TrimConditions, totalMass } from './conditions';
import { aeroplaneIn, isSolvable } from './inputs';
import { type SolvedRow, solveRows } from './rows';
import { Solver } from './solver';
import type { Aeroplane } from './steady-flight';

/** The game's solver looks for the top speed here, and allows this much over `max_mach`. */
const TOP_SPEED_CHECK = { altitude_m: 11_000, slack: 1.05 };

function describeMiss({ metric, expected, allowed }: SolvedRow, got: number): string {
  const side = got < expected ? 'below' : 'above';
  const gap = rounded(Math.abs(got - expected));
  return `The model's ${metric} is ${rounded(got)}, which is ${gap} ${side} the expected ${expected}. The allowed difference is ${rounded(allowed)}.`;
}

function describeConditions(model: Document<FlightModel>, conditions: TrimConditions): string {
  const mass = Math.round(totalMass((model.value as Aeroplane).flight_model, conditions));
  const power = conditions.afterburner === false ? ' without afterburner' : '';
  return `at ${conditions.altitude_m ?? 0} m and ${mass} kg${power}`;
}

/** Reports the rows that a model fails, as errors in the expectations file. A model with errors is not tested. */
export function missedRows(model: Document<FlightModel>, expectations: Document<FlightExpectations>): Diagnostic[] {
  if (!isSolvable(model)) return [];
  const related = [{ ...locate(model, ['aircraft', 'name']), message: 'The flight model is here.' }];
  return diagnose<FlightExpectations, Code>(expectations, (report) => {
    const rows = solveRows(model, expectations).filter(({ met, hasError }) => !met && !hasError);
    const vehicle = classOf(model.value);
    if (vehicle !== 'fixed-wing') {
      const message = `The game's solver only supports fixed-wing aircraft, so a ${vehicle} model fails all of these rows.`;
      const where = ['expect', rows[0]?.index ?? 0, 'metric'];
      if (rows.length > 0) report.error('flight/cannot-trim', where, message, { hint: 'Delete this file.', related });
      return;
    }
    for (const row of rows) {
      const { index, metric, got, conditions } = row;
      if (got === undefined) {
        const message = `The model cannot fly level ${describeConditions(model, conditions)}, so ${metric} cannot be calculated and the row fails.`;
        const hint =
          "Check the row's altitude and mass, and that the model's thrust is in kN for all engines together.";
        report.error('flight/cannot-trim', ['expect', index, 'metric'], message, { hint, related });
      } else {
        const hint = `Correct the model or this row, which was tested ${describeConditions(model, conditions)}. Run fl trim to see all rows.`;
        report.error('flight/expectation-missed', ['expect', index, 'expected'], describeMiss(row, got), {
          hint,
          related,
        });
      }
    }
  });
}

/** An error in a model that outruns its own `max_mach`. The game's solver tests this along with any expectations. */
export function excessSpeed(model: Document<FlightModel>): Diagnostic[] {
  const aeroplane = aeroplaneIn(model);
  if (!aeroplane) return [];
  const { altitude_m, slack } = TOP_SPEED_CHECK;
  const reached = new Solver(aeroplane, { altitude_m }).figure('max_level_mach')?.value ?? 0;
  const { max_mach } = aeroplane.aero.limits;
  if (reached <= max_mach * slack) return [];
  const message = `The model reaches Mach ${rounded(reached)} in level flight at ${altitude_m} m. That is more than 5% above its max_mach of ${max_mach}, so the game's solver fails its expectations.`;
  return diagnose<FlightModel, Code>(model, (report) =>
    report.error('flight/outruns-max-mach', ['aero', 'limits', 'max_mach'], message, {
      hint: 'Add drag in [aero.cd_wave], lower the thrust, or raise max_mach.',
    }),
  );
}
