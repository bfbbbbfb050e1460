import {
  type Diagnostic,
  type Document,
  type FileTree,
  type Game,
  loadProject as load,
  type Project,
  type ProjectOptions,
  type ProjectView,
} from '@fl/core';
import { bestFormat, type LinkKind, show } from '@fl/core/format';
import { companionOf, completeValueOf, foldSectorName, levelGame } from '@fl/tfem/internal';
import { checkAssetFiles, checkAssetsOf } from './assets/check';
import { ASSET_KINDS, foldAsset, kindOfFile } from './assets/kinds';
import { bm } from './bm/format';
import type { Code } from './codes';
import { inf, lev, o } from './formats';
import { gol, lvl, msg } from './mission/formats';
import { checkGoalsMet, checkLevelsListed, checkListedLevels, checkTextsOf } from './mission/links';
import type { LevelGoals, LevelList } from './mission/schema';
import { namesOf, naming } from './naming';
import { checkPlacement } from './rules';
import type { Level, LevelObjects, LevelScripts } from './schema';
import { checkRepeatedNames, checkTargets, outcomeOfUnknownSector } from './scripts/check-targets';

function checkAgainstOthers(document: Document, view: ProjectView): Diagnostic[] {
  const level = (): Document<Level> | undefined => companionOf(view, document.path, lev);
  switch (document.format.id) {
    case lev.id:
      return checkRepeatedNames(document as Document<Level>, view);
    case o.id: {
      const objects = document as Document<LevelObjects>;
      const geometry = level();
      return geometry ? checkPlacement(objects, completeValueOf(objects), geometry) : [];
    }
    case inf.id: {
      const scripts = document as Document<LevelScripts>;
      const geometry = level();
      return [...(geometry ? checkTargets(scripts, geometry) : []), ...checkTextsOf(scripts, view)];
    }
    case gol.id:
      return checkGoalsMet(document as Document<LevelGoals>, view);
    case lvl.id:
      return checkListedLevels(document as Document<LevelList>, view);
    default:
      return [];
  }
}

/** A texture is drawn with a level's palette, which is otherwise not read when only the texture is named. */
function palettesToDraw(view: ProjectView): string[] {
  return view.documentsOf(bm).length > 0 ? view.paths().filter((path) => kindOfFile(path) === 'palette') : [];
}

const assetLinks = ASSET_KINDS.map((kind): [string, LinkKind] => [kind, { fold: (name) => foldAsset(kind, name) }]);

const levels = levelGame([lev], o, [inf, gol, lvl, msg]);

/**
 * Dark Forces as a game: how the levels in a folder or archive are found and checked. A level is a LEV, the O, INF and
 * GOL of the same name, and their assets.
 */
export const game: Game = {
  id: 'dark-forces',
  title: 'Dark Forces level',
  ...levels,
  claims: (path) => (kindOfFile(path) ? 'leaf' : levels.claims(path)),
  formatOf: (file) => bestFormat([bm], file) ?? levels.formatOf(file),
  alsoRead: palettesToDraw,
  looksBesideArchive: true,
  namesOf,
  naming,
  links: {
    ...Object.fromEntries(assetLinks),
    level: { fold: (name) => name.toLowerCase() },
    sector: {
      fold: foldSectorName,
      // A mod may replace the INF alone, and then there is no level to look in.
      missing: (reference, view) =>
        companionOf(view, reference.file, lev) && {
          code: 'dark-forces/unknown-sector' satisfies Code,
          severity: 'warning',
          message: `No sector is named ${show(reference.name)}, ${outcomeOfUnknownSector(reference, view)}.`,
          hint: 'Correct the name here, or give a sector this name in the LEV.',
        },
    },
  },
  checkFile: (document, view) => [...checkAgainstOthers(document, view), ...checkAssetsOf(document, view)],
  checkProject: (view) => [...checkAssetFiles(view), ...checkLevelsListed(view)],
};

/**
 * Reads the levels in a folder or archive, and checks their files against each other.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { openArchive } from '@fl/archive';
 * import { loadProject } from '@fl/dark-forces';
 *
 * const project = await loadProject(openArchive(readFileSync('test-corpus/force-engine/depot.gob')));
 * console.log(project.diagnostics.length);
 * // → 0
 * ```
 */
export function loadProject(tree: FileTree, options: ProjectOptions = {}): Promise<Project> {
  return load(tree, { ...options, game });
}
