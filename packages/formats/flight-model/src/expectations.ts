import { Confidence, defineFormat, type FormatWith, type Reporter, type Subject } from '@fl/core/format';
import { choice, defineSchema, type Filled, flag, type Infer, list, number, optional, record } from '@fl/core/schema';
import { tomlRules } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';
import type { Code } from './codes';
import { advised, nonNegative, signed } from './fields';
import { rounded } from './plausibility';
import { METRICS } from './trim/metrics';

export const DEFAULT_TOLERANCE = 0.05;

/** The game's solver accepts a negative number here, but it is probably a mistake. */
const amount = (description: string, outcome: string, symbol?: string) =>
  optional(advised(nonNegative(description, symbol), outcome), 0);
const NEGATIVE_STORES = 'Stores count only if their mass or their drag is above 0.';

const row = record('One expected value, and the conditions in which it is measured.', {
  metric: choice('What is measured.', METRICS),
  altitude_m: optional(signed('The altitude.', 'm'), 0),
  mass_kg: amount(
    "The mass with fuel and without stores. 0 means the model's mass with full fuel.",
    'The model is flown with full fuel.',
    'kg',
  ),
  mach: amount(
    'The Mach number. max_lift_g and ps_mps need it. Without it, turns are measured at the best speed.',
    'It is treated as missing.',
  ),
  load_factor: optional(signed('The load factor, which ps_mps needs.'), 0),
  payload_kg: amount('The mass of the stores.', NEGATIVE_STORES, 'kg'),
  payload_cd0: amount('The drag of the stores.', NEGATIVE_STORES),
  afterburner: optional(flag('Whether the afterburner is lit.'), true),
  expected: optional(signed('The value that the model should reach.'), 0),
  tolerance: optional(
    number('The allowed difference, as a fraction of the expected value. For ps_mps it is in m/s.', { min: 0 }),
    DEFAULT_TOLERANCE,
  ),
});

const root = record('Published performance values that the flight model next to this file should reach.', {
  expect: list('One [[expect]] table for each value.', row, { minLength: 1 }),
});

/** The value of a `*.expect.toml`. */
export type FlightExpectations = Infer<typeof root>;
/** The result of `resolve` for expectations without errors. Every required key and every key with a default is present. */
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
      const message = `${entry?.metric} cannot be calculated without a ${key} above 0.`;
      report.error('flight/missing-condition', path, message, {
        hint: `Set ${key} to the value at which ${entry?.metric} was measured.`,
      });
    }
  }
};

const checkTolerances: Rules = ({ value }, report) => {
  for (const [index, entry] of value.expect?.entries() ?? []) {
    const { metric, expected = 0, tolerance = 0 } = entry ?? {};
    if (!metric || metric === 'ps_mps' || tolerance <= 1 || expected <= 0) continue;
    const message = `The tolerance is a fraction, so ${tolerance} means ${rounded(tolerance * 100)}%. Any result from 0 to ${rounded(expected * (1 + tolerance))} passes.`;
    report.warning('flight/loose-tolerance', ['expect', index, 'tolerance'], message, {
      hint: `For ${expected} ± ${tolerance}, write ${rounded(tolerance / expected)}. For ${tolerance}%, write ${rounded(tolerance / 100)}.`,
    });
  }
};

/** The performance values that a flight model should reach: `*.expect.toml`. `testExpectations` tests them. */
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
