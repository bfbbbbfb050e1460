import type { Diagnostic, Document, Path } from '@fl/core';
import { diagnose, show, subjectOf } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import { type ConversionCode, featureSetOf, listObjects } from '@fl/tfem/internal';
import { foldId, isId, positionsById } from '../ids';
import type { Level } from '../schema';

/** The losses that concern ids. A trip there and back does not show them, since to TFEM an id is only spelling. */
export function lostIds(document: Document<TfemMap>, level: Level): Diagnostic[] {
  const map = subjectOf(document).value;
  const positions = positionsById(level.sectors);
  return diagnose<TfemMap, ConversionCode>(document, (report) => {
    const check = (written: string | undefined, path: Path): void => {
      if (written === undefined || isId(written)) return;
      const message = `The id ${show(written)} is not a hexadecimal number of 32 bits, so it is replaced.`;
      report.warning('map/lost-value', [...path, 'Id'], message, {
        hint: 'Correct it, or remove it to have one made.',
      });
    };
    for (const [index, { Id, Walls = [] } = {}] of (map.Sectors ?? []).entries()) {
      check(Id, ['Sectors', index]);
      for (const [at, wall] of Walls.entries()) check(wall?.Id, ['Sectors', index, 'Walls', at]);
    }
    for (const { object, sector, index } of listObjects(map)) {
      const path = ['Sectors', sector, 'Objects', index];
      check(object.Id, path);
      const first = positions.get(foldId(level.sectors[sector]?.id ?? ''));
      if (first === sector || object.SectorId !== undefined) continue;
      const message = `An OBT gives an object's sector by id, and sector ${sector} shares its id with sector ${first}, so this object moves there.`;
      report.warning('map/lost-value', path, message, {
        hint: 'Remove the Id of one of them, to have a new one made.',
      });
    }
  });
}

/** Says what an export made up, and what is left for the author to do. */
export function assumptions(document: Document<TfemMap>, level: Level): Diagnostic[] {
  const map = subjectOf(document).value;
  return diagnose<TfemMap, ConversionCode>(document, (report) => {
    const tables = [
      ['Palettes', 'palette', level.palettes],
      ['Colormaps', 'colour map', level.colormaps],
    ] as const;
    for (const [key, what, names] of tables) {
      if (map.Header?.[key]?.length) continue;
      const message = `An Outlaws level needs a ${what} and the map names none, so it gets ${names.join(', ')}.`;
      report.info('map/assumed-value', ['Header'], message, { hint: `Name one in Header.${key}.` });
    }
    if (featureSetOf(map) !== 'Dark Forces') return;
    const message =
      'The level still names Dark Forces files, and its objects are named after their sprites and models. Outlaws has none of those.';
    report.info('map/assumed-value', ['Header', 'FeatureSet'], message, {
      hint: 'Replace the textures, palette and music in the LVT, and each NAME in the OBT.',
    });
  });
}
