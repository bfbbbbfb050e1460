import { type Diagnostic, type Document, EditError, type Frozen } from '@fl/core';
import { type Conversion, type ConversionContext, type Converted, diagnose, subjectOf } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import {
  type ConversionCode,
  completeValueOf,
  groupObjects,
  levelFile,
  listObjects,
  lossesOf,
  relistObjects,
  tfemFile,
} from '@fl/tfem/internal';
import { lvb, lvt, obt } from '../formats';
import { foldId } from '../ids';
import { checkPlacement, placeObjects } from '../placement';
import type { Level, LevelObjects } from '../schema';
import { assumptions, lostIds } from './export-checks';
import { fitLvb, fitLvt, NONE } from './fit';
import { levelFromTfem } from './from-tfem';
import { levelToTfem, objectToTfem } from './to-tfem';

function note<V>(document: Document<V>, message: string, hint: string): Diagnostic[] {
  return diagnose<V, ConversionCode>(document, (report) => report.info('map/assumed-value', [], message, { hint }));
}

function experimental<V>(document: Document<V>): Diagnostic[] {
  const message = 'LVB support is experimental: the layout was never checked against a real file or the game.';
  return note(document, message, 'Keep the original, and try the result in the game.');
}

/** A file of which nothing could be read would give an empty level, which no consent to losses is meant to cover. */
function levelOf(document: Document<Level>): Frozen<Level> {
  if (subjectOf(document).reading) return completeValueOf(document);
  throw new EditError([], `there is nothing to convert. ${document.diagnostics[0]?.message}`);
}

async function readObjects({ companion }: ConversionContext): Promise<Document<LevelObjects> | undefined> {
  const found = await companion('.obt');
  return found && obt.parse(found.bytes, { path: found.path });
}

function mapOf(document: Document<Level>, beside: Document<LevelObjects> | undefined) {
  const level = document.format.id === lvb.id ? fitLvt(levelOf(document)) : levelOf(document);
  const file = beside && completeValueOf(beside);
  const map = levelToTfem(level, file);
  const parents = beside ? placeObjects(beside, document).map(({ parent }) => parent ?? 0) : [];
  const objects = file?.objects.map((object, index) => objectToTfem(object, level.sectors[parents[index] ?? 0]?.id));
  groupObjects(map.Sectors ?? [], objects ?? [], parents);
  return { level, map };
}

async function toGlb(document: Document<Level>, context: ConversionContext): Promise<Converted> {
  const { map } = mapOf(document, await readObjects(context));
  const bytes = (await import('@fl/tfem/glb')).toGlb(map);
  const message = 'fl cannot read Outlaws textures, so each one is drawn as a plain colour.';
  const notes = note(document, message, 'Add the images in your 3D editor. Each material is named after its texture.');
  return { files: [{ extension: '.glb', bytes }], losses: [], notes };
}

export function importLevel(
  document: Document<Level>,
  beside: Document<LevelObjects> | undefined,
  stem: string,
): Converted {
  const isBinary = document.format.id === lvb.id;
  const { level, map } = mapOf(document, beside);
  const back = levelFromTfem(map, stem);
  // An empty MUSIC and NULL both mean none.
  const returned = level.music === '' ? { ...back.level, music: '' } : back.level;
  const hint = 'Put the OBT next to the level, with the same name.';
  return {
    files: [tfemFile(map)],
    losses: [
      ...lossesOf(document, returned, 'TFEM'),
      ...(beside ? lossesOf(beside, { ...back.objects, levelName: back.objects.levelName ?? '' }, 'TFEM') : []),
    ],
    notes: [
      ...(isBinary ? experimental(document) : []),
      ...(beside
        ? checkPlacement(beside, document)
        : note(document, 'There is no OBT next to the level, so the map has no objects.', hint)),
    ],
  };
}

async function toTfem(document: Document<Level>, context: ConversionContext): Promise<Converted> {
  return importLevel(document, await readObjects(context), context.stem);
}

export function exportMap(document: Document<TfemMap>, stem: string, isBinary: boolean): Converted {
  const map = subjectOf(document).value;
  const { level: exact, objects } = levelFromTfem(map, stem);
  const level = isBinary ? fitLvb(exact) : exact;
  const back = levelToTfem(level, objects);
  const sectors = back.Sectors ?? [];
  relistObjects(
    sectors,
    listObjects(map),
    objects.objects.map((object) => objectToTfem(object, undefined)),
  );
  for (const [index, sector] of sectors.entries()) {
    // NULL comes back as no sound, which is what it says.
    if (map.Sectors?.[index]?.Physics?.SoundFloor === NONE) sector.Physics = { ...sector.Physics, SoundFloor: NONE };
  }
  return {
    files: [
      isBinary ? { extension: '.lvb', bytes: lvb.stringify(level) } : levelFile('.lvt', lvt.stringify(level)),
      levelFile('.obt', obt.stringify(objects)),
    ],
    losses: [...lossesOf(document, back, `${isBinary ? 'LVB' : 'LVT'} and OBT`), ...lostIds(document, level)],
    notes: [...(isBinary ? experimental(document) : []), ...assumptions(document, level)],
  };
}

/** An LVB stores ids as numbers, so a change of case or of leading zeros is not a loss. */
function withFoldedIds(level: Frozen<Level>): Frozen<Level> {
  const folded = <T extends { id: string }>(item: T): T => ({ ...item, id: foldId(item.id) });
  return { ...level, sectors: level.sectors.map((sector) => ({ ...folded(sector), walls: sector.walls.map(folded) })) };
}

function toLvb(document: Document<Level>): Converted {
  const source = withFoldedIds(levelOf(document));
  const level = fitLvb(source);
  return {
    files: [{ extension: '.lvb', bytes: lvb.stringify(level) }],
    losses: lossesOf(document, level, 'LVB', source),
    notes: experimental(document),
  };
}

function toLvt(document: Document<Level>): Converted {
  const level = fitLvt(levelOf(document));
  return {
    files: [levelFile('.lvt', lvt.stringify(level))],
    losses: lossesOf(document, level, 'LVT'),
    notes: experimental(document),
  };
}

function conversion<V>(
  from: string,
  to: string,
  convert: (document: Document<V>, context: ConversionContext) => Converted | Promise<Converted>,
): Conversion {
  return { from, to, convert: async (document, context) => convert(document as Document<V>, context) };
}

/**
 * The conversions that `fl convert` uses: LVT or LVB with its OBT to TFEM and back, LVT to LVB and back, and either to
 * GLB.
 */
export const conversions: readonly Conversion[] = [
  conversion('lvt', 'tfem', toTfem),
  conversion('lvb', 'tfem', toTfem),
  conversion<TfemMap>('tfem', 'lvt', (document, { stem }) => exportMap(document, stem, false)),
  conversion<TfemMap>('tfem', 'lvb', (document, { stem }) => exportMap(document, stem, true)),
  conversion('lvt', 'lvb', toLvb),
  conversion('lvb', 'lvt', toLvt),
  { ...conversion('lvt', 'glb', toGlb), isPicture: true },
  { ...conversion('lvb', 'glb', toGlb), isPicture: true },
];
