import { type Path, valueAt } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, type Subject } from '@fl/core/format';
import { tomlSyntax } from '@fl/toml';
import { render } from './picture/render';
import { check } from './rules';
import { type FilledFlightModel, type FlightModel, schema } from './schema';
import { numbersAt, TABLES } from './tables';

/** A grid is written with one line for each row. */
function rowLength(path: Path, table: unknown): number | undefined {
  const shape = TABLES.find((known) => [...known.path, known.values].join() === path.join());
  return shape?.columns ? numbersAt(table, [shape.columns])?.length : undefined;
}

function counts({ value }: Subject<FlightModel>): Record<string, number> {
  const tables = TABLES.filter(({ path }) => valueAt(value, path));
  const cells = tables.reduce((sum, { path, values }) => sum + (numbersAt(value, [...path, values])?.length ?? 0), 0);
  return { tables: tables.length, cells };
}

/** How an aeroplane, missile, rotorcraft or ship moves: a TOML file in `aircraft/`. */
export const flightModel: FormatWith<'stringify' | 'resolve' | 'counts' | 'render', FlightModel, FilledFlightModel> =
  defineFormat({
    id: 'flight-model',
    title: 'Fighters Legacy flight model',
    extensions: ['.toml'],
    syntax: tomlSyntax(schema, { rowLength }),
    schema,
    detect({ name, path, text }) {
      if (name.endsWith('.expect.toml')) return Confidence.none;
      const isInPlace = /(^|\/)aircraft\/([^/]+\/)?[^/]+$/i.test(path);
      if (/^[ \t]*\[[ \t]*(aircraft|flight_model)[ \t]*\]/m.test(text))
        return isInPlace ? Confidence.certain : Confidence.content;
      return isInPlace ? Confidence.place : Confidence.none;
    },
    check,
    resolve: (subject) => schema.resolve(subject) as FilledFlightModel,
    counts,
    render,
  });
