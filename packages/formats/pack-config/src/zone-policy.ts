import { type Frozen, valueAt } from '@fl/core';
import { isRecord, nearest, type Reporter, type Subject, show } from '@fl/core/format';
import {
  defineSchema,
  type Filled,
  flag,
  type Infer,
  number,
  optional,
  type Resolved,
  record,
  text,
} from '@fl/core/schema';
import { detectByTable, tomlRules } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';

const LEVELS = ['peacetime', 'elevated', 'conflict', 'war_state'] as const;
const THRESHOLDS = ['warning_dwell', 'intercept_dwell', 'hostile_dwell'] as const;

const seconds = (description: string) => optional(number(description, { min: 0, unit: { symbol: 's' } }), 0);
const row = (when: string) =>
  optional(
    record(`What happens to an intruder ${when}. Left out, it is weapons-free on entry.`, {
      warning_dwell: seconds('Time from entering the zone until it is warned.'),
      intercept_dwell: seconds('Time from entering the zone until interceptors are committed.'),
      hostile_dwell: seconds('Time from entering the zone until it may be shot at.'),
      compliance_reset: optional(flag('Whether leaving the zone unwinds the escalation.'), true),
      compliance_cooldown: seconds('Time from leaving until the zone forgets it.'),
    }),
    {},
  );

const root = record('How an airspace zone treats an intruder.', {
  policy: record('The policy.', {
    id: text('What the policy key of a zone calls it.', { defines: 'policy', minLength: 1 }),
    name: text('Its display name.'),
  }),
  escalation: optional(
    record(
      "One row for each alert level of the zone's owner.",
      {
        peacetime: row('in peacetime'),
        elevated: row('at elevated alert'),
        conflict: row('in a conflict'),
        war_state: row('at war'),
      },
      { open: true },
    ),
    {},
  ),
});

/** The value of a file in `zones/`. */
export type ZonePolicy = Infer<typeof root>;
/** What `resolve` gives for a file without errors: each key that is required or has a default is there. */
export type FilledZonePolicy = Filled<typeof root>;

const REJECTION = 'The game does not load this policy.';

function checkOrder(
  { value, has }: Subject<ZonePolicy>,
  level: (typeof LEVELS)[number],
  report: Reporter<Code, ZonePolicy>,
): void {
  const pathOf = (key: string) => ['escalation', level, key];
  const dwellOf = (key: (typeof THRESHOLDS)[number]) =>
    value.escalation?.[level]?.[key] ?? (has(pathOf(key)) ? undefined : 0);
  for (const [index, later] of THRESHOLDS.entries()) {
    const earlier = THRESHOLDS[index - 1];
    const [before, after] = [earlier && dwellOf(earlier), dwellOf(later)];
    if (!earlier || before === undefined || after === undefined || after >= before) continue;
    const spelled = has(pathOf(later)) ? after : '0 by default';
    report.error(
      'policy/falling-dwell',
      pathOf(later),
      `${later} (${spelled}) is below ${earlier} (${before}), so a stage is never reached. ${REJECTION}`,
      {
        hint: 'Each time counts from entering the zone, not from the stage before.',
      },
    );
    return;
  }
}

function check(subject: Subject<ZonePolicy>, report: Reporter<Code, ZonePolicy>): void {
  const written = valueAt(subject.document.value, ['escalation']);
  const omitted = LEVELS.filter((level) => !subject.has(['escalation', level]));
  const unknown = Object.keys(isRecord(written) ? written : {}).filter((key) => !LEVELS.some((level) => level === key));
  for (const key of unknown) {
    report.error(
      'policy/unknown-level',
      { path: ['escalation', key], key: true },
      `There is no alert level ${show(key)}. ${REJECTION}`,
      {
        suggestion: nearest(key, omitted) ?? (omitted.length === 1 ? omitted[0] : undefined),
        hint: `The levels are ${LEVELS.join(', ')}.`,
      },
    );
  }
  for (const level of LEVELS) checkOrder(subject, level, report);
  // A misspelt level is most likely the one that seems to be left out.
  if (omitted.length > unknown.length && (written === undefined || isRecord(written))) {
    report.warning(
      'policy/omitted-level',
      written ? ['escalation'] : ['policy'],
      `The policy has no row for ${omitted.join(', ')}, so there an intruder is weapons-free on entry.`,
      {
        hint: `Add [escalation.${omitted[0]}]. If that is what you want, write its dwells as 0.`,
      },
    );
  }
}

/** An airspace escalation policy in `zones/`. */
export const zonePolicy: ConfigFormat<ZonePolicy, FilledZonePolicy> = configFormat({
  id: 'zone-policy',
  title: 'Fighters Legacy airspace escalation policy',
  schema: defineSchema(root, tomlRules(REJECTION, { mistyped: REJECTION })),
  detect: detectByTable('zones', 'policy'),
  check,
  counts: ({ value }) => ({ levels: Object.keys(value.escalation ?? {}).length }),
});

/** How far things have gone for an intruder that has been in a zone for so many seconds, at its owner's alert level. */
export function escalationStage(
  value: Frozen<Resolved<ZonePolicy>>,
  level: (typeof LEVELS)[number],
  dwellSeconds: number,
): 'none' | 'warned' | 'intercepted' | 'hostile' {
  const { warning_dwell = 0, intercept_dwell = 0, hostile_dwell = 0 } = value.escalation?.[level] ?? {};
  if (dwellSeconds >= hostile_dwell) return 'hostile';
  if (dwellSeconds >= intercept_dwell) return 'intercepted';
  return dwellSeconds >= warning_dwell ? 'warned' : 'none';
}

/** Reads an escalation policy. Never throws on content. */
export const parse: typeof zonePolicy.parse = zonePolicy.parse;
/** Writes a fresh file. */
export const stringify: typeof zonePolicy.stringify = zonePolicy.stringify;
/** What the game sees: defaults filled in, bad fields left out. */
export const resolve: typeof zonePolicy.resolve = zonePolicy.resolve;
