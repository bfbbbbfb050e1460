import { foldCase, type Reporter, type Subject, show } from '@fl/core/format';
import { defineSchema, type Filled, type Infer, number, optional, record, text } from '@fl/core/schema';
import { detectByTable, UNCHECKED, units } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import { type ConfigFormat, configFormat } from './config-format';

const unit = units.degrees;
const latitude = (description: string) => number(description, { min: -90, max: 90, unit });
const longitude = (description: string) => number(description, { min: -180, max: 180, unit });

const root = record('A region of the world that missions and campaigns are set in.', {
  theater: record('The theater.', {
    id: text('The id that campaigns and missions use for this theater. The file must be theaters/<id>.toml.', {
      defines: 'theater',
      minLength: 1,
    }),
    name: optional(text('The display name.')),
    bounds: record('The area that the theater covers, in degrees.', {
      min_lat: latitude('The southern edge.'),
      min_lon: longitude('The western edge. If it is greater than max_lon, the area crosses the antimeridian.'),
      max_lat: latitude('The northern edge.'),
      max_lon: longitude('The eastern edge.'),
    }),
    layer: optional(text('The default weather and lighting layer.')),
    terrain: optional(text('The id of the terrain that the theater uses.'), 'world'),
  }),
});

/** The value of a file in `theaters/`. */
export type Theater = Infer<typeof root>;
/** The result of `resolve` for a file without errors. Every required key and every key with a default is present. */
export type FilledTheater = Filled<typeof root>;

const REJECTION = 'No campaign can use this theater.';

function check({ value, document }: Subject<Theater>, report: Reporter<Code, Theater>): void {
  const { id, bounds: { min_lat: south, max_lat: north, min_lon: west, max_lon: east } = {} } = value.theater ?? {};
  const at = (key: string) => ['theater', 'bounds', key];
  if (south !== undefined && north !== undefined && south >= north) {
    report.error(
      'theater/bad-bounds',
      at('min_lat'),
      `min_lat (${south}) is not south of max_lat (${north}). ${REJECTION}`,
      {
        hint: 'Set min_lat to the southern edge and max_lat to the northern edge. Latitudes south of the equator are negative.',
      },
    );
  }
  if (west !== undefined && east !== undefined) {
    // The same arithmetic as the game's, because rounding decides whether a box of exactly 180 degrees is valid.
    const span = east - west + (west > east ? 360 : 0);
    const hint =
      west > east
        ? 'Check whether min_lon and max_lon are swapped. If min_lon is greater, the box crosses the antimeridian.'
        : 'Set min_lon to the western edge and max_lon to the eastern edge.';
    if (span > 180) {
      const shown = span < 180.001 ? span : Number(span.toFixed(9));
      const message = `The box spans ${shown} degrees of longitude, but the limit is 180. ${REJECTION}`;
      report.error('theater/bad-bounds', at('min_lon'), message, { hint });
    } else if (span === 0) {
      report.warning('theater/bad-bounds', at('min_lon'), `The box has no width. ${UNCHECKED.outcome}`, { hint });
    }
  }
  const stem = /(?:^|[\\/])theaters[\\/]([^\\/]+)\.toml$/i.exec(document.path)?.[1];
  if (id !== undefined && stem !== undefined && foldCase(stem) !== foldCase(id)) {
    report.warning(
      'theater/file-name',
      ['theater', 'id'],
      `The game looks for theater ${show(id)} in theaters/${foldCase(id)}.toml, but this file is named ${stem}.toml.`,
      {
        hint: 'Rename the file, or change the id.',
      },
    );
  }
}

/** A theater manifest in `theaters/`. */
export const theater: ConfigFormat<Theater, FilledTheater> = configFormat({
  id: 'theater',
  title: 'Fighters Legacy theater',
  schema: defineSchema(root, { rejection: REJECTION }),
  detect: detectByTable('theaters', 'theater'),
  check,
  counts: ({ value }) => ({ theaters: value.theater ? 1 : 0 }),
});

/**
 * Reads a theater. Never throws on bad content: problems are listed in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/pack-config/theater';
 *
 * const document = parse(readFileSync('test-corpus/fighters-legacy/theaters/coast.toml'));
 * console.log(document.ok, document.value.theater?.id);
 * // → true coast
 * ```
 */
export const parse: typeof theater.parse = theater.parse;
/**
 * Writes a theater as a new file. To change an existing file and keep its comments and layout, use `edit` on its
 * document.
 */
export const stringify: typeof theater.stringify = theater.stringify;
/** Returns the values that the game uses: defaults are filled in, and invalid fields are left out. */
export const resolve: typeof theater.resolve = theater.resolve;
