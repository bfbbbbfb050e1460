import { type Path, valueAt } from '@fl/core';
import type { Sound, Subject } from '@fl/core/format';
import { checkFixedWing } from './fixed-wing-rules';
import { rotorForces } from './hover';
import { checkBand, noteNoBands, rounded } from './plausibility';
import type { Report } from './report';
import {
  classOf,
  type FixedWing,
  type FlightModel,
  type Helicopter,
  REJECTION,
  type VehicleClass,
  type Vessel,
} from './schema';

type Rules = (model: Subject<FlightModel>, report: Report) => void;

/** Says whether the rotors can lift it at all. */
function checkLift(model: unknown, path: Path, margin: number, report: Report): boolean {
  const forces = rotorForces(model);
  if (!forces || forces.thrust >= margin * forces.weight) return true;
  const { thrust, weight } = forces;
  const figures = `The rotors lift ${rounded(thrust)} N, and it weighs ${rounded(weight)} N with full fuel`;
  const hint = `Give them at least ${margin} times the weight: ${Math.ceil(margin * weight)} N in all.`;
  if (thrust <= weight)
    report.error('flight/cannot-hover', path, `${figures}, so it cannot leave the ground.`, { hint });
  else
    report.warning('flight/thin-hover-margin', path, `${figures}, so it barely climbs, and cannot hover at altitude.`, {
      hint,
    });
  return thrust > weight;
}

const BY_CLASS: Record<VehicleClass, Rules> = {
  'fixed-wing': (model, report) => checkFixedWing(model as Subject<FixedWing>, report),
  ballistic: ({ value }, report) => value.aircraft?.type && noteNoBands('ballistic', report),
  multirotor: ({ value }, report) => checkLift(value, ['multirotor', 'rotor_thrust_max_n'], 1.3, report),
  helicopter({ value }, report) {
    const { main_rotor_max_thrust_n: thrust, main_rotor_radius_m: radius } =
      (value as Sound<Helicopter>).helicopter ?? {};
    if (!checkLift(value, ['helicopter', 'main_rotor_max_thrust_n'], 1.15, report) || !thrust || !radius) return;
    checkBand(report, ['helicopter', 'main_rotor_radius_m'], thrust / (Math.PI * radius ** 2), [100, 900], {
      what: 'The disc loading in N/m2',
      hint: 'Check that this is the radius, not the diameter, and in metres.',
    });
  },
  vessel({ value }, report) {
    const speed = (value as Sound<Vessel>).vessel?.max_speed_mps;
    checkBand(report, ['vessel', 'max_speed_mps'], speed, [0, 25], {
      hint: 'Check that it is in metres per second, not knots.',
    });
  },
};

export function check(model: Subject<FlightModel>, report: Report): void {
  const { value, document } = model;
  if (valueAt(document.value, ['hardpoints']) !== undefined) {
    report.error(
      'flight/hardpoints',
      { path: ['hardpoints'], key: true },
      'The game does not read hardpoints from a flight model, so the aircraft carries nothing.',
      {
        hint: "Move the [[hardpoints]] tables to the aircraft's file in entities/.",
      },
    );
  }
  const { ixx_kg_m2: roll, izz_kg_m2: yaw, ixz_kg_m2: product = 0 } = value.flight_model ?? {};
  if (roll && yaw && product ** 2 >= roll * yaw) {
    report.error(
      'flight/inertia',
      ['flight_model', 'ixz_kg_m2'],
      `No body has an ixz of ${product} with these moments of inertia. ${REJECTION}`,
      {
        hint: `Its size must be below the square root of ixx * izz, which is ${rounded(Math.sqrt(roll * yaw))}.`,
      },
    );
  }
  const ceiling = valueAt(value, ['engine', 'flameout_alt_km']) as number | undefined;
  checkBand(report, ['engine', 'flameout_alt_km'], ceiling, [5, 40], { hint: 'Check that it is in kilometres.' });
  BY_CLASS[classOf(document.value)](model, report);
}
