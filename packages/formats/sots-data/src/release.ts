import type { ProjectView } from '@fl/core';
import type { Release } from '@fl/core/plugin';
import { foldPath, TECH_TREE } from './layout';

const GAME_FOLDERS = new Set(
  `avatars badges combatmissions data decals effects gui locale models movies music render scenarios sounds species
  techtree weapons`.split(/\s+/),
);
const GAME_FILE =
  /\.(weapon|shipsection|tech|txt|csv|script|combat|def|effect|decal|fxh?|x|tga|dds|png|jpg|bmp|wav|ogg|mp3|bik|ttf)$/;
const README = /^read ?me[^/]*\.(md|txt|rtf|pdf|html?)$|^readme$/;

const topFolder = (folded: string): string => folded.slice(0, Math.max(0, folded.indexOf('/')));

/** The top folders of the paths that the mod's data gives. A model or a sound may be in a folder of the mod's own. */
function namedFolders(view: ProjectView): Set<string> {
  const folders = new Set<string>();
  for (const path of view.paths()) {
    if (view.layerOf(path) !== 0 || !GAME_FOLDERS.has(topFolder(foldPath(path)))) continue;
    const document = view.document(path);
    if (!document?.format.isText) continue;
    const code = foldPath(document.text.replace(/\/\/.*/g, ''));
    for (const [word] of code.matchAll(/"[^"\n]*"|[^\s",]+/g)) {
      const named = word.replace(/^["/]+|"$/g, '');
      if (GAME_FILE.test(named)) folders.add(topFolder(named));
    }
  }
  return folders;
}

/** A mod is a tree of files that override the game's own. A `.gob` is a zip of it. */
export const release: Release = {
  ships(path, view) {
    const folded = foldPath(path);
    const top = topFolder(folded);
    if (top === '') return README.test(folded);
    const isSpareTree = folded.endsWith('.tech') && folded !== foldPath(TECH_TREE);
    return GAME_FILE.test(folded) && !isSpareTree && (GAME_FOLDERS.has(top) || view.memo(namedFolders).has(top));
  },
  archive: { extension: '.gob', kind: 'zip' },
};
