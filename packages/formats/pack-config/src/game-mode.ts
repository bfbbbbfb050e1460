import { valueAt } from '@fl/core';
import { isRecord, type Reporter, type Subject, setKey } from '@fl/core/format';
import {
  choice,
  defineSchema,
  type Field,
  type Filled,
  flag,
  type Infer,
  integer,
  list,
  number,
  optional,
  type Resolved,
  record,
  text,
} from '@fl/core/schema';
import { detectByTable, tomlRules } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';
import { checkUniqueIds } from './shared-rules';

const outOfRange = { severity: 'warning', outcome: 'The game uses the nearest value in range.' } as const;
const count = (description: string, min: number, max: number, fallback: number) =>
  optional(integer(description, { min, max, outOfRange }), fallback);
const time = (description: string, symbol: string, min: number, max: number, fallback: number) =>
  optional(number(description, { min, max, outOfRange, unit: { symbol } }), fallback);

const team = record('One team.', {
  id: text("The team's id. It must be unique in this mode.", { minLength: 1 }),
  name: optional(text('The display name.')),
  capacity: count('The maximum number of players. 0 means no limit.', 0, 4096, 0),
});

const root = record('The rules of a multiplayer match.', {
  mode: record('The mode.', {
    id: text('The def id, such as fl-base:duel.', { defines: 'mode', minLength: 1 }),
    name: optional(text('The display name.')),
  }),
  teams: optional(
    record('The teams.', {
      use_mission_sides: optional(flag("Whether the mission's sides are the teams."), true),
      team: optional(list('One [[teams.team]] table for each team that the mode defines.', team), []),
    }),
    {},
  ),
  scoring: optional(
    record('How points are won.', {
      points_per_kill: count('Points for a kill.', -1000, 1000, 1),
      points_per_assist: count('Points for an assist.', -1000, 1000, 0),
      points_per_objective: count('Points for an objective.', -100_000, 100_000, 0),
      score_limit: count('The score needed to win. 0 means no limit.', 0, 1_000_000, 0),
    }),
    {},
  ),
  match: optional(
    record('When the match starts and ends.', {
      time_limit_min: time('How long the match lasts. 0 means no limit.', 'min', 0, 1440, 0),
      warmup_s: time('How long the warm-up lasts.', 's', 0, 3600, 0),
      min_players: count('The number of players needed to start the match.', 1, 4096, 1),
    }),
    {},
  ),
  respawn: optional(
    record('How players respawn.', {
      delay_s: time('How long a player waits before respawning.', 's', 0, 3600, 0),
      waves: optional(flag('Whether players respawn together, in waves.'), false),
      wave_interval_s: time('The time between waves.', 's', 1, 600, 15),
    }),
    {},
  ),
  rules: optional(
    record('What is allowed.', {
      friendly_fire: optional(
        choice(
          'Whether team-mates can be hit. With "server", the server\'s setting is used.',
          ['server', 'on', 'off'],
          {
            anyCase: true,
            aliases: { true: 'on', false: 'off' },
            outOfRange: { severity: 'warning', outcome: "The game uses the server's setting." },
          },
        ),
        'server',
      ),
    }),
    {},
  ),
});

/** The value of a file in `modes/`. */
export type GameMode = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
export type FilledGameMode = Filled<typeof root>;

const REJECTION = "The game's validator rejects the mode.";
const LARGEST_USUAL_TEAM = 128;
const schema = defineSchema(root, tomlRules('The game skips the mode, or that part of it.'));

function clamp(field: Field, value: unknown): void {
  if (Array.isArray(value)) for (const item of value) clamp(field.item ?? field, item);
  if (!isRecord(value)) return;
  for (const [key, child] of Object.entries(field.fields ?? {})) {
    const inner = value[key];
    if (typeof inner === 'number')
      setKey(value, key, Math.min(child.max ?? inner, Math.max(child.min ?? inner, inner)));
    else clamp(child, inner);
  }
}

