import { type Explanation, Sample } from '@fl/core/format';
import { REUSE_EXAMPLE } from '@fl/fighters-common/internal';
import { JET, QUAD } from './examples';

const jet = new Sample({ 'aircraft/hawk.toml': JET });
const quad = new Sample({ 'aircraft/gnat.toml': QUAD });
const adding = (after: string, line: string) => jet.replacing(`${after}\n`, `${after}\n${line}\n`);

const STALL_ROW = '[[expect]]\nmetric    = "stall_speed_1g_mps"\nexpected  = 72.0\ntolerance = 0.05\n';
const tested = new Sample({
  'manifest.toml': '[mod]\nname = "Demo"\nid = "demo"\nversion = "1.0"\nengine-api = "1.0"\npriority = 10\n',
  'REUSE.toml': REUSE_EXAMPLE,
  'aircraft/hawk.toml': JET.replace('=  1.2', '=  1.8'),
  'aircraft/hawk.expect.toml': STALL_ROW,
});

/** The diagnostics of flight models and their expectations. */
export const codes = {
  'flight/breakpoint-order': {
    severity: 'error',
    meaning:
      'The breakpoints of a table are not in increasing order. The game still loads the table, but interpolates between the wrong cells. A repeated breakpoint that only causes a jump in the values is a warning.',
    example: jet.brokenBy('[0.0, 6.0, 12.0]', '[0.0, 12.0, 6.0]'),
  },
  'flight/cannot-hover': {
    severity: 'error',
    meaning:
      "At full power, the rotors cannot lift more than the weight with full fuel, so the vehicle cannot hover. The game's validator rejects the model.",
    example: quad.brokenBy('50.0', '20.0'),
  },
  'flight/cannot-trim': {
    severity: 'error',
    meaning:
      "The model cannot fly level at a row's altitude, mass and power, so the game's solver fails that row, for any metric. The solver also fails every row if the model has no wings.",
    example: tested.brokenBy('expected  =', 'altitude_m = 60000\nexpected  ='),
  },
  'flight/expectation-missed': {
    severity: 'error',
    meaning:
      "The model's result differs from the expected value in a row of its *.expect.toml by more than the row's tolerance. Run fl trim to see every row.",
    example: tested.brokenBy('mass_kg      = 6500.0', 'mass_kg      = 9500.0'),
  },
  'flight/hardpoints': {
    severity: 'error',
    meaning: 'Weapon stations belong in the entity file. The game does not read them from a flight model.',
    example: quad.brokenBy('5.0\n', '5.0\n\n[[hardpoints]]\nslot = 0\n'),
  },
  'flight/implausible': {
    severity: 'warning',
    meaning:
      'A value is far outside the normal range for this type of vehicle. This usually means that the unit is wrong.',
    example: jet.brokenBy('wingspan_m   = 9.0', 'wingspan_m   = 29.5'),
  },
  'flight/induced-drag': {
    severity: 'error',
    meaning:
      'Induced drag comes from either k or cd_table. k must be above 0 if there is no cd_table, and must be 0 if there is one.',
    example: jet.brokenBy('0.13', '0.0'),
  },
  'flight/inertia': {
    severity: 'error',
    meaning: 'ixz_kg_m2 squared is not less than ixx_kg_m2 times izz_kg_m2, which is physically impossible.',
    example: adding('66000.0', 'ixz_kg_m2    = 900.0').brokenBy('= 900.0', '= 90000.0'),
  },
  'flight/limit-order': {
    severity: 'warning',
    meaning:
      "Two limits are in the wrong order, so one of them never applies. This is an error for wing sweep and for a drone's speeds, and a warning otherwise.",
    example: adding('=  1.2', 'alpha_limit_deg  = 14.0').brokenBy('14.0', '19.0'),
  },
  'flight/loose-tolerance': {
    severity: 'warning',
    meaning:
      'A tolerance is a fraction of the expected value (except for ps_mps). With a tolerance above 1, even a result of 0 passes. You probably meant a percentage, or an amount in the unit of the metric.',
    example: new Sample({ 'aircraft/hawk.expect.toml': STALL_ROW }).brokenBy('0.05', '2.0'),
  },
  'flight/missing-condition': {
    severity: 'error',
    meaning:
      'An expectation is missing a condition that its metric needs. max_lift_g needs mach, and ps_mps needs mach and load_factor.',
    example: new Sample({
      'aircraft/hawk.expect.toml': '[[expect]]\nmetric   = "max_lift_g"\nmach     = 0.6\nexpected = 6.0\n',
    }).brokenBy('mach     = 0.6\n', ''),
  },
  'flight/no-bands': {
    severity: 'info',
    meaning:
      'fl does not check the mass and size of recon aircraft and ballistic missiles, because they vary too much.',
    example: jet.brokenBy('fighter', 'recon'),
  },
  'flight/no-effect': {
    severity: 'warning',
    meaning: 'An engine key has no effect, because it needs a table or a setting that this model does not have.',
    example: adding('spool_time_s        = 3.0', 'compressor_stall    = true\nsurge_alpha_margin_deg = 4.0').brokenBy(
      'true',
      'false',
    ),
  },
  'flight/outruns-max-mach': {
    severity: 'error',
    meaning:
      "At 11 km with full fuel, the model's top level speed is more than 5% above its max_mach. The game's solver then fails its expectations. fl only tests this for models that have expectations.",
    example: tested.brokenBy('=  1.8', '=  1.2'),
  },
  'flight/stall-angle': {
    severity: 'error',
    meaning:
      "alpha_stall_deg is more than 2 degrees from the angle at which the lift table peaks. The game's validator rejects the model.",
    example: jet.brokenBy('alpha_stall_deg  = 16.0', 'alpha_stall_deg  = 22.0'),
  },
  'flight/table-shape': {
    severity: 'error',
    meaning:
      'A table does not have one value for each combination of its breakpoints, so the game does not load the model.',
    example: jet.brokenBy('52.0, 34.0, 16.0', '52.0, 34.0'),
  },
  'flight/thin-hover-margin': {
    severity: 'warning',
    meaning:
      'The rotors lift less than 1.3 times the weight of a multirotor, or 1.15 times the weight of a helicopter. Little thrust is left for climbing and turning.',
    example: quad.brokenBy('50.0', '28.0'),
  },
} satisfies Record<string, Explanation>;

/** The code of a diagnostic from this package. */
export type Code = keyof typeof codes;
