import type { TrimConditions } from './conditions';
import type { Metric } from './metrics';
import { type Aeroplane, type Situation, SteadyFlight, situationOf, turnRate } from './steady-flight';

/** The true airspeeds that the game tries, in m/s. Its figures are those of the best step, not of the best speed. */
const SCAN = { slowest: 20, fastest: 1200, step: 2 };

/** The value of a metric, and the speed at which it is reached. */
export interface Figure {
  value: number;
  at: SteadyFlight;
}

/** Calculates an aeroplane's performance in one set of conditions. Each metric is calculated on demand. */
export class Solver {
  readonly situation: Situation;
  readonly #stall: SteadyFlight | undefined;
  readonly #slowestLevel: SteadyFlight | undefined;
  /** The flight at the Mach number of the conditions, if they have one. */
  readonly #pinned: SteadyFlight | undefined;
  readonly #loadFactor: number;
  readonly #steps: SteadyFlight[] = [];
  #bestTurn: Figure | undefined;

  constructor(model: Aeroplane, conditions: TrimConditions) {
    const { mach = 0, load_factor = 0 } = conditions;
    this.situation = situationOf(model, conditions);
    this.#pinned = mach > 0 ? new SteadyFlight(this.situation, mach * this.situation.air.speedOfSound) : undefined;
    this.#loadFactor = load_factor;
    [this.#stall] = this.#aboveStall();
    [this.#slowestLevel] = this.#level();
  }

  *#scan(): Generator<SteadyFlight> {
    for (let index = 0, speed = SCAN.slowest; speed <= SCAN.fastest; index++, speed += SCAN.step) {
      const flight = this.#steps[index] ?? new SteadyFlight(this.situation, speed);
      this.#steps[index] = flight;
      yield flight;
    }
  }

  *#aboveStall(): Generator<SteadyFlight> {
    for (const flight of this.#scan()) if (flight.wingG >= 1) yield flight;
  }

  /**
   * Thrust may be too low near the stall or around Mach 1 and enough again beyond, so the scan continues past a gap.
   */
  *#level(): Generator<SteadyFlight> {
    for (const flight of this.#scan()) {
      if (!this.#stall || flight.speed < this.#stall.speed) continue;
      if (flight.wingG < 1 || flight.speed > this.situation.speedLimit) return;
      if (flight.levelPower() >= 0) yield flight;
    }
  }

  /** The slowest speed wins a tie. `measure` is told the best so far, and may give 0 where it cannot beat that. */
  #best(fallback: SteadyFlight, measure: (flight: SteadyFlight, toBeat: number) => number): Figure {
    let best: Figure = { value: 0, at: fallback };
    for (const at of this.#aboveStall()) {
      const value = measure(at, best.value);
      if (value > best.value) best = { value, at };
    }
    return best;
  }

  #instantTurn(fallback: SteadyFlight): Figure {
    const rate = (flight: SteadyFlight) => turnRate(flight.instantG(), flight.speed);
    return this.#pinned ? { value: rate(this.#pinned), at: this.#pinned } : this.#best(fallback, rate);
  }

  #sustainedTurn(fallback: SteadyFlight): Figure {
    const rate = (flight: SteadyFlight, toBeat: number) =>
      turnRate(flight.instantG(), flight.speed) > toBeat ? turnRate(flight.sustainedG(), flight.speed) : 0;
    this.#bestTurn ??= this.#pinned ? { value: rate(this.#pinned, 0), at: this.#pinned } : this.#best(fallback, rate);
    return this.#bestTurn;
  }

  /**
   * Returns `undefined` if the conditions are missing a value that the metric needs, or if the model cannot fly level.
   */
  figure(metric: Metric): Figure | undefined {
    const stall = this.#stall;
    const slowest = this.#slowestLevel;
    const pinned = this.#pinned;
    if (!stall || !slowest) return undefined;
    switch (metric) {
      case 'stall_speed_1g_mps':
        return { value: stall.speed, at: stall };
      case 'min_level_speed_mps':
        return { value: slowest.speed, at: slowest };
      case 'max_level_mach': {
        const at = [...this.#level()].at(-1) ?? slowest;
        return { value: at.mach, at };
      }
      case 'roc_mps':
        return this.#best(slowest, (flight) => flight.levelPower());
      case 'specific_range_m_per_kg':
        return this.#best(slowest, (flight) => flight.specificRange());
      case 'instant_turn_deg_s':
        return this.#instantTurn(slowest);
      case 'sustained_turn_deg_s':
        return this.#sustainedTurn(slowest);
      case 'sustained_g': {
        const { at } = this.#sustainedTurn(slowest);
        return { value: at.sustainedG(), at };
      }
      case 'corner_speed_mps': {
        const { value: rate, at } = this.#sustainedTurn(slowest);
        return { value: pinned || rate > 0 ? at.speed : 0, at };
      }
      case 'max_lift_g':
        return pinned && { value: pinned.wingG, at: pinned };
      case 'ps_mps':
        if (!pinned || this.#loadFactor <= 0) return undefined;
        return { value: pinned.wingG < this.#loadFactor ? 0 : pinned.excessPower(this.#loadFactor), at: pinned };
    }
  }
}
