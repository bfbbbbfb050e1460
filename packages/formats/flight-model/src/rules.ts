import { type Path, valueAt } from '@fl/core';
import type { Sound, Subject } from '@fl/core/format';
import { INVALID } from './fields';
import { checkFixedWing } from './fixed-wing-rules';
import { rotorForces } from './hover';
import { checkBand, noteNoBands, rounded } from './plausibility';
import type { Report } from './report';
import { classOf, type FixedWing, type FlightModel, type Helicopter, type VehicleClass, type Vessel } from './schema';

type Rules = (model: Subject<FlightModel>, report: Report) => void;

/** Checks the rotors' thrust, and returns whether they can lift the vehicle at all. */
function checkLift(model: unknown, path: Path, margin: number, report: Report): boolean {
  const forces = rotorForces(model);
  if (!forces || forces.thrust >= margin * forces.weight) return true;
  const { thrust, weight } = forces;
  const figures = `The rotors lift ${rounded(thrust)} N, and the vehicle weighs ${rounded(weight)} N with full fuel`;
  const hint = `Raise the total thrust to at least ${Math.ceil(margin * weight)} N, which is ${margin} times the weight.`;
  if (thrust <= weight)
    report.error('flight/cannot-hover', path, `${figures}, so it cannot hover. ${INVALID}`, { hint });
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

const checkHardpoints: Rules = ({ document }, report) => {
  const stations = valueAt(document.value, ['hardpoints']);
  if (stations === undefined) return;
  const where = { path: ['hardpoints'], key: true };
  const ignored = 'The game does not read hardpoints from a flight model';
  if (Array.isArray(stations) && stations.length === 0)
    report.info('flight/hardpoints', where, `${ignored}.`, { hint: 'Delete this key.' });
  else
    report.error('flight/hardpoints', where, `${ignored}, so these stations do not exist.`, {
      hint: "Move the [[hardpoints]] tables to the aircraft's file in entities/.",
    });
};

const checkInertia: Rules = ({ value, document }, report) => {
  const { ixx_kg_m2: roll, izz_kg_m2: yaw, ixz_kg_m2: product = 0 } = value.flight_model ?? {};
  if (!roll || !yaw || product ** 2 < roll * yaw) return;
  const path = ['flight_model', 'ixz_kg_m2'];
  const message = `An ixz of ${product} is physically impossible with these moments of inertia.`;
  const hint = `Use a value between -${rounded(Math.sqrt(roll * yaw))} and ${rounded(Math.sqrt(roll * yaw))}, the square root of ixx * izz.`;
  // The validator does not look at it in rotorcraft and ships.
  if (['fixed-wing', 'ballistic'].includes(classOf(document.value)))
    report.error('flight/inertia', path, `${message} ${INVALID}`, { hint });
  else report.warning('flight/inertia', path, message, { hint });
};

/** The validator takes these only as TOML integers, though `2.0` has the same value. */
const COUNTS = [
  ['engine', 'engine_count'],
  ['multirotor', 'rotor_count'],
];

const checkCounts: Rules = ({ value, document }, report) => {
  for (const path of COUNTS) {
    const count = valueAt(value, path);
    if (count === undefined || !/^[^x]*[.e]/i.test(document.node(path)?.text ?? '')) continue;
    report.error('schema/wrong-type', path, `${path.join('.')} must be written as a whole number. ${INVALID}`, {
      hint: `Write ${count}.`,
    });
  }
};

export function check(model: Subject<FlightModel>, report: Report): void {
  const { value, document } = model;
  for (const rules of [checkHardpoints, checkInertia, checkCounts]) rules(model, report);
  const ceiling = valueAt(value, ['engine', 'flameout_alt_km']) as number | undefined;
  // One that is not above 0 is reported as out of range.
  if (ceiling !== undefined && ceiling > 0)
    checkBand(report, ['engine', 'flameout_alt_km'], ceiling, [5, 40], { hint: 'Check that it is in kilometres.' });
  BY_CLASS[classOf(document.value)](model, report);
}