function resolveMode(subject: Subject<GameMode>): Resolved<GameMode> {
  const resolved = schema.resolve(subject);
  clamp(root, resolved);
  return resolved;
}

function checkTeams(subject: Subject<GameMode>, mode: Resolved<GameMode>, report: Reporter<Code, GameMode>): void {
  const path = ['teams', 'team'];
  const { use_mission_sides: usesSides, team: teams } = mode.teams ?? {};
  checkUniqueIds(subject.value.teams?.team, path, 'team', report);
  if (!teams) return;
  if (teams.length === 1 && teams[0]?.capacity === 1) {
    report.error(
      'mode/no-room',
      [...path, 0, 'capacity'],
      `The teams have room for only one player in total. ${REJECTION}`,
      {
        hint: 'Define at least two teams, with room for at least two players.',
      },
    );
  } else if (usesSides === true && teams.length > 0) {
    report.warning(
      'mode/unused-teams',
      path,
      "The mode uses the mission's sides as teams, so the teams listed here are not used.",
      {
        hint: 'Set use_mission_sides = false under [teams].',
      },
    );
  } else if (usesSides === false && teams.length < 2) {
    report.warning(
      'mode/too-few-teams',
      ['teams', 'use_mission_sides'],
      `The mode has ${teams.length === 0 ? 'no teams' : 'one team'}, so there is nobody to fight.`,
      {
        hint: 'Add a [[teams.team]] table for each team, so that there are at least two.',
      },
    );
  }
  for (const [index, entry] of subject.value.teams?.team?.entries() ?? []) {
    const capacity = entry?.capacity ?? 0;
    if (capacity <= LARGEST_USUAL_TEAM || capacity > (team.fields?.capacity?.max ?? 0)) continue;
    report.warning(
      'mode/large-team',
      [...path, index, 'capacity'],
      `The team allows ${capacity} players, but a server is expected to support at most ${LARGEST_USUAL_TEAM}.`,
      {
        hint: 'Lower the capacity, or write 0 for no limit.',
      },
    );
  }
}

function check(subject: Subject<GameMode>, report: Reporter<Code, GameMode>): void {
  const mode = resolveMode(subject);
  checkTeams(subject, mode, report);
  const { time_limit_min: minutes, warmup_s: warmup } = mode.match ?? {};
  if (minutes && warmup !== undefined && warmup >= minutes * 60) {
    report.error(
      'mode/warm-up',
      ['match', 'warmup_s'],
      `The warm-up (${warmup} s) is at least as long as the match (${minutes} min). ${REJECTION}`,
      {
        hint: 'Shorten the warm-up, or raise the time limit. warmup_s is in seconds and time_limit_min is in minutes.',
      },
    );
  }
  const scores = (way: string) => Number(valueAt(mode, ['scoring', `points_per_${way}`]) ?? 1) > 0;
  if (mode.scoring?.score_limit && !['kill', 'assist', 'objective'].some(scores)) {
    report.warning(
      'mode/unreachable-score',
      ['scoring', 'score_limit'],
      'Nothing gives points, so nobody can reach the score limit.',
      {
        hint: 'Give points for kills, assists or objectives.',
      },
    );
  }
}

/** A multiplayer game mode in `modes/`. */
export const gameMode: ConfigFormat<GameMode, FilledGameMode> = configFormat<GameMode, FilledGameMode>({
  id: 'game-mode',
  title: 'Fighters Legacy game mode',
  schema,
  detect: detectByTable('modes', 'mode'),
  check,
  resolve: resolveMode,
  counts: ({ value }) => ({ teams: value.teams?.team?.length ?? 0 }),
});

/**
 * Reads a game mode. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/game-mode';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/modes/duel.toml'));
 * console.log(document.ok, document.value.mode?.id);
 * // → true demo:duel
 * ```
 */
export const parse: typeof gameMode.parse = gameMode.parse;
/**
 * Writes a game mode as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof gameMode.stringify = gameMode.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof gameMode.resolve = gameMode.resolve;
