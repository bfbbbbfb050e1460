// The files of a root beyond its weapons, sections, techs and strings, and where the game looks for them.
import type { Document, Format, ProjectView } from '@fl/core';
import { foldCase } from '@fl/core/format';
import {
  aiMessages,
  aiNames,
  aiRaiderSections,
  aiSectionAffinities,
  aiTechGroups,
  aiTechModes,
  aiTechPriorities,
  aiWeaponAffinities,
  aiWeaponReplacements,
} from '../../ai/tables';
import { braceFile } from '../../braces/format';
import { textsIn } from '../../data/settings';
import { damageEffects, playerColors, realSpace } from '../../data/tables';
import { effect } from '../../effect/format';
import { iconPlacements, PLACEMENTS } from '../../gui/placements';
import { spriteTable } from '../../gui/sprites';
import { foldPath } from '../../layout';
import { treeModel } from '../../tree-model/format';
import { documentAt } from '../documents';

export const SPRITES = 'GUI/SpriteTable.csv';
export const TREE_SCRIPT = 'TechTree/TechTreeDisplay.script';

export const TABLE_FORMATS = [
  aiMessages,
  aiNames,
  aiRaiderSections,
  aiSectionAffinities,
  aiTechGroups,
  aiTechModes,
  aiTechPriorities,
  aiWeaponAffinities,
  aiWeaponReplacements,
  spriteTable,
  iconPlacements,
  damageEffects,
  playerColors,
  realSpace,
  effect,
  treeModel,
] as readonly Format[];

const AI_TABLE = /^data\/strategy\/ai\/(aitech|affinity_|weapon_replacements|raider_sections|stock_)\w*\.csv$/;
const DATA_FILE = /^data\/.*\.(txt|csv)$/;
const MODEL = /^techtree\/[^/]+\.x$/;
const USUAL_MODEL = /^techtree\/techtree_\w+\.x$/;
const GUI_TABLES = new Set([SPRITES, PLACEMENTS].map(foldPath));

/** Whether only a data root has a file at this folded path. */
export function isRootTable(folded: string): boolean {
  return AI_TABLE.test(folded) || GUI_TABLES.has(folded);
}

/** Whether a file is one of these, and may name things that others define. */
export function isLinkedTable(path: string): boolean {
  const folded = foldPath(path);
  // The names of stars are many, and name nothing.
  if (folded.endsWith('/systemnames.txt')) return false;
  return DATA_FILE.test(folded) || GUI_TABLES.has(folded) || MODEL.test(folded) || folded === foldPath(TREE_SCRIPT);
}

/** As `Game.claims`, for these files. */
export function claimsTable(folded: string): boolean | 'leaf' {
  return isLinkedTable(folded) || (folded.endsWith('.effect') && 'leaf');
}

/** The models that the script of the research screen lists, each with the value that does. */
export function modelsIn(script: Document) {
  return [...textsIn(script.value as never)].flatMap(([key, file, path]) =>
    foldCase(key) === 'modelfilename' && file !== '' ? { file: file.replaceAll('\\', '/'), path } : [],
  );
}

/** The paths of the models that the research screen shows; `undefined` when no layer has its script. */
export function listedModels(view: ProjectView): string[] | undefined {
  const script = documentAt(view, TREE_SCRIPT, braceFile);
  return script && modelsIn(script).map(({ file }) => file);
}

/** Whether the game reads such a file. It does not read a spare copy in another folder, or a model that is not listed. */
export function isLoadedTable(path: string, view: ProjectView): boolean {
  const folded = foldPath(path);
  if (!MODEL.test(folded)) return folded.endsWith('.csv') ? isRootTable(folded) : isLinkedTable(folded);
  return view.memo(listedModels)?.some((model) => foldPath(model) === folded) ?? USUAL_MODEL.test(folded);
}
