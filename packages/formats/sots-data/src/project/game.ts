import { type FileTree, type Game, loadProject as loadAnyProject, type Project, type ProjectOptions } from '@fl/core';
import { bestFormat, diagnose, fileDiagnostic } from '@fl/core/format';
import { braceFile, isBraceFileName } from '../braces/format';
import type { Code } from '../codes';
import { folderOf, foldPath, loadedAs, splitFileName, TECH_TREE } from '../layout';
import { manifest } from '../manifest/format';
import { shipSection } from '../section/format';
import { stringTable } from '../strings/format';
import { defaultWeapons } from '../tables/default-weapons';
import { turretTable } from '../tables/turrets';
import { techTree } from '../tech/format';
import { weapon } from '../weapon/format';
import { catalogIn } from './catalog';
import { findCauses } from './causes';
import { documentAt, isLoaded, missingFiles } from './documents';
import { links } from './link-kinds';
import { checkListedSections } from './listed-sections';
import { checkDerivedStrings } from './missing-strings';
import { naming } from './naming';
import { checkOverBase } from './over-base';
import { checkTables } from './tables/check';
import { claimsTable, isRootTable, TABLE_FORMATS } from './tables/files';
import { withTableLinks } from './tables/links';
import { withTableNaming } from './tables/naming';
import { checkTranslation } from './translations';
import { checkTurretPairs } from './turret-pairs';
import { checkListed } from './unlisted';
import { checkReach } from './unreachable';

const FORMATS = [weapon, shipSection, techTree, manifest, turretTable, defaultWeapons, stringTable, braceFile];

const DATA_FILE =
  /\.(weapon|shipsection|tech)$|(^|\/)(_(weapons|shipsections|turrets|defaultweapons)\.txt|strings\.csv)$/;
const STRING_TABLE = /^locale\/[^/]+\/strings\.csv$/;

/** The rules for a whole Sword of the Stars data root or mod. `loadProject` uses them. */
export const game: Game = {
  id: 'sots',
  title: 'Sword of the Stars data root',
  isRoot(paths) {
    const folded = paths.map(foldPath);
    // The folder of one race has a `weapons` folder too.
    if (folded.some((path) => /^sections\/[^/]+\.shipsection$/.test(path))) return false;
    return folded.some((path) => isLoaded(path) || STRING_TABLE.test(path) || isRootTable(path));
  },
  foldPath,
  claims(path) {
    const folded = foldPath(path);
    return (
      DATA_FILE.test(folded) ||
      claimsTable(folded) ||
      (isBraceFileName(folded.slice(folded.lastIndexOf('/') + 1)) && 'leaf')
    );
  },
  formatOf: (file) => bestFormat([...FORMATS, ...TABLE_FORMATS], file),
  links: withTableLinks(links),
  naming: withTableNaming(naming),
  namesOf(path) {
    const kind = loadedAs(path);
    return kind ? [{ kind, name: splitFileName(path).stem, scope: folderOf(path) }] : [];
  },
  checkFile: (document, view) =>
    diagnose<unknown, Code>(document, (report) => {
      checkTables(document, view, report);
      checkTranslation(document, view, report);
      if (!isLoaded(document.path)) return;
      for (const check of [checkListed, checkTurretPairs, checkDerivedStrings, checkOverBase])
        check(document, view, report);
    }),
  checkProject: (view) => [
    ...view.memo(missingFiles).map((path) =>
      fileDiagnostic(path, {
        code: 'sots/missing-file' satisfies Code,
        severity: 'warning',
        message: 'The game needs this file, but it is missing. fl skipped the checks that depend on it.',
        hint: "Add the file. If this mod contains only its changes, check it against the game's data: --base sots.gob",
      }),
    ),
    ...checkReach(view),
    ...checkListedSections(view),
  ],
  findCauses,
  resolve: catalogIn,
  counts(view) {
    const { weapons, sections, tech_tree: tree, cross_check: check } = catalogIn(view);
    const banks = sections.flatMap((section) => section.banks);
    return {
      weapons: weapons.length,
      sections: sections.length,
      banks: banks.length,
      mounts: banks.reduce((sum, { mounts }) => sum + mounts.length, 0),
      techs: tree?.techs.length ?? 0,
      edges: tree?.edges.length ?? 0,
      dangling: Object.values(check.dangling).flat().length,
      further_dangling: Object.values(check.further).flat().length,
    };
  },
  render(view, options) {
    const document = documentAt(view, TECH_TREE, techTree);
    return document && techTree.render(document, { ...options, project: view });
  },
};

/**
 * Reads a data root or a mod. If the mod contains only its changes, pass the game's data as `base`.
 *
 * @example
 * ```js
 * import { folderTree } from '@fl/core/node';
 * import { loadProject } from '@fl/sots-data';
 *
 * const project = await loadProject(folderTree('test-corpus/sots'));
 * console.log(project.diagnostics.length); // → 0
 * ```
 */
export function loadProject(tree: FileTree, options: ProjectOptions = {}): Promise<Project> {
  return loadAnyProject(tree, { ...options, game });
}
