import { GRAVITY } from './atmosphere';

/** The flight conditions for `trim`. The keys are the same as in an `[[expect]]` row. */
export interface TrimConditions {
  /** 0 by default. */
  altitude_m?: number | undefined;
  /** The mass with fuel and without stores. By default, the model's with full fuel. */
  mass_kg?: number | undefined;
  /** The mass of the stores. */
  payload_kg?: number | undefined;
  /** What the stores add to the drag coefficient. */
  payload_cd0?: number | undefined;
  /** Whether to use the afterburner, if the model has one. `true` by default. */
  afterburner?: boolean | undefined;
  /** Measures turns at this speed instead of the best speed. `max_lift_g` and `ps_mps` need it. */
  mach?: number | undefined;
  /** The load factor of `ps_mps`. */
  load_factor?: number | undefined;
}

type Body = { readonly mass_kg: number; readonly fuel_kg: number };

/** The mass in kilograms, with fuel and stores. */
export function totalMass(body: Body, { mass_kg = 0, payload_kg = 0 }: TrimConditions): number {
  return (mass_kg > 0 ? mass_kg : body.mass_kg + body.fuel_kg) + payload_kg;
}

/** The weight in newtons. */
export function weightOf(body: Body, conditions: TrimConditions): number {
  return totalMass(body, conditions) * GRAVITY;
}
