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
    record(`What happens to an intruder ${when}. Without this row, it can be shot as soon as it enters.`, {
      warning_dwell: seconds('The time from entering the zone until the intruder is warned.'),
      intercept_dwell: seconds('The time from entering the zone until interceptors are sent.'),
      hostile_dwell: seconds('The time from entering the zone until the intruder can be shot at.'),
      compliance_reset: optional(flag('Whether leaving the zone resets the escalation.'), true),
      compliance_cooldown: seconds('The time from leaving the zone until the intruder is forgotten.'),
    }),
    {},
  );

const root = record('How an airspace zone treats an intruder.', {
  policy: record('The policy.', {
    id: text('The id that zones use in their policy key.', { defines: 'policy', minLength: 1 }),
    name: text('The display name.'),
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
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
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
    const before = earlier && dwellOf(earlier);
    const after = dwellOf(later);
    if (!earlier || before === undefined || after === undefined || after >= before) continue;
    const shown = has(pathOf(later)) ? after : '0 by default';
    report.error(
      'policy/falling-dwell',
      pathOf(later),
      `${later} (${shown}) is less than ${earlier} (${before}), so one stage is never reached. ${REJECTION}`,
      {
        hint: `Set ${later} to at least ${before}. Each time is measured from entering the zone, not from the previous stage.`,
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
      `The alert level ${show(key)} does not exist. ${REJECTION}`,
      {
        suggestion: nearest(key, omitted) ?? (omitted.length === 1 ? omitted[0] : undefined),
        hint: `Use one of these levels: ${LEVELS.join(', ')}.`,
      },
    );
  }
  for (const level of LEVELS) checkOrder(subject, level, report);
  // A misspelt level is most likely the one that seems to be left out.
  if (omitted.length > unknown.length && (written === undefined || isRecord(written))) {
    report.warning(
      'policy/omitted-level',
      written ? ['escalation'] : ['policy'],
      `The policy has no row for ${omitted.join(', ')}. Without a row, an intruder can be shot as soon as it enters.`,
      {
        hint: `Add [escalation.${omitted[0]}]. If you want no delay, set its dwell times to 0.`,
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

/**
 * The stage that an intruder has reached after `dwellSeconds` in a zone, at the alert level of the zone's owner.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { escalationStage, parse, resolve } from '@fl/pack-config/zone-policy';
 *
 * const policy = resolve(parse(readFileSync('test-corpus/fighters-legacy/zones/intercept.toml')));
 * console.log(escalationStage(policy, 'peacetime', 0));
 * // → none
 * ```
 */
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

/**
 * Reads an escalation policy. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/zone-policy';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/zones/intercept.toml'));
 * console.log(document.ok, document.value.policy?.id);
 * // → true intercept
 * ```
 */
export const parse: typeof zonePolicy.parse = zonePolicy.parse;
/**
 * Writes an escalation policy as a new file. To change an existing file and keep its comments and layout, use `edit` on
 * its document.
 */
export const stringify: typeof zonePolicy.stringify = zonePolicy.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof zonePolicy.resolve = zonePolicy.resolve;
