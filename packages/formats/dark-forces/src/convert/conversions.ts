import type { Document } from '@fl/core';
import { type Conversion, type ConversionContext, type Converted, diagnose, subjectOf } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import {
  type ConversionCode,
  checkClass,
  completeValueOf,
  groupObjects,
  levelFile,
  listObjects,
  lossesOf,
  planOfSector,
  positionOf,
  relistObjects,
  SectorFinder,
  tfemFile,
} from '@fl/tfem/internal';
import { o } from '../formats';
import { glbConversions } from '../model/conversions';
import { parentsOf } from '../plan';
import { checkPlacement } from '../rules';
import type { Level, LevelObjects } from '../schema';
import { playerWithoutEye } from './eye';
import { loadedObjects, printLevel, printObjects } from './files';
import { levelFromTfem } from './from-tfem';
import { lossesOfImport } from './losses';
import { levelToTfem, objectToTfem } from './to-tfem';
import { attachVerbatim, blocksOf, verbatimIn } from './verbatim';

export function importLevel(
  document: Document<Level>,
  beside: Document<LevelObjects> | undefined,
  stem: string,
): Converted {
  const level = completeValueOf(document);
  const file = beside && loadedObjects(beside);
  const map = levelToTfem(level, file);
  const objects = file?.objects ?? [];
  const parents = parentsOf(objects, document);
  const converted = objects.map(objectToTfem);
  const player = converted[playerWithoutEye(converted) ?? -1];
  if (player) player.Eye = false;
  const inLevel = { document, ...verbatimIn(document) };
  const inObjects = beside && { document: beside, ...verbatimIn(beside) };
  const levelBlocks = blocksOf(inLevel.kept, 'sectors');
  // In a map, an empty LevelName means that there is no line at all.
  if (inObjects?.document.value.levelName === '')
    inObjects.kept = [{ line: ['version'], below: ['LEVELNAME'] }, ...inObjects.kept];
  const objectBlocks = blocksOf(inObjects?.kept ?? [], 'objects');
  attachVerbatim(map, 'ObjectFile', converted, objectBlocks);
  groupObjects(map.Sectors ?? [], converted, parents);
  attachVerbatim(map, 'LevelFile', map.Sectors ?? [], levelBlocks);

  const losses = lossesOfImport(map, stem, inLevel, inObjects);
  const alone = diagnose<Level, ConversionCode>(document, (report) => {
    const hint = 'Put the O file next to the LEV, with the same name.';
    if (!beside)
      report.info('map/assumed-value', [], 'There is no O file next to the level, so the map has no objects.', {
        hint,
      });
  });
  return {
    files: [tfemFile(map)],
    losses,
    notes: beside ? checkPlacement(beside, completeValueOf(beside), document) : alone,
  };
}

export function exportMap(document: Document<TfemMap>, stem: string): Converted {
  const map = subjectOf(document).value;
  const { level, objects } = levelFromTfem(map, stem);
  const listed = listObjects(map);
  const back = levelToTfem(level, objects);
  const finder = new SectorFinder((back.Sectors ?? []).map(planOfSector));
  relistObjects(back.Sectors ?? [], listed, objects.objects.map(objectToTfem));
  const notes = diagnose<TfemMap, ConversionCode | 'map/unknown-class'>(document, (report) => {
    if (!map.Header?.Palettes?.[0]) {
      const message = `The map has no palette, but a LEV needs one, so fl uses ${level.palette}.`;
      report.info('map/assumed-value', ['Header'], message, {
        hint: 'To use another palette, add it to Header.Palettes.',
      });
    }
    const player = listed[playerWithoutEye(listed.map(({ object }) => object)) ?? -1];
    if (player) {
      const message = 'No object has an Eye key, but the game needs a camera, so fl adds EYE to the player.';
      report.info('map/assumed-value', ['Sectors', player.sector, 'Objects', player.index, 'Class'], message, {
        hint: 'To choose the camera yourself, set Eye: true on one object. For no camera, set Eye: false.',
      });
    }
    for (const [rank, { object, sector, index }] of listed.entries()) {
      checkClass(objects.objects[rank]?.class ?? '', ['Sectors', sector, 'Objects', index, 'Class'], report);
      const computed = finder.holding(positionOf(object));
      if (computed === sector) continue;
      const outcome =
        computed === undefined
          ? 'This object is in no sector, so the game drops it'
          : `It puts this object in sector ${computed}, not ${sector}`;
      const message = `Dark Forces finds an object's sector from its position. ${outcome}.`;
      const path = ['Sectors', sector, 'Objects', index, 'Physics', 'Position'];
      report.warning('map/object-outside', path, message, { hint: 'Move the object further into its sector.' });
    }
  });
  const geometry = printLevel(map, level);
  const things = printObjects(map, objects);
  const files = [levelFile('.lev', geometry.text), levelFile('.o', things.text)];
  const unplaced = diagnose<TfemMap, ConversionCode>(document, (report) => {
    for (const { path } of [...geometry.dropped, ...things.dropped]) {
      const message =
        'This text is left out of the export. Its line no longer exists, or the game would no longer ignore the text there.';
      report.warning('map/lost-value', path, message, { hint: 'Delete the block if the text is not needed.' });
    }
  });
  return { files, losses: [...lossesOf(document, back, 'LEV and O'), ...unplaced], notes };
}

async function toTfem(document: Document<Level>, { companion, stem }: ConversionContext): Promise<Converted> {
  const found = await companion('.o');
  return importLevel(document, found && o.parse(found.bytes, { path: found.path }), stem);
}

async function fromTfem(document: Document<TfemMap>, { stem }: ConversionContext): Promise<Converted> {
  return exportMap(document, stem);
}

async function toGob(document: Document<TfemMap>, context: ConversionContext): Promise<Converted> {
  return (await import('./to-gob')).toGob(document, context, exportMap);
}

const carriesUnread = (document: Document): boolean =>
  document.unread.length > 0 && verbatimIn(document).lost.length === 0;

/** The conversions that `fl convert` uses: LEV and O to TFEM and back, TFEM to a GOB, and LEV or TFEM to GLB. */
export const conversions: readonly Conversion[] = [
  { from: 'lev', to: 'tfem', carriesUnread, convert: toTfem as Conversion['convert'] },
  { from: 'tfem', to: 'lev', convert: fromTfem as Conversion['convert'] },
  { from: 'tfem', to: 'gob', convert: toGob as Conversion['convert'] },
  ...glbConversions,
];
