import type { Document } from '@fl/core';
import { type Conversion, type ConversionContext, type Converted, diagnose, subjectOf } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import * as engine from '@fl/tfem/engine';
import { lev, o } from '../formats';
import { glbConversions } from '../model/conversions';
import { planOf, positionOf, wholeOf } from '../plan';
import { checkPlacement } from '../rules';
import type { Level } from '../schema';
import { playerWithoutEye } from './eye';
import { levelFromTfem } from './from-tfem';
import { levelToTfem, objectToTfem } from './to-tfem';

async function toTfem(document: Document<Level>, { companion, stem }: ConversionContext): Promise<Converted> {
  const found = await companion('.o');
  const beside = found && o.parse(found.bytes, { path: found.path });
  const file = beside && wholeOf(beside);
  const map = levelToTfem(wholeOf(document), file);
  // An object whose own line could not be read has no position. It is reported as lost, with that line.
  const objects = file?.objects.filter((object) => object.class !== '') ?? [];
  const finder = new engine.SectorFinder(planOf(document));
  const parents = objects.map(positionOf).map((position) => finder.holding(position) ?? finder.around(position) ?? 0);
  const converted = objects.map(objectToTfem);
  const player = converted[playerWithoutEye(converted) ?? -1];
  if (player) player.Eye = false;
  engine.groupObjects(map.Sectors ?? [], converted, parents);

  const back = levelFromTfem(map, stem);
  const returned = back.objects.objects.values();
  const backObjects = {
    ...back.objects,
    objects: file?.objects.map((object) => (object.class === '' ? {} : returned.next().value)),
  };
  const alone = diagnose<Level, engine.ConversionCode>(document, (report) => {
    const hint = 'Put the O file beside the LEV, with the same name.';
    if (!beside)
      report.info('map/assumed-value', [], 'There is no O file beside the level, so the map has no objects.', { hint });
  });
  return {
    files: [engine.tfemFile(map)],
    losses: [
      ...engine.lossesOf(document, back.level, 'TFEM'),
      ...(beside ? engine.lossesOf(beside, backObjects, 'TFEM') : []),
    ],
    notes: beside && file ? checkPlacement(beside, file, document) : alone,
  };
}

async function fromTfem(document: Document<TfemMap>, { stem }: ConversionContext): Promise<Converted> {
  const map = subjectOf(document).value;
  const { level, objects } = levelFromTfem(map, stem);
  const listed = engine.listObjects(map);
  const back = levelToTfem(level, objects);
  const finder = new engine.SectorFinder((back.Sectors ?? []).map(engine.planOfSector));
  engine.relistObjects(back.Sectors ?? [], listed, objects.objects.map(objectToTfem));
  const notes = diagnose<TfemMap, engine.ConversionCode | 'map/unknown-class'>(document, (report) => {
    if (!map.Header?.Palettes?.[0]) {
      const message = `A LEV needs a palette and the map names none, so it gets ${level.palette}.`;
      report.info('map/assumed-value', ['Header'], message, { hint: 'Name one in Header.Palettes.' });
    }
    const player = listed[playerWithoutEye(listed.map(({ object }) => object)) ?? -1];
    if (player) {
      const message = 'The game needs an object to see through and the map names none, so the player gets EYE.';
      report.info('map/assumed-value', ['Sectors', player.sector, 'Objects', player.index, 'Class'], message, {
        hint: 'Say Eye: true in one object, or Eye: false for none.',
      });
    }
    for (const [rank, { object, sector, index }] of listed.entries()) {
      engine.checkClass(objects.objects[rank]?.class ?? '', ['Sectors', sector, 'Objects', index, 'Class'], report);
      const computed = finder.holding(engine.positionOf(object));
      if (computed === sector) continue;
      const outcome =
        computed === undefined ? 'finds none, and drops it' : `puts this one in sector ${computed}, not ${sector}`;
      const message = `Dark Forces works out an object's sector from its position: it ${outcome}.`;
      const path = ['Sectors', sector, 'Objects', index, 'Physics', 'Position'];
      report.warning('map/object-outside', path, message, { hint: 'Move the object further into its sector.' });
    }
  });
  return {
    files: [engine.levelFile('.lev', lev.stringify(level)), engine.levelFile('.o', o.stringify(objects))],
    losses: engine.lossesOf(document, back, 'LEV and O'),
    notes,
  };
}

/** A LEV with its O to TFEM, and back. */
export const conversions: readonly Conversion[] = [
  { from: 'lev', to: 'tfem', convert: toTfem as Conversion['convert'] },
  { from: 'tfem', to: 'lev', convert: fromTfem as Conversion['convert'] },
  ...glbConversions,
];
