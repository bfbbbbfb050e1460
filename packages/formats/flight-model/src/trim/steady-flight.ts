import type { Frozen } from '@fl/core';
import type { FixedWing } from '../schema';
import { interpolate, positionOf, sampleTable, valueIn } from '../tables';
import { type Air, airAt, GRAVITY, SEA_LEVEL_DENSITY } from './atmosphere';
import { bisect } from './bisect';
import { type TrimConditions, weightOf } from './conditions';

export type Aeroplane = Frozen<FixedWing>;

const RADIANS_PER_DEGREE = Math.PI / 180;
const MPS_PER_KNOT = 0.514_444;
const LOWEST_ALPHA_DEG = -5;
const ALPHA_HALVINGS = 40;
const LOAD_HALVINGS = 30;
const FIXED_GEOMETRY = { cl_scale: 1, k_scale: 1, cd0_delta: 0 };

/** An aeroplane at one altitude, weight and power setting. */
export interface Situation {
  model: Aeroplane;
  air: Air;
  altitudeKm: number;
  /** The angles of attack at which the lift curve bends, from the lowest that is tried up to the stall. */
  angles: readonly number[];
  /** For each of those angles, the lift coefficient at each Mach number of the lift table. */
  liftRows: readonly (readonly number[])[];
  weight: number;
  storesDrag: number;
  afterburner: boolean;
  /** The true airspeed in m/s at which it reaches `max_keas`, or infinity. */
  speedLimit: number;
}

export function situationOf(model: Aeroplane, conditions: TrimConditions): Situation {
  const { altitude_m = 0, payload_cd0 = 0, afterburner = true } = conditions;
  const { alpha_stall_deg: stall, max_keas = Number.POSITIVE_INFINITY } = model.aero.limits;
  const { cl_table } = model.aero;
  const bends = cl_table.alpha.filter((alpha) => alpha > LOWEST_ALPHA_DEG && alpha < stall);
  const angles = [LOWEST_ALPHA_DEG, ...bends, stall];
  const air = airAt(altitude_m);
  return {
    model,
    air,
    altitudeKm: altitude_m / 1000,
    angles,
    liftRows: angles.map((alpha) => cl_table.mach.map((mach) => sampleTable(cl_table, alpha, mach))),
    weight: weightOf(model.flight_model, conditions),
    storesDrag: payload_cd0,
    afterburner: afterburner && model.engine.ab_thrust !== undefined,
    speedLimit: max_keas * MPS_PER_KNOT * Math.sqrt(SEA_LEVEL_DENSITY / air.density),
  };
}

/** What the wing's scheduled sweep does to lift and drag. */
function sweepFactors({ wing_sweep: wing }: Aeroplane, mach: number): typeof FIXED_GEOMETRY {
  if (!wing) return FIXED_GEOMETRY;
  const { min_deg, max_deg, schedule, spread, swept } = wing;
  const angle = interpolate(schedule.mach, schedule.sweep, mach);
  const between = (key: keyof typeof spread) => interpolate([min_deg, max_deg], [spread[key], swept[key]], angle);
  return { cl_scale: between('cl_scale'), k_scale: between('k_scale'), cd0_delta: between('cd0_delta') };
}

/** The rate of a level turn in degrees per second. */
export function turnRate(loadFactor: number, speed: number): number {
  return loadFactor > 1 ? (GRAVITY * Math.sqrt(loadFactor ** 2 - 1)) / speed / RADIANS_PER_DEGREE : 0;
}

/** The balance of forces at one true airspeed, in newtons, with gear, flaps and speedbrake stowed. */
export class SteadyFlight {
  readonly speed: number;
  readonly mach: number;
  /** The load factor that the wing gives at the stall, whatever the structure allows. */
  readonly wingG: number;
  readonly #situation: Situation;
  /** Turns a coefficient into a force. */
  readonly #pressureOnWing: number;
  readonly #sweep: typeof FIXED_GEOMETRY;
  /** The lift coefficient and the lift at each of the situation's angles. */
  readonly #coefficients: readonly number[];
  readonly #lifts: readonly number[];
  readonly #idleThrust: number;
  readonly #fullThrust: number;
  #levelPower: number | undefined;

