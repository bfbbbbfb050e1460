import type { Diagnostic, Document, Path } from '@fl/core';
import { diagnose, show, subjectOf } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import { type ConversionCode, featureSetOf, listObjects } from '@fl/tfem/internal';
import { foldId, isId, positionsById } from '../ids';
import type { Level } from '../schema';

/** The losses of ids. A round trip does not show them, because `lossesOf` treats ids as formatting. */
export function lostIds(document: Document<TfemMap>, level: Level): Diagnostic[] {
  const map = subjectOf(document).value;
  const positions = positionsById(level.sectors);
  return diagnose<TfemMap, ConversionCode>(document, (report) => {
    const check = (written: string | undefined, path: Path): void => {
      if (written === undefined || isId(written)) return;
      const message = `The id ${show(written)} is not a 32-bit hexadecimal number, so it is replaced.`;
      report.warning('map/lost-value', [...path, 'Id'], message, {
        hint: 'Correct the Id, or remove it so that fl generates one.',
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
      const message = `This object moves to sector ${first}, because sectors ${first} and ${sector} have the same id. An OBT refers to sectors by id.`;
      report.warning('map/lost-value', path, message, {
        hint: 'Remove the Id of one of the two sectors, so that fl generates a new one.',
      });
    }
  });
}

/** Reports what an export generated, and what the author still has to do. */
export function assumptions(document: Document<TfemMap>, level: Level): Diagnostic[] {
  const map = subjectOf(document).value;
  return diagnose<TfemMap, ConversionCode>(document, (report) => {
    const tables = [
      ['Palettes', 'palette', level.palettes],
      ['Colormaps', 'colour map', level.colormaps],
    ] as const;
    for (const [key, what, names] of tables) {
      if (map.Header?.[key]?.length) continue;
      const message = `The map has no ${what}, but an Outlaws level needs one, so fl uses ${names.join(', ')}.`;
      report.info('map/assumed-value', ['Header'], message, {
        hint: `To use another ${what}, add it to Header.${key}.`,
      });
    }
    if (featureSetOf(map) !== 'Dark Forces') return;
    const message =
      'The level still uses Dark Forces file names, and its objects are named after their sprites and models. None of these exist in Outlaws.';
    report.info('map/assumed-value', ['Header', 'FeatureSet'], message, {
      hint: 'Replace the textures, palette and music in the LVT, and each NAME in the OBT.',
    });
  });
}
