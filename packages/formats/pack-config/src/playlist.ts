import { nearest, type Reporter, type Subject, show } from '@fl/core/format';
import { defineSchema, type Filled, flag, type Infer, list, number, optional, record, text } from '@fl/core/schema';
import { detectByTable } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';
import { checkUniqueIds } from './shared-rules';

/** The game states that a playlist can give music to. */
export const STATES = ['Menu', 'FlightPatrol', 'FlightCombat', 'MissionSuccess', 'Debrief'];

const state = record('The music of one state of the game.', {
  id: text(`The state: one of ${STATES.join(', ')}.`, { minLength: 1 }),
  tracks: optional(
    list(
      'The tracks to play, in order.',
      text('An audio asset name: music/theme is audio/music/theme.ogg.', { uses: 'audio', minLength: 1 }),
    ),
    [],
  ),
  loop: optional(flag('Start again after the last track.'), true),
  shuffle: optional(flag('Play the tracks in random order, each once in a cycle.'), false),
});

const root = record('Which music plays when.', {
  crossfade: optional(
    record('How one track fades into the next.', {
      duration_s: optional(number('How long the two tracks overlap.', { above: 0, unit: { symbol: 's' } })),
    }),
  ),
  states: list('One [[states]] table for each state that has music.', state, { minLength: 1 }),
});

/** The value of a `data/playlist.toml`. */
export type Playlist = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
export type FilledPlaylist = Filled<typeof root>;

function check({ value, has }: Subject<Playlist>, report: Reporter<Code, Playlist>): void {
  checkUniqueIds(value.states, ['states'], 'state', report);
  for (const [index, entry] of value.states?.entries() ?? []) {
    if (entry?.id !== undefined && !STATES.includes(entry.id)) {
      const suggestion = nearest(entry.id, STATES);
      const isCase =
        suggestion?.toLowerCase() === entry.id.toLowerCase() &&
        !value.states?.some((other) => other?.id === suggestion);
      report.warning(
        'playlist/unknown-state',
        ['states', index, 'id'],
        `The game has no state ${show(entry.id)}, so these tracks never play.`,
        {
          suggestion,
          hint: `Use one of these states: ${STATES.join(', ')}.`,
          fix: isCase ? { title: `Change to ${show(suggestion)}`, safe: true, replacement: suggestion } : undefined,
        },
      );
    }
    const path = ['states', index, 'tracks'];
    if (entry && (entry.tracks ? entry.tracks.length === 0 : !has(path))) {
      report.warning('playlist/no-tracks', path, "The state has no tracks, so none of this pack's music plays in it.", {
        hint: 'List a track, or delete the state.',
      });
    }
  }
}

/** A pack's `data/playlist.toml`. */
export const playlist: ConfigFormat<Playlist, FilledPlaylist> = configFormat({
  id: 'playlist',
  title: 'Fighters Legacy music playlist',
  schema: defineSchema(root, { integerIsFlag: true }),
  detect: detectByTable('playlist.toml', 'states'),
  check,
  counts: ({ value: { states = [] } }) => ({
    states: states.length,
    tracks: states.flatMap((entry) => entry?.tracks ?? []).length,
  }),
});

/**
 * Reads a playlist. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/playlist';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/data/playlist.toml'));
 * console.log(document.ok, document.value.states?.[0]?.id);
 * // → true Menu
 * ```
 */
export const parse: typeof playlist.parse = playlist.parse;
/**
 * Writes a playlist as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof playlist.stringify = playlist.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof playlist.resolve = playlist.resolve;
