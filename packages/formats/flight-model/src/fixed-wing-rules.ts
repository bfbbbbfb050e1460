import { type Path, valueAt } from '@fl/core';
import type { Subject } from '@fl/core/format';
import { INVALID, REJECTION } from './fields';
import { checkBand, checkProportions } from './plausibility';
import type { Report } from './report';
import type { FixedWing } from './schema';
import { checkTables } from './table-rules';

type Model = Subject<FixedWing>;

/** Two numbers that must come in order. The first is the one reported, and 0 may mean that it is turned off. */
interface Ordering {
  key: string;
  must: 'below' | 'at most' | 'above' | 'at least';
  other: string;
  severity: 'error' | 'warning';
  outcome: string;
  zeroIsOff?: boolean;
}

const HOLDS = {
  below: (a: number, b: number) => a < b,
  'at most': (a: number, b: number) => a <= b,
  above: (a: number, b: number) => a > b,
  'at least': (a: number, b: number) => a >= b,
};

const rejected = { severity: 'error', outcome: REJECTION } as const;
const warn = (outcome: string) => ({ severity: 'warning', outcome }) as const;

const ORDERINGS: readonly Ordering[] = [
  { key: 'wing_sweep.ref_sweep_deg', must: 'at least', other: 'wing_sweep.min_deg', ...rejected },
  { key: 'wing_sweep.ref_sweep_deg', must: 'at most', other: 'wing_sweep.max_deg', ...rejected },
  {
    key: 'drone_limits.min_airspeed_mps',
    must: 'below',
    other: 'drone_limits.max_airspeed_mps',
    zeroIsOff: true,
    ...rejected,
  },
  {
    key: 'drone_limits.max_g',
    must: 'below',
    other: 'aero.limits.max_g_structural',
    ...warn('The airframe breaks before the autopilot limits the load.'),
  },
  {
    key: 'aero.limits.alpha_limit_deg',
    must: 'below',
    other: 'aero.limits.alpha_stall_deg',
    ...warn('The aircraft stalls before the limiter acts.'),
  },
  {
    key: 'aero.controls.max_elevator_neg_deg',
    must: 'at most',
    other: 'aero.controls.max_elevator_deg',
    ...warn('The nose-down travel is larger than the nose-up travel, so the two may be swapped.'),
  },
  {
    key: 'aero.tvc.min_angle_deg',
    must: 'below',
    other: 'aero.tvc.max_angle_deg',
    ...warn('The nozzle cannot move.'),
  },
  {
    key: 'engine.flameout_alt_km',
    must: 'above',
    other: 'engine.ab_max_alt_km',
    ...warn('The engine flames out before the afterburner reaches its altitude limit.'),
  },
];

function checkOrderings({ value }: Model, report: Report): void {
  for (const { key, must, other, severity, outcome, zeroIsOff } of ORDERINGS) {
    const path = key.split('.');
    const otherPath = other.split('.');
    const a = valueAt(value, path);
    const b = valueAt(value, otherPath);
    if (typeof a !== 'number' || typeof b !== 'number' || HOLDS[must](a, b) || (zeroIsOff && a * b === 0)) continue;
    const message = `${path.at(-1)} (${a}) ${severity === 'error' ? 'must' : 'should'} be ${must} ${otherPath.at(-1)} (${b}). ${outcome}`;
    report[severity]('flight/limit-order', path, message, {
      hint: `Change one of the two values so that ${path.at(-1)} is ${must} ${otherPath.at(-1)}.`,
      related: [{ where: otherPath, message: `${otherPath.at(-1)} is set here.` }],
    });
  }
}

function checkInducedDrag({ value, has }: Model, report: Report): void {
  const k = value.aero?.drag_polar?.k;
  const path = ['aero', 'drag_polar', 'k'];
  const hasTable = has(['aero', 'cd_table']);
  if (k === undefined || hasTable === (k === 0)) return;
  const problem = hasTable
    ? `k is ${k}, but cd_table already includes the induced drag.`
    : 'k is 0 and there is no cd_table, so the aircraft would lose no speed in turns.';
  const hint = hasTable
    ? 'Set k = 0.0, or delete [aero.cd_table].'
    : 'Set k to a value such as 0.12, or add [aero.cd_table].';
  report.error('flight/induced-drag', path, `${problem} ${INVALID}`, { hint });
}

function checkSweepTravel({ value: { wing_sweep: wing } }: Model, report: Report): void {
  if (wing?.min_deg === undefined || wing.min_deg !== wing.max_deg) return;
  const message = `min_deg and max_deg are both ${wing.min_deg}. The game divides by their difference, so lift and drag are undefined.`;
  report.error('flight/limit-order', ['wing_sweep', 'max_deg'], message, {
    hint: 'Make max_deg larger than min_deg. If the wing does not move, delete [wing_sweep].',
  });
}

function checkUnusedKeys({ value: { engine }, has }: Model, report: Report): void {
  const unused = (key: string, needed: string) =>
    report.warning(
      'flight/no-effect',
      { path: ['engine', key], key: true },
      `engine.${key} has no effect without ${needed}.`,
      { hint: `Add ${needed}, or delete this key.` },
    );
  for (const key of ['ab_min_mach', 'ab_max_alt_km'] as const) {
    if (engine?.[key] !== undefined && !has(['engine', 'ab_thrust'])) unused(key, '[engine.ab_thrust]');
  }
  const canSurge = engine?.compressor_stall ?? has(['engine', 'compressor_stall']);
  if (engine?.surge_alpha_margin_deg !== undefined && !canSurge)
    unused('surge_alpha_margin_deg', 'compressor_stall = true');
}

function checkUnits({ value: { aero, articulation } }: Model, report: Report): void {
  const odd = (path: Path, message: string, hint: string) =>
    report.warning('flight/implausible', path, message, { hint });
  checkBand(report, ['aero', 'limits', 'max_keas'], aero?.limits?.max_keas, [100, 900], {
    hint: 'Check that it is in knots.',
  });
  const lift = aero?.flaps?.dcl ?? 0;
  if (lift < 0)
    odd(['aero', 'flaps', 'dcl'], `aero.flaps.dcl is ${lift}, so the flaps reduce lift.`, 'Check its sign.');
  for (const [key, seconds = 0] of Object.entries(articulation ?? {})) {
    if (seconds > 0 && seconds < 0.1)
      odd(
        ['articulation', key],
        `articulation.${key} is ${seconds}, which is too fast to see.`,
        'Write the time in seconds, or 0 for no delay.',
      );
  }
}

export function checkFixedWing(model: Model, report: Report): void {
  checkTables(model.value, report);
  checkProportions(model.value, report);
  checkInducedDrag(model, report);
  checkOrderings(model, report);
  checkSweepTravel(model, report);
  checkUnusedKeys(model, report);
  checkUnits(model, report);
}
