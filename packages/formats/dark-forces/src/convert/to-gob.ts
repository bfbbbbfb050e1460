import { createArchive } from '@fl/archive';
import type { Document } from '@fl/core';
import { type ConversionContext, type Converted, diagnose, show, subjectOf } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import { type ConversionCode, levelFile, narrowed } from '@fl/tfem/internal';
import { foldAsset, isStock } from '../assets/kinds';
import { readModelHeader } from '../assets/model';
import { usesIn } from '../assets/uses';
import { inf, lev, o } from '../formats';
import { gol, lvl } from '../mission/formats';

/** The first of the game's own levels, whose palette and colour map every player has. */
const USUAL_SLOT = 'SECBASE';
const DOS_STEM = /^[\w-]{1,8}$/;

type Files = Map<string, Uint8Array>;

const folderOf = (path: string): string => path.replace(/[^/]*$/, '');
const bytesOf = (text: string): Uint8Array => levelFile('', text).bytes;

/** A comma would end the title in JEDI.LVL, and the others start a comment. */
const titleOf = (name = ''): string =>
  narrowed(name)
    .replace(/([\0- ,#]|\/[/*])+/g, ' ')
    .trim();

/** The names of the files that a level asks for, with those that its models ask for once they are in `files`. */
function* assetsOf(stem: string, files: Files): Generator<string> {
  const documents = [lev, o, inf].map(
    (format) => format.parse(files.get(`${stem}.${format.id.toUpperCase()}`) ?? '') as Document,
  );
  yield* [`${stem}.CMP`, 'TEXT.MSG'];
  for (const { kind, name } of documents.flatMap(usesIn)) {
    const file = foldAsset(kind, name).toUpperCase();
    yield file;
    const model = kind === 'model' && files.get(file);
    if (model) yield* readModelHeader(model).textures.map((texture) => texture.toUpperCase());
  }
}

/** A map as a mod: its level, the list that leads to it, and the scripts, goals and assets that are beside the map. */
export async function toGob(
  document: Document<TfemMap>,
  { companion, findFile }: ConversionContext,
  exportMap: (document: Document<TfemMap>, stem: string) => Converted,
): Promise<Converted> {
  const { SlotName = '', DisplayName } = subjectOf(document).value.Header ?? {};
  const stem = DOS_STEM.test(SlotName) ? SlotName.toUpperCase() : USUAL_SLOT;
  // What is in a base or in an archive belongs to the game or to another mod.
  const loose = async (name: string): Promise<Uint8Array | undefined> => {
    const found = await findFile?.(name);
    return found && folderOf(found.path) === folderOf(document.path).replace(/^\.\/$/, '') ? found.bytes : undefined;
  };
  const own = async (extension: string) => (await companion(extension))?.bytes ?? (await loose(stem + extension));

  const { files: exported, losses, notes } = exportMap(document, stem);
  const scripts = await own('.inf');
  const title = titleOf(DisplayName) || stem;
  const levels = [{ title, stem, paths: 'L:\\LEVELS\\' }];
  const files: Files = new Map([
    ...exported.map(({ extension, bytes }) => [stem + extension.toUpperCase(), bytes] as const),
    [`${stem}.INF`, scripts ?? bytesOf(inf.stringify({ version: '1.0', levelName: stem, items: [] }))],
    [`${stem}.GOL`, (await own('.gol')) ?? bytesOf(gol.stringify({ goals: [] }))],
    ['JEDI.LVL', bytesOf(lvl.stringify({ levels }))],
  ]);
  for (const name of assetsOf(stem, files)) {
    const bytes = files.has(name) ? undefined : await loose(name);
    if (bytes) files.set(name, bytes);
  }

  const assumed = diagnose<TfemMap, ConversionCode>(document, (report) => {
    const note = (message: string, hint: string) => report.info('map/assumed-value', ['Header'], message, { hint });
    if (stem !== SlotName.toUpperCase()) {
      const cause = SlotName ? `${show(SlotName)} is not a valid file name in a GOB` : 'The map has no SlotName';
      note(`${cause}, so the level is named ${stem}.`, 'Set Header.SlotName to a name of up to 8 letters and digits.');
    }
    if (DisplayName && title !== DisplayName) {
      note(
        `JEDI.LVL cannot store the title as written, so the menu shows ${show(title)}.`,
        'Use a DisplayName without commas, # or unusual characters.',
      );
    }
    if (!scripts)
      note(
        'There is no INF next to the map, so the level has no scripts.',
        `If the level needs scripts, put ${stem}.INF next to the map.`,
      );
    if (!files.has(`${stem}.CMP`) && !isStock('colormap', `${stem}.CMP`)) {
      note(
        `The game needs ${stem}.CMP for the level's lighting, but that file is not next to the map.`,
        `Put the file next to the map, or set Header.SlotName to one of the game's own levels, such as ${USUAL_SLOT}.`,
      );
    }
  });
  return {
    files: [{ extension: '.gob', bytes: createArchive('gob', files) }],
    // A LEV has no place for the title, but JEDI.LVL has.
    losses: losses.filter(({ path }) => path.join('.') !== 'Header.DisplayName'),
    notes: [...notes, ...assumed],
  };
}
