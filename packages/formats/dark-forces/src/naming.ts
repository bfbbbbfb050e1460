import { equal, type Game, type ProjectSymbol, type ProjectView } from '@fl/core';
import type { Naming } from '@fl/core/format';
import { stemOf } from '@fl/tfem/internal';
import { modelTextures } from './assets/check';
import { ASSETS, fileNameOf, isAssetKind, isStock, isStockLevel, kindOfFile } from './assets/kinds';
import { usesIn } from './assets/uses';
import { lvl } from './mission/formats';
import { isCalledByGame } from './scripts/check-targets';

const GOES_WITH_LEVEL = /\.(o|inf|gol|cmp)$/i;

/** An asset is named by its file, and a level by the stem of its LEV. */
export const namesOf: NonNullable<Game['namesOf']> = (path) => {
  const name = fileNameOf(path);
  const kind = kindOfFile(path);
  if (kind) return [{ kind, name }];
  return /^(?!\._).*\.lev$/i.test(name) ? [{ kind: 'level', name: name.slice(0, -'.lev'.length) }] : [];
};

function modelsWith(view: ProjectView, texture: string): string[] {
  const isIt = (name: string): boolean => name.toLowerCase() === texture.toLowerCase();
  return [...view.memo(modelTextures)].flatMap(([file, names]) => (names.some(isIt) ? file : []));
}

function isFoundByGame({ kind, name }: ProjectSymbol, view: ProjectView): boolean {
  if (kind === 'sector') return isCalledByGame(name);
  if (kind === 'level') return isStockLevel(name) || view.documentsOf(lvl).length === 0;
  // No list says which texts the game shows by itself, and a goal that nothing completes has its own diagnostic.
  if (!isAssetKind(kind)) return kind === 'text' || kind === 'goal';
  // A file with a stock name replaces the game's, which its weapons and its other levels may use.
  if (isStock(kind, name)) return true;
  if (kind === 'colormap') return view.isDefined('level', stemOf(name));
  return kind === 'texture' && modelsWith(view, name).length > 0;
}

export const naming: Naming = {
  nameIn: (kind, written) =>
    isAssetKind(kind) && !written.includes('.') ? withExtension(written, ASSETS[kind].extension) : written,
  derive({ kind, name, to }, view, verb) {
    if (kind === 'texture' && verb === 'rename')
      return {
        notes: modelsWith(view, name).map((file) => `${file} also uses ${name}. Change its TEXTURE line by hand.`),
      };
    if (kind !== 'level') return {};
    const stems = view.definitions(kind, name).map(({ file }) => stemOf(file));
    const files = view
      .paths()
      .filter((path) => GOES_WITH_LEVEL.test(path) && stems.includes(stemOf(path)))
      .map((from) => ({ from, to: from.replace(/[^/]*(?=\.[^./]*$)/, () => to) }));
    return { files, notes: verb === 'copy' ? [`Add ${to} to JEDI.LVL, so that it can be played.`] : [] };
  },
  isBookkeeping({ kind, file, path }, view) {
    const document = isAssetKind(kind) && view.document(file);
    return !!document && usesIn(document).some((use) => use.isUnused && equal([...use.path], [...path]));
  },
  isFoundByGame,
};

function withExtension(stem: string, extension: string): string {
  return `${stem}.${stem === stem.toLowerCase() ? extension : extension.toUpperCase()}`;
}
