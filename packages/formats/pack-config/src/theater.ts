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
    id: text('What campaigns and missions call it. The file is theaters/<id>.toml.', {
      defines: 'theater',
      minLength: 1,
    }),
    name: optional(text('Its display name.')),
    bounds: record('The box that it covers, in degrees.', {
      min_lat: latitude('The southern edge.'),
      min_lon: longitude('The western edge. Above max_lon, the box crosses the antimeridian.'),
      max_lat: latitude('The northern edge.'),
      max_lon: longitude('The eastern edge.'),
    }),
    layer: optional(text('Its usual weather and lighting layer.')),
    terrain: optional(text('The id of the terrain that it lies on.'), 'world'),
  }),
});

/** The value of a file in `theaters/`. */
export type Theater = Infer<typeof root>;
/** What `resolve` gives for a file without errors: each key that is required or has a default is there. */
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
        hint: 'Latitudes rise northwards, and are negative south of the equator.',
      },
    );
  }
  if (west !== undefined && east !== undefined) {
    // Exactly the game's sum, whose rounding decides a box of just 180 degrees.
    const span = east - west + (west > east ? 360 : 0);
    const hint =
      west > east
        ? 'With min_lon above max_lon, the box wraps across the antimeridian. Are they swapped?'
        : 'min_lon is the western edge and max_lon the eastern.';
    if (span > 180) {
      const shown = span < 180.001 ? span : Number(span.toFixed(9));
      const message = `The box spans ${shown} degrees of longitude, and may span at most 180. ${REJECTION}`;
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
      `The game looks for theater ${show(id)} in theaters/${foldCase(id)}.toml, and this file is ${stem}.toml.`,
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

/** Reads a theater manifest. Never throws on content. */
export const parse: typeof theater.parse = theater.parse;
/** Writes a fresh file. */
export const stringify: typeof theater.stringify = theater.stringify;
/** What the game sees: defaults filled in, bad fields left out. */
export const resolve: typeof theater.resolve = theater.resolve;