  constructor(situation: Situation, speed: number) {
    const { model, air, angles, liftRows, weight, afterburner } = situation;
    const { aero, engine } = model;
    this.speed = speed;
    this.mach = speed / air.speedOfSound;
    this.#situation = situation;
    this.#pressureOnWing = 0.5 * air.density * speed ** 2 * model.flight_model.wing_area_m2;
    this.#sweep = sweepFactors(model, this.mach);
    const column = positionOf(aero.cl_table.mach, this.mach);
    this.#coefficients = liftRows.map((row) => valueIn(row, 0, column) * this.#sweep.cl_scale);
    this.#idleThrust = this.#thrustFrom(engine.idle_thrust);
    this.#fullThrust = this.#thrustFrom(afterburner ? engine.ab_thrust : engine.mil_thrust);
    // The game takes lift with the throttle closed, so idle thrust has a share in it and full thrust has none.
    this.#lifts = angles.map(
      (alpha, index) =>
        this.#pressureOnWing * (this.#coefficients[index] ?? 0) +
        this.#idleThrust * Math.sin(alpha * RADIANS_PER_DEGREE),
    );
    this.wingG = (this.#lifts.at(-1) ?? 0) / weight;
  }

  #thrustFrom(deck: Aeroplane['engine']['ab_thrust']): number {
    return deck ? 1000 * sampleTable(deck, this.mach, this.#situation.altitudeKm) : 0;
  }

  #drag(alpha: number): number {
    const { cd_table, cd_wave, drag_polar } = this.#situation.model.aero;
    const clean = cd_table
      ? sampleTable(cd_table, alpha, this.mach)
      : drag_polar.cd0 +
        drag_polar.k * this.#sweep.k_scale * interpolate(this.#situation.angles, this.#coefficients, alpha) ** 2;
    const wave = cd_wave ? interpolate(cd_wave.mach, cd_wave.values, this.mach) : 0;
    return this.#pressureOnWing * (clean + wave + this.#sweep.cd0_delta + this.#situation.storesDrag);
  }

  /** The angle of attack in degrees for a load factor. Past `wingG` it is that of the stall. */
  #alphaFor(loadFactor: number): number {
    const { angles, weight } = this.#situation;
    const stall = angles.at(-1) ?? 0;
    if (loadFactor > this.wingG) return stall;
    const needed = loadFactor * weight;
    const lifts = this.#lifts;
    const first = lifts.findIndex((lift) => lift > needed);
    // Where the curve dips below that lift again, several angles give it, and the game's search decides which.
    if (first < 0 || lifts.some((lift, index) => index > first && lift < needed))
      return bisect(LOWEST_ALPHA_DEG, stall, ALPHA_HALVINGS, (alpha) => interpolate(angles, lifts, alpha) < needed);
    return interpolate(lifts, angles, needed);
  }

  /** Specific excess power in m/s: the climb that is left at full throttle while holding a load factor. */
  excessPower(loadFactor: number): number {
    const alpha = this.#alphaFor(loadFactor);
    const excess = this.#fullThrust * Math.cos(alpha * RADIANS_PER_DEGREE) - this.#drag(alpha);
    return (excess * this.speed) / this.#situation.weight;
  }

  /** The excess power in level flight, which most figures start from. */
  levelPower(): number {
    this.#levelPower ??= this.excessPower(1);
    return this.#levelPower;
  }

  /** The greatest load factor that both the wing and the structure allow. */
  instantG(): number {
    return Math.min(this.wingG, this.#situation.model.aero.limits.max_g_structural);
  }

  /** The greatest load factor that costs no speed, or 0 if it cannot even fly level. */
  sustainedG(): number {
    const most = this.instantG();
    if (most <= 1 || this.levelPower() < 0) return 0;
    return bisect(1, most, LOAD_HALVINGS, (loadFactor) => this.excessPower(loadFactor) >= 0);
  }

  /** Metres for each kilogram of fuel in level flight, or 0 if that takes more than military power, or none. */
  specificRange(): number {
    const { engine } = this.#situation.model;
    const alpha = this.#alphaFor(1);
    const along = Math.cos(alpha * RADIANS_PER_DEGREE);
    const needed = this.#drag(alpha) - this.#idleThrust * along;
    const available = (this.#thrustFrom(engine.mil_thrust) - this.#idleThrust) * along;
    if (needed <= 0 || needed > available) return 0;
    return this.speed / ((needed / available) * engine.fuel_flow_mil_kg_s);
  }
}
