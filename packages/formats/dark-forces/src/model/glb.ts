import { type Document, EditError } from '@fl/core';
import { type ConversionContext, type Converted, diagnose, type Sound, show, subjectOf } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import { toGlb } from '@fl/tfem/glb';
import { type ConversionCode, completeValueOf, groupObjects } from '@fl/tfem/internal';
import { loadedObjects } from '../convert/files';
import { levelToTfem, objectToTfem } from '../convert/to-tfem';
import { o } from '../formats';
import { parentsOf } from '../plan';
import type { Level } from '../schema';
import { LevelTextures } from './textures';

const NAMES_SHOWN = 3;
const USE_GAME_FILES = "To use the game's own files, name the game's folder with --base.";

function describeMissing(missing: ReadonlySet<string>): string {
  const names = [...missing].slice(0, NAMES_SHOWN).map(show).join(', ');
  if (missing.size === 1) return `The texture ${names} was not found, so it is drawn as a plain colour.`;
  const others = missing.size > NAMES_SHOWN ? ' and others' : '';
  return `${missing.size} textures were not found, so they are drawn as plain colours: ${names}${others}.`;
}

async function draw<V>(document: Document<V>, map: Sound<TfemMap>, context: ConversionContext): Promise<Converted> {
  if (!map.Sectors?.length) throw new EditError([], 'the level has no sectors, so there is nothing to draw.');
  const palette = map.Header?.Palettes?.[0] ?? `${map.Header?.SlotName ?? context.stem}.PAL`;
  const names = (map.Textures ?? []).filter((name) => name !== undefined);
  const textures = await LevelTextures.load(names, palette, context);
  const bytes = toGlb(map, { imageOf: (name, use) => textures.imageOf(name, use) });
  const notes = diagnose<V, ConversionCode>(document, (report) => {
    const note = (message: string, hint: string) => report.info('map/assumed-value', [], message, { hint });
    if (textures.missing.size > 0) note(describeMissing(textures.missing), USE_GAME_FILES);
    if (textures.isGrey)
      note(`The palette ${show(palette)} is missing or damaged, so the textures are grey.`, USE_GAME_FILES);
    for (const [path, reason] of textures.damaged)
      note(`${path} is left out: ${reason}.`, 'Replace it with an intact copy.');
  });
  return { files: [{ extension: '.glb', bytes }], losses: [], notes };
}

export function drawMap(document: Document<TfemMap>, context: ConversionContext): Promise<Converted> {
  return draw(document, subjectOf(document).value, context);
}

export async function drawLevel(level: Document<Level>, context: ConversionContext): Promise<Converted> {
  const found = await context.companion('.o');
  const file = found && loadedObjects(o.parse(found.bytes, { path: found.path }));
  const map = levelToTfem(completeValueOf(level), file);
  const objects = file?.objects ?? [];
  groupObjects(map.Sectors ?? [], objects.map(objectToTfem), parentsOf(objects, level));
  return draw(level, map, context);
}
