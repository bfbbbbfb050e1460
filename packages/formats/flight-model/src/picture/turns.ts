import { addToGroup } from '@fl/core/internal';
import { colors, type LinePlot, type Point, type Series } from '@fl/svg';
import { type TrimConditions, totalMass } from '../trim/conditions';
import type { SolvedRow } from '../trim/rows';
import { Solver } from '../trim/solver';
import { type Aeroplane, SteadyFlight, situationOf, turnRate } from '../trim/steady-flight';
import { type Mark, markOverlay, roomFor } from './marks';

const SAMPLES = 160;
const MOST_PANELS = 5;
const TURN_METRICS = /turn|corner|sustained_g|max_lift_g|ps_mps/;

function markOf(model: Aeroplane, row: SolvedRow): Mark[] {
  const { metric, expected, figure, conditions } = row;
  const { speedOfSound } = situationOf(model, conditions).air;
  const mach = figure?.at.mach ?? conditions.mach;
  if (!mach) return [];
  const atRate = (rate: number): Point => [mach, rate];
  const atLoad = (loadFactor: number): Point => atRate(turnRate(loadFactor, mach * speedOfSound));
  if (metric === 'ps_mps')
    return [{ row, reached: atLoad(conditions.load_factor ?? 1), expected: undefined, note: 'Ps' }];
  if (metric === 'corner_speed_mps') {
    const reached = atLoad(figure?.at.sustainedG() ?? 1);
    return [{ row, reached, expected: [expected / speedOfSound, reached[1]] }];
  }
  const place = metric.endsWith('_g') ? atLoad : atRate;
  return [{ row, reached: figure && place(figure.value), expected: place(expected) }];
}

function turnPanel(model: Aeroplane, conditions: TrimConditions, rows: readonly SolvedRow[]): LinePlot {
  const solver = new Solver(model, conditions);
  const { situation } = solver;
  const topMach = solver.figure('max_level_mach')?.value ?? model.aero.limits.max_mach;
  const fastest = Math.min(topMach * situation.air.speedOfSound * 1.05, situation.speedLimit);
  const flights = Array.from(
    { length: SAMPLES },
    (_, at) => new SteadyFlight(situation, (fastest * (at + 1)) / SAMPLES),
  );
  const curve = (loadFactor: (flight: SteadyFlight) => number) =>
    flights.map((flight): Point => [flight.mach, turnRate(loadFactor(flight), flight.speed)]);
  const lines: Series[] = [
    { label: 'Instant', color: colors.purple, points: curve((flight) => flight.instantG()) },
    {
      label: situation.afterburner ? 'Sustained, with afterburner' : 'Sustained, at military power',
      color: situation.afterburner ? colors.orange : colors.blue,
      points: curve((flight) => flight.sustainedG()),
    },
  ];
  const marks = rows.flatMap((row) => markOf(model, row));
  return {
    title: `Turn rate at ${conditions.altitude_m ?? 0} m and ${Math.round(totalMass(model.flight_model, conditions))} kg`,
    xLabel: 'Mach',
    yLabel: 'Degrees per second',
    source: { path: ['aero', 'limits'] },
    series: [...lines, roomFor(marks)],
    overlay: markOverlay(marks),
  };
}

/** One diagram for each altitude and power setting that rows test turns at, in the conditions of its first row. */
export function turnPanels(model: Aeroplane, rows: readonly SolvedRow[]): LinePlot[] {
  const groups = new Map<string, SolvedRow[]>();
  for (const row of rows.filter(({ metric }) => TURN_METRICS.test(metric))) {
    const { altitudeKm, afterburner } = situationOf(model, row.conditions);
    const key = `${altitudeKm} ${afterburner}`;
    addToGroup(groups, key, row);
  }
  if (groups.size === 0) return [turnPanel(model, {}, [])];
  return [...groups.values()].slice(0, MOST_PANELS).map((group) => turnPanel(model, group[0]?.conditions ?? {}, group));
}
