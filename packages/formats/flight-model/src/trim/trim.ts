import type { Document, Frozen } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { classOf, type FlightModel, type Helicopter, type Multirotor } from '../schema';
import { type TrimConditions, totalMass } from './conditions';
import { type HoverMetric, hoverFigures } from './hover-figures';
import { aeroplaneIn, isSolvable } from './inputs';
import { METRICS, type Metric } from './metrics';
import { Solver } from './solver';

/** What an aeroplane or a rotorcraft can do in one set of conditions. */
export interface TrimResult {
  altitude_m: number;
  /** With fuel and stores. */
  total_mass_kg: number;
  /** Whether an afterburner is there and lit. */
  afterburner: boolean;
  /** Whether the vehicle can fly level, or hover. If an aeroplane cannot, `figures` is empty. */
  flies: boolean;
  figures: Partial<Record<Metric | HoverMetric, number>>;
}

/**
 * Calculates an aeroplane's speeds, climb, turns and range as the game's solver does, or a rotorcraft's hover
 * performance. Returns `undefined` for a missile or a ship, and for a model with an error in its mass, lift, drag or
 * thrust.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, trim } from '@fl/flight-model';
 *
 * const model = parse(readFileSync('test-corpus/fighters-legacy/aircraft/hawk/hawk.toml'));
 * const result = trim(model, { altitude_m: 11_000, afterburner: false });
 * console.log(result?.figures.max_level_mach?.toFixed(2));
 * // → 1.03
 * ```
 */
export function trim(model: Document<FlightModel>, conditions: TrimConditions = {}): TrimResult | undefined {
  const vehicle = classOf(model.value);
  if (vehicle === 'ballistic' || vehicle === 'vessel' || !isSolvable(model)) return undefined;
  const flown = {
    altitude_m: conditions.altitude_m ?? 0,
    total_mass_kg: totalMass((model.value as Frozen<FlightModel>).flight_model, conditions),
  };
  const aeroplane = aeroplaneIn(model);
  if (!aeroplane) {
    const figures = hoverFigures(subjectOf(model).value as Frozen<Helicopter | Multirotor>, conditions);
    return { ...flown, afterburner: false, flies: (figures.thrust_to_weight ?? 0) >= 1, figures };
  }
  const solver = new Solver(aeroplane, conditions);
  const figures: TrimResult['figures'] = {};
  for (const metric of METRICS) {
    const figure = solver.figure(metric);
    if (figure) figures[metric] = figure.value;
  }
  return { ...flown, afterburner: solver.situation.afterburner, flies: 'max_level_mach' in figures, figures };
}
