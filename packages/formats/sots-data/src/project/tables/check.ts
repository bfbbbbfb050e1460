import type { Document, Format, ProjectView } from '@fl/core';
import { foldCase, nearest, type Reporter, show, subjectOf } from '@fl/core/format';
import { aiWeaponAffinities } from '../../ai/tables';
import type { Code } from '../../codes';
import { iconPlacements } from '../../gui/placements';
import { spriteTable } from '../../gui/sprites';
import { foldPath, loadedAs, PLAYER_WEAPONS } from '../../layout';
import { shipSection } from '../../section/format';
import { techTree } from '../../tech/format';
import { treeModel } from '../../tree-model/format';
import { weapon } from '../../weapon/format';
import { isLoaded } from '../documents';
import { checkDroppedIcons, checkDroppedPlacements, checkDroppedTechs } from './dropped-rows';
import { isLoadedTable, modelsIn, TREE_SCRIPT } from './files';
import { listedStems } from './known-files';
import { checkBranches, checkLeftoverRows, someOf } from './leftovers';
import { checkPlacements, checkTechPictures } from './missing-rows';

/** Each suggestion compares every family, so one table gets only this many. */
const MOST_SUGGESTIONS = 50;

function isOf<V>(document: Document, format: Format<V>): document is Document & Document<V> {
  return document.format.id === format.id;
}

/** The families of weapons, by folded name; `undefined` when most weapons may be elsewhere, in the game's own data. */
function weaponFamilies(view: ProjectView): Map<string, string> | undefined {
  const listed = [...(view.memo(listedStems).get(PLAYER_WEAPONS) ?? [])];
  const absent = listed.filter((stem) => !view.isDefined('weapon', stem, PLAYER_WEAPONS));
  // A whole root may have a few ids whose files are gone.
  if (absent.length * 20 >= listed.length) return undefined;
  const families = view
    .documentsOf(weapon)
    .flatMap((file) => (loadedAs(file.path) && subjectOf(file).value.weapon?.weaponfamily) || []);
  return new Map(families.map((family) => [foldCase(family), family]));
}

function checkFamilies(
  table: Document<{ rows: { family: string }[] }>,
  view: ProjectView,
  report: Reporter<Code>,
): void {
  const families = view.memo(weaponFamilies);
  const reported = new Set<string>();
  for (const [index, { family } = {}] of subjectOf(table).value.rows?.entries() ?? []) {
    if (!families || !family || families.has(foldCase(family)) || reported.has(foldCase(family))) continue;
    reported.add(foldCase(family));
    const message = `No weapon has the weaponfamily ${show(family)}, so the AI cannot use the rows for it.`;
    report.warning('sots/empty-family', ['rows', index, 'family'], message, {
      hint: 'Correct the name, or delete its rows.',
      suggestion: reported.size > MOST_SUGGESTIONS ? undefined : nearest(family, [...families.values()]),
    });
  }
}

/** A model that no layer has may come with the game, unless a base has others. */
function checkModels(script: Document, view: ProjectView, report: Reporter<Code>): void {
  const models = modelsIn(script);
  const absent = models.filter(({ file }) => view.find(file) === undefined);
  const [first] = absent;
  if (!first || absent.length === models.length) return;
  const isSure = models.some(({ file }) => view.layersOf(file).some((layer) => layer > 0));
  const names = someOf(absent.map(({ file }) => file));
  const problem = absent.length === 1 ? `The model ${names} does not exist` : `These models do not exist: ${names}`;
  const message = `${problem}. Part of the research screen may be missing.`;
  report[isSure ? 'warning' : 'info']('sots/missing-model', first.path, message, {
    hint: `Correct the path, or add the file.${isSure ? '' : ' If it comes with the game, check with --base.'}`,
  });
}

/** The checks between these tables and the rest of a root that are no plain link. */
export function checkTables(document: Document, view: ProjectView, report: Reporter<Code>): void {
  if (isLoaded(document.path)) {
    if (isOf(document, techTree)) {
      checkTechPictures(document, view, report);
      checkDroppedTechs(document, view, report);
    }
    if (isOf(document, shipSection)) checkPlacements(document, view, report);
  }
  if (!isLoadedTable(document.path, view)) return;
  if (isOf(document, spriteTable) || isOf(document, iconPlacements)) checkLeftoverRows(document, view, report);
  if (isOf(document, spriteTable)) checkDroppedIcons(document, view, report);
  if (isOf(document, iconPlacements)) checkDroppedPlacements(document, view, report);
  if (isOf(document, aiWeaponAffinities)) checkFamilies(document, view, report);
  if (isOf(document, treeModel)) checkBranches(document, view, report);
  if (foldPath(document.path) === foldPath(TREE_SCRIPT)) checkModels(document, view, report);
}
