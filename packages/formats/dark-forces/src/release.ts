import type { Release, ReleaseFiles } from '@fl/core/plugin';
import { kindOfFile } from './assets/kinds';

/** Besides the assets that levels name: the levels themselves, fonts, and the lists of briefings and cutscenes. */
const OTHER_GOB_FILE = /\.(lev|o|inf|gol|lvl|msg|lst|fnt)$|^cutmuse\.txt$/i;
/** Briefings and cutscenes, the text that describes the mod, and what The Force Engine reads from a mod's zip. */
const BESIDE_GOB = /^[^/]+\.(lfd|txt|fs)$|^readme(\.md)?$|^logics\/[^/]+\.json$/i;

function holds(path: string): boolean {
  return !path.includes('/') && (kindOfFile(path) !== undefined || OTHER_GOB_FILE.test(path));
}

/** Named after its first level, so that the name does not depend on the project's folder. */
function nameFor(files: ReleaseFiles): string {
  const [level = 'MOD.LEV'] = [...files.keys()].filter((path) => /\.lev$/i.test(path)).sort();
  return level.toUpperCase().replace(/LEV$/, 'GOB');
}

/** A mod is one GOB, with its text and its briefings beside it. */
export const release: Release = {
  ships: (path) => holds(path) || BESIDE_GOB.test(path),
  archive: { extension: '.gob', kind: 'gob', holds, nameFor },
};
