import { Confidence, defineFormat, type FormatWith, type Reporter, type Subject } from '@fl/core/format';
import { choice, defineSchema, flag, type Infer, list, optional, type Resolved, record } from '@fl/core/schema';
import { tomlSyntax } from '@fl/toml';
import type { Code } from './codes';
import { nonNegative, signed } from './fields';

const row = record('One figure, and the conditions that it holds in.', {
  metric: choice('What is measured.', [
    'stall_speed_1g_mps',
    'min_level_speed_mps',
    'max_level_mach',
    'roc_mps',
    'sustained_turn_deg_s',
    'instant_turn_deg_s',
    'corner_speed_mps',
    'sustained_g',
    'specific_range_m_per_kg',
    'max_lift_g',
    'ps_mps',
  ]),
  altitude_m: optional(signed('The altitude.', 'm'), 0),
  mass_kg: optional(nonNegative('The mass.', 'kg'), 0),
  mach: optional(nonNegative('The Mach number, which max_lift_g and ps_mps need.'), 0),
  load_factor: optional(signed('The load factor, which ps_mps needs.'), 0),
  payload_kg: optional(nonNegative('The mass of the stores.', 'kg'), 0),
  payload_cd0: optional(nonNegative('The drag of the stores.'), 0),
  afterburner: optional(flag('Whether the afterburner is lit.'), true),
  expected: optional(signed('The figure that the model should reach.'), 0),
  tolerance: optional(nonNegative('How far off it may be: a fraction, but m/s for ps_mps.'), 0.05),
});

const root = record('Published figures that the flight model beside this file should reach.', {
  expect: list('One [[expect]] table for each figure.', row, { minLength: 1 }),
});

/** The value of a `*.expect.toml`. */
export type FlightExpectations = Infer<typeof root>;

export const schema = defineSchema(root);
const CONDITIONS = new Map<string | undefined, readonly ('mach' | 'load_factor')[]>([
  ['max_lift_g', ['mach']],
  ['ps_mps', ['mach', 'load_factor']],
]);

function check({ value, has }: Subject<FlightExpectations>, report: Reporter<Code, FlightExpectations>): void {
  for (const [index, entry] of value.expect?.entries() ?? []) {
    for (const key of CONDITIONS.get(entry?.metric) ?? []) {
      const path = ['expect', index, key];
      if (entry?.[key] !== 0 && has(path)) continue;
      report.error(
        'flight/missing-condition',
        path,
        `${entry?.metric} cannot be worked out without a ${key} other than 0.`,
        {
          hint: `Give the ${key} at which the figure was measured.`,
        },
      );
    }
  }
}

/** The figures that a flight model is tested against. Only their shape is checked: nothing here flies the model. */
export const flightExpectations: FormatWith<
  'stringify' | 'resolve' | 'counts',
  FlightExpectations,
  Resolved<FlightExpectations>
> = defineFormat({
  id: 'flight-expectations',
  title: 'Fighters Legacy flight model expectations',
  extensions: ['.toml'],
  syntax: tomlSyntax(schema),
  schema,
  idKeys: [],
  detect({ name, text }) {
    if (name.endsWith('.expect.toml')) return Confidence.certain;
    return /^[ \t]*\[\[[ \t]*expect[ \t]*\]\]/m.test(text) ? Confidence.content : Confidence.none;
  },
  check,
  resolve: schema.resolve,
  counts: ({ value }) => ({ expectations: value.expect?.length ?? 0 }),
});
