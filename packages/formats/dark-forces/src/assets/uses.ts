import type { Document, Frozen, Path } from '@fl/core';
import { type Subject, type SymbolPlan, subjectOf } from '@fl/core/format';
import { ASSETS_OF_CLASS, type LineReading, wholeValue } from '@fl/tfem/internal';
import { externalReferencesOf, symbolAt } from '../references';
import type { Level, LevelObjects, LevelScripts } from '../schema';
import { itemsOf } from '../scripts/items';
import { motionsIn, sequencesOf } from '../scripts/sequences';
import type { Word } from '../scripts/words';
import { type AssetKind, kindOfFile } from './kinds';

/** A place where a level names a file. */
export interface AssetUse extends SymbolPlan {
  kind: AssetKind;
  /** It is a line of a table that no surface or object refers to. */
  isUnused?: boolean;
}

export const asSymbol = ({ isUnused: _, ...symbol }: AssetUse): SymbolPlan => symbol;

const SHOWS_MID_TEXTURE = 1;
const TABLES = { pods: 'model', sprites: 'sprite', frames: 'frame', sounds: 'sound' } as const;

/** The game seeks a file by its name alone, whatever list names it. */
function inValue(name: string, kind: AssetKind, path: Path): AssetUse {
  return { role: 'reference', kind: kindOfFile(name) ?? kind, name, path };
}

function inTable(names: readonly string[], key: string, kind: AssetKind, used: ReadonlySet<number>): AssetUse[] {
  return names.flatMap((name, index) =>
    name === '' || name.toLowerCase() === '<notexture>'
      ? []
      : { ...inValue(name, kind, [key, index]), isUnused: !used.has(index) },
  );
}

const inWord = (word: Word, kind: AssetKind): AssetUse => ({ role: 'reference', kind, ...symbolAt(word) });

function shownTextures({ sectors }: Frozen<Level>): Set<number> {
  const shown = new Set<number>();
  for (const { floorTexture, ceilingTexture, walls } of sectors) {
    shown.add(floorTexture.index).add(ceilingTexture.index);
    for (const { mid, top, bot, sign, adjoin, flags } of walls) {
      shown.add(sign.index);
      if (adjoin >= 0) shown.add(top.index).add(bot.index);
      if (adjoin < 0 || (flags[0] ?? 0) & SHOWS_MID_TEXTURE) shown.add(mid.index);
    }
  }
  return shown;
}

export function usesInLevel(subject: Subject<Level, LineReading>): AssetUse[] {
  const level = wholeValue(subject);
  const textures = inTable(level.textures, 'textures', 'texture', shownTextures(level));
  return level.palette ? [inValue(level.palette, 'palette', ['palette']), ...textures] : textures;
}

export function usesInObjects(subject: Subject<LevelObjects, LineReading>): AssetUse[] {
  const file = wholeValue(subject);
  const listed = Object.entries(TABLES).flatMap(([key, kind]) => {
    const users = file.objects.filter(
      (object) => ASSETS_OF_CLASS.get(object.class.toUpperCase())?.toLowerCase() === key,
    );
    return inTable(file[key as keyof typeof TABLES], key, kind, new Set(users.map(({ data }) => data)));
  });
  const motions = sequencesOf(subject).flatMap((sequence) => motionsIn(subject, sequence));
  return [...listed, ...motions.map((word) => inWord(word, 'motion'))];
}

function usesInScripts(subject: Subject<LevelScripts, LineReading>): AssetUse[] {
  return externalReferencesOf(itemsOf(subject)).flatMap(({ kind, word }) =>
    kind === 'sound' ? inWord(word, kind) : [],
  );
}

const FINDERS = new Map<string, (subject: never) => AssetUse[]>([
  ['lev', usesInLevel],
  ['o', usesInObjects],
  ['inf', usesInScripts],
]);

const known = new WeakMap<Document, readonly AssetUse[]>();

/** The files that a LEV, an O or an INF names. */
export function usesIn(document: Document): readonly AssetUse[] {
  const uses = known.get(document) ?? FINDERS.get(document.format.id)?.(subjectOf(document) as never) ?? [];
  known.set(document, uses);
  return uses;
}
