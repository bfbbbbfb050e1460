import { Confidence, defineFormat, type FormatWith, type Reporter, type Subject } from '@fl/core/format';
import { choice, defineSchema, type Filled, flag, type Infer, list, number, optional, record } from '@fl/core/schema';
import { tomlRules } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';
import type { Code } from './codes';
import { advised, nonNegative, signed } from './fields';
import { rounded } from './plausibility';
import { METRICS } from './trim/metrics';

export const DEFAULT_TOLERANCE = 0.05;

/** The game's solver takes a negative number here, but hardly as it was meant. */
const amount = (description: string, outcome: string, symbol?: string) =>
  optional(advised(nonNegative(description, symbol), outcome), 0);
const NEGATIVE_STORES = 'Stores count only if their mass or their drag is above 0.';

const row = record('One figure, and the conditions that it holds in.', {
  metric: choice('What is measured.', METRICS),
  altitude_m: optional(signed('The altitude.', 'm'), 0),
  mass_kg: amount(
    'The mass with fuel and without stores. 0 is the model with full fuel.',
    'The model is flown with full fuel.',
    'kg',
  ),
  mach: amount(
    'The Mach number, which max_lift_g and ps_mps need. Without it, a turn is the best at any speed.',
    'It counts as absent.',
  ),
  load_factor: optional(signed('The load factor, which ps_mps needs.'), 0),
  payload_kg: amount('The mass of the stores.', NEGATIVE_STORES, 'kg'),
  payload_cd0: amount('The drag of the stores.', NEGATIVE_STORES),
  afterburner: optional(flag('Whether the afterburner is lit.'), true),
  expected: optional(signed('The figure that the model should reach.'), 0),
  tolerance: optional(number('How far off it may be: a fraction, but m/s for ps_mps.', { min: 0 }), DEFAULT_TOLERANCE),
});

const root = record('Published figures that the flight model beside this file should reach.', {
  expect: list('One [[expect]] table for each figure.', row, { minLength: 1 }),
});

/** The value of a `*.expect.toml`. */
export type FlightExpectations = Infer<typeof root>;
/** What `resolve` gives for expectations without errors: each key that is required or has a default is there. */
export type FilledExpectations = Filled<typeof root>;

export const schema = defineSchema(
  root,
  tomlRules("The game's solver fails the file.", { reader: "the game's solver" }),
);
const CONDITIONS = new Map<string | undefined, readonly ('mach' | 'load_factor')[]>([
  ['max_lift_g', ['mach']],
  ['ps_mps', ['mach', 'load_factor']],
]);

type Rules = (subject: Subject<FlightExpectations>, report: Reporter<Code, FlightExpectations>) => void;

const checkConditions: Rules = ({ value, has }, report) => {
  for (const [index, entry] of value.expect?.entries() ?? []) {
    for (const key of CONDITIONS.get(entry?.metric) ?? []) {
      const path = ['expect', index, key];
      const given = entry?.[key];
      if (given === undefined ? has(path) : given > 0) continue;
      const message = `${entry?.metric} cannot be worked out without a ${key} above 0.`;
      report.error('flight/missing-condition', path, message, {
        hint: `Give the ${key} at which the figure was measured.`,
      });
    }
  }
};

const checkTolerances: Rules = ({ value }, report) => {
  for (const [index, entry] of value.expect?.entries() ?? []) {
    const { metric, expected = 0, tolerance = 0 } = entry ?? {};
    if (!metric || metric === 'ps_mps' || tolerance <= 1 || expected <= 0) continue;
    const message = `The tolerance is a fraction, so ${tolerance} is ${rounded(tolerance * 100)}%, and any result from 0 to ${rounded(expected * (1 + tolerance))} passes.`;
    report.warning('flight/loose-tolerance', ['expect', index, 'tolerance'], message, {
      hint: `For ${expected} ± ${tolerance}, write ${rounded(tolerance / expected)}. For ${tolerance}%, write ${rounded(tolerance / 100)}.`,
    });
  }
};

/** The figures that a flight model is tested against. `testExpectations` flies them. */
export const flightExpectations: FormatWith<
  'stringify' | 'resolve' | 'counts',
  FlightExpectations,
  FilledExpectations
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
  check(subject, report) {
    checkConditions(subject, report);
    checkTolerances(subject, report);
  },
  resolve: (subject) => schema.resolve(subject) as FilledExpectations,
  counts: ({ value }) => ({ expectations: value.expect?.length ?? 0 }),
});
