import {
  type Diagnostic,
  type Document,
  type FileTree,
  type Game,
  loadProject as load,
  type Project,
  type ProjectOptions,
} from '@fl/core';
import { diagnose, locate, show } from '@fl/core/format';
import { companionOf, foldSectorName, levelGame } from '@fl/tfem/internal';
import type { Code } from './codes';
import { inf, lev, o } from './formats';
import { gol, lvl, msg } from './mission/formats';
import { planOf, wholeOf } from './plan';
import { referencesOf } from './references';
import { checkPlacement } from './rules';
import type { Level, LevelObjects, LevelScripts } from './schema';

function checkWalls(scripts: Document<LevelScripts>, level: Document<Level>): Diagnostic[] {
  const plan = planOf(level);
  // Backwards, because the first sector with a name wins.
  const named = new Map([...plan.entries()].reverse().map(([index, { name }]) => [foldSectorName(name), index]));
  return diagnose<LevelScripts, Code>(scripts, (report) => {
    for (const { name, wall } of referencesOf(wholeOf(scripts))) {
      const index = named.get(foldSectorName(name)) ?? -1;
      const sector = plan[index];
      if (!wall || !sector || sector.isDamaged || sector.walls[wall.index]) continue;
      const message = `Sector ${show(name)} has no wall ${wall.index}, so the script cannot reach it.`;
      report.warning('dark-forces/unknown-wall', { path: wall.path, within: wall.within }, message, {
        hint: `It has ${sector.walls.length} walls, counted from 0.`,
        related: [{ ...locate(level, ['sectors', index, 'walls']), message: 'Its walls.' }],
      });
    }
  });
}

/** Dark Forces levels in a folder or archive: each a LEV, with the O and INF of the same name. */
export const game: Game = {
  id: 'dark-forces',
  title: 'Dark Forces level',
  ...levelGame([lev], o, [inf, gol, lvl, msg]),
  links: {
    sector: {
      fold: foldSectorName,
      // A mod may replace the INF alone, and then there is no level to look in.
      missing: ({ name, file }, view) =>
        companionOf(view, file, lev) && {
          code: 'dark-forces/unknown-sector' satisfies Code,
          severity: 'warning',
          message: `No sector is named ${show(name)}, so this part of the script does nothing.`,
          hint: 'Give a sector that name in the LEV, or correct it here.',
        },
    },
  },
  checkFile(document, view) {
    const level = [inf.id, o.id].includes(document.format.id) && companionOf(view, document.path, lev);
    if (!level) return [];
    if (document.format.id === inf.id) return checkWalls(document as Document<LevelScripts>, level);
    const objects = document as Document<LevelObjects>;
    return checkPlacement(objects, wholeOf(objects), level);
  },
};

/** Reads the levels in a folder or archive, to check each O and INF against its LEV. */
export function loadProject(tree: FileTree, options: ProjectOptions = {}): Promise<Project> {
  return load(tree, { ...options, game });
}
