import type { Frozen } from '@fl/core';
import { rotorForces } from '../hover';
import type { Helicopter, Multirotor } from '../schema';
import { airAt, GRAVITY, SEA_LEVEL_DENSITY, TOP_OF_ATMOSPHERE_M } from './atmosphere';
import { bisect } from './bisect';
import { type TrimConditions, weightOf } from './conditions';

/** The figures of a rotorcraft, in still air and out of ground effect. */
export type HoverMetric = 'thrust_to_weight' | 'hover_throttle' | 'spare_lift_kg' | 'hover_ceiling_m';

const CEILING_HALVINGS = 30;

/** A craft that is too heavy to hover at sea level has no ceiling. */
export function hoverFigures(
  model: Frozen<Helicopter | Multirotor>,
  conditions: TrimConditions,
): Partial<Record<HoverMetric, number>> {
  const weight = weightOf(model.flight_model, conditions);
  const atSeaLevel = rotorForces(model)?.thrust ?? 0;
  const flameoutKm = 'engine' in model ? model.engine?.flameout_alt_km : undefined;
  const highest = flameoutKm === undefined ? TOP_OF_ATMOSPHERE_M : flameoutKm * 1000;
  const thrustAt = (altitude: number) =>
    altitude > highest ? 0 : (atSeaLevel * airAt(altitude).density) / SEA_LEVEL_DENSITY;
  const canHoverAt = (altitude: number) => thrustAt(altitude) >= weight;
  const thrust = thrustAt(conditions.altitude_m ?? 0);
  return {
    thrust_to_weight: thrust / weight,
    ...(thrust > 0 && { hover_throttle: weight / thrust }),
    spare_lift_kg: (thrust - weight) / GRAVITY,
    ...(canHoverAt(0) && { hover_ceiling_m: Math.round(bisect(0, TOP_OF_ATMOSPHERE_M, CEILING_HALVINGS, canHoverAt)) }),
  };
}
