import type { Reporter, Subject } from '@fl/core/format';
import {
  choice,
  defineSchema,
  type Filled,
  flag,
  type Infer,
  list,
  number,
  optional,
  record,
  text,
} from '@fl/core/schema';
import type { Code as SharedCode } from '@fl/fighters-common/codes';
import { detectByTable, tomlRules, UNCHECKED, units } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';

const { metres, degrees } = units;

const runway = record('One runway.', {
  heading_deg: number('The true bearing of the centre line, from the threshold to the far end.', { unit: degrees }),
  length_m: number('The length.', { above: 0, unit: metres }),
  width_m: number('The width.', { above: 0, unit: metres }),
  surface: optional(
    choice('The surface of the runway.', ['concrete', 'asphalt', 'grass', 'gravel', 'water', 'deck']),
    'asphalt',
  ),
});

const root = record('An airfield.', {
  airport: record('The field. It is placed by lat and lon, or by world_x and world_z.', {
    id: text(
      'The def id, such as fl-base:homeplate. If two airports have the same id, the one that loads first is used.',
      {
        defines: 'airport',
        minLength: 1,
      },
    ),
    name: text('The display name.'),
    lat: optional(
      number('The latitude, positive north.', {
        min: -90,
        max: 90,
        unit: degrees,
        outOfRange: { severity: 'error', outcome: 'The game puts it beyond the pole.' },
      }),
    ),
    lon: optional(
      number('The longitude, positive east.', { min: -180, max: 180, unit: degrees, outOfRange: UNCHECKED }),
    ),
    world_x: optional(number('The world X, for a field near the north pole.', { unit: metres })),
    world_z: optional(number('The world Z, for a field near the north pole.', { unit: metres })),
    elevation_m: optional(
      number('The elevation. The terrain is flattened to this height. The default is the height of the terrain.', {
        min: 0,
        unit: metres,
        outOfRange: { severity: 'info', outcome: 'The game uses the height of the terrain instead.' },
      }),
    ),
    accepts_landings: optional(flag('Whether aircraft can land there.'), true),
    faction: optional(text('The side that owns the airport. Leave it empty for a neutral airport.'), ''),
  }),
  runway: optional(list('One [[runway]] table for each runway.', runway), []),
});

/** The value of a file in `airports/`. */
export type Airport = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
export type FilledAirport = Filled<typeof root>;

const REJECTION = 'The game skips this airport.';
const PLACEMENTS = [
  ['lat', 'lon'],
  ['world_x', 'world_z'],
];

function check({ value, has }: Subject<Airport>, report: Reporter<Code | SharedCode, Airport>): void {
  if (!value.airport) return;
  if (/[/\\]/.test(value.airport.id ?? '')) {
    report.warning(
      'def/path-as-id',
      ['airport', 'id'],
      `The id contains a slash, so it looks like a path. ${UNCHECKED.outcome}`,
      {
        hint: 'Write the id as namespace:name. It does not have to match the file name.',
      },
    );
  }
  const isWritten = (key: string) => has(['airport', key]);
  const [placement, second] = PLACEMENTS.filter((keys) => keys.some(isWritten));
  const hint = 'Set either lat and lon, or world_x and world_z.';
  const absent = placement?.find((key) => !isWritten(key));
  if (!placement) report.error('airport/placement', ['airport'], `The airport has no position. ${REJECTION}`, { hint });
  else if (second) {
    const where = { path: ['airport', second.find(isWritten) ?? ''], key: true };
    const [whole, other] = PLACEMENTS.filter((keys) => keys.every(isWritten));
    const twice = 'The airport has two kinds of position.';
    if (whole && !other)
      report.warning('airport/placement', where, `${twice} The game uses ${whole.join(' and ')}.`, { hint });
    else report.error('airport/placement', where, `${twice} ${REJECTION}`, { hint });
  } else if (absent) {
    const given = placement.find(isWritten) ?? '';
    report.error('airport/placement', ['airport', given], `The airport has ${given} but no ${absent}. ${REJECTION}`, {
      hint,
    });
  }
  if (value.airport.accepts_landings !== false && (value.runway ? value.runway.length === 0 : !has(['runway']))) {
    report.warning('airport/no-runway', ['airport'], 'The airport accepts landings, but has no runway to land on.', {
      hint: 'Add a [[runway]] table, or set accepts_landings = false.',
    });
  }
}

/** An airfield in `airports/`. */
export const airport: ConfigFormat<Airport, FilledAirport> = configFormat({
  id: 'airport',
  title: 'Fighters Legacy airport',
  schema: defineSchema(root, tomlRules(REJECTION)),
  detect: detectByTable('airports', 'airport'),
  check,
  counts: ({ value }) => ({ runways: value.runway?.length ?? 0 }),
});

/**
 * Reads an airport. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/airport';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/airports/mesa.toml'));
 * console.log(document.ok, document.value.airport?.id);
 * // → true demo:mesa
 * ```
 */
export const parse: typeof airport.parse = airport.parse;
/**
 * Writes an airport as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof airport.stringify = airport.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof airport.resolve = airport.resolve;
