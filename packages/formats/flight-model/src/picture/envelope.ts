import { colors, type LinePlot, type Point, type Series } from '@fl/svg';
import { airAt } from '../trim/atmosphere';
import { totalMass } from '../trim/conditions';
import type { SolvedRow } from '../trim/rows';
import { type Aeroplane, type Situation, SteadyFlight, situationOf } from '../trim/steady-flight';
import { zeroContour } from './contour';
import { type Mark, markOverlay, roomFor } from './marks';

const steps = (count: number, at: (index: number) => number) => Array.from({ length: count }, (_, index) => at(index));
/** Closer together at the slow end, where all of a light aircraft's envelope is. They end near the solver's 1200 m/s. */
const MACHS = steps(121, (index) => 0.03 + 4 * (index / 120) ** 2);
const ALTITUDE_STEPS = 70;
const HIGHEST_KM = 40;

/** Above 0 where the wing, the engine and the airspeed limit all allow level flight. */
function levelMargin(situation: Situation, mach: number): number {
  const flight = new SteadyFlight(situation, mach * situation.air.speedOfSound);
  const { wingG, speed } = flight;
  return Math.min(wingG - 1, flight.levelPower() / speed, 1 - speed / situation.speedLimit);
}

function outline(model: Aeroplane, afterburner: boolean, topKm: number): Point[] {
  const altitudes = steps(ALTITUDE_STEPS + 1, (index) => (topKm * index) / ALTITUDE_STEPS);
  const field = altitudes.map((km) => {
    const situation = situationOf(model, { altitude_m: km * 1000, afterburner });
    return MACHS.map((mach) => levelMargin(situation, mach));
  });
  return zeroContour(MACHS, altitudes, field);
}

function markOf(row: SolvedRow): Mark[] {
  const { altitude_m = 0 } = row.conditions;
  const at = (mach: number): Point => [mach, altitude_m / 1000];
  const reached = row.figure && at(row.figure.at.mach);
  switch (row.metric) {
    case 'stall_speed_1g_mps':
    case 'min_level_speed_mps':
      return [{ row, reached, expected: at(row.expected / airAt(altitude_m).speedOfSound) }];
    case 'max_level_mach':
      return [{ row, reached, expected: at(row.expected) }];
    case 'roc_mps':
      return [{ row, reached, expected: undefined, note: 'climb' }];
    case 'specific_range_m_per_kg':
      return [{ row, reached, expected: undefined, note: 'range' }];
    default:
      return [];
  }
}

/**
 * The area where the model can fly level, with full fuel and no stores. The plot stops at the top of the thrust tables.
 * Above that, thrust no longer falls, so the outline would continue to the edge of space.
 */
export function envelopePanel(model: Aeroplane, rows: readonly SolvedRow[]): LinePlot {
  const { mil_thrust, ab_thrust } = model.engine;
  const topKm = Math.min(HIGHEST_KM, Math.max(1, mil_thrust.alt_km.at(-1) ?? 0, ab_thrust?.alt_km.at(-1) ?? 0));
  const lines: Series[] = [{ label: 'Military power', color: colors.blue, points: outline(model, false, topKm) }];
  if (ab_thrust) lines.push({ label: 'Afterburner', color: colors.orange, points: outline(model, true, topKm) });
  const flies = lines.some(({ points }) => points.length > 0);
  const { max_mach } = model.aero.limits;
  const limits: Point[] = [
    [max_mach, 0],
    [max_mach, topKm],
    [0, topKm],
  ];
  const marks = rows.flatMap(markOf);
  const mass = Math.round(totalMass(model.flight_model, {}));
  return {
    title: flies ? `Flight envelope at ${mass} kg` : `No level flight at ${mass} kg`,
    xLabel: 'Mach',
    yLabel: 'Altitude (km)',
    source: { path: ['aero', 'limits'] },
    series: [
      ...lines,
      { label: 'max_mach, and top of the thrust table', color: colors.muted, dashed: true, points: limits },
      roomFor(marks),
    ],
    overlay: markOverlay(marks),
  };
}
