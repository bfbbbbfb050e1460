import type { ProjectSymbol, ProjectView } from '@fl/core';
import { foldCase, type LinkKind, type LinkProblem, show } from '@fl/core/format';
import * as ai from '../../ai/tables';
import { braceFile } from '../../braces/format';
import type { Code } from '../../codes';
import { raceOf, STRINGS, TECH_TREE } from '../../layout';
import { treeModel } from '../../tree-model/format';
import { isLinkedTable, isLoadedTable, SPRITES } from './files';
import { isSurelyAbsent } from './known-files';

/** What follows from a dangling name, by the format of its file. Sprites and placements only have leftovers. */
const OUTCOMES = new Map([
  [ai.aiTechPriorities.id, 'The AI cannot use this priority.'],
  [ai.aiTechModes.id, 'The AI cannot use this row.'],
  [ai.aiTechGroups.id, 'The AI cannot use this row.'],
  [ai.aiSectionAffinities.id, 'The AI cannot use this row.'],
  [ai.aiWeaponReplacements.id, 'The AI cannot make this replacement.'],
  [ai.aiRaiderSections.id, 'Raiders cannot use it.'],
  [ai.aiNames.id, 'The AI has no name to show.'],
  [ai.aiMessages.id, 'The AI has no message to show.'],
  [braceFile.id, 'The setting will not work as intended.'],
  [treeModel.id, 'This box of the research screen belongs to no tech.'],
]);

const TABLE_OF: Readonly<Record<string, string>> = { tech: TECH_TREE, string: STRINGS, sprite: SPRITES };

/** Whether the project has enough of the game to say that a name is not there. */
export function isKnownToDangle(reference: ProjectSymbol, view: ProjectView): boolean {
  const table = TABLE_OF[reference.kind];
  return table === undefined ? isSurelyAbsent(reference, view) : view.find(table) !== undefined;
}

function describe(
  { kind, name, scope }: ProjectSymbol,
  view: ProjectView,
): [code: Code, problem: string, hint: string] {
  const hint = 'Correct the name, or delete this reference.';
  if (kind === 'tech') return ['sots/unknown-tech', `The tech ${show(name)} does not exist.`, hint];
  if (kind === 'weapon') return ['sots/unknown-weapon', `The weapon ${show(name)} does not exist in Weapons.`, hint];
  if (kind === 'string')
    return ['sots/unknown-string', `Strings.csv has no key ${show(name)}.`, 'Correct the key, or add a row for it.'];
  if (kind === 'sprite')
    return [
      'sots/missing-sprite',
      `SpriteTable.csv has no sprite ${show(name)}.`,
      'Correct the name, or add a row for it.',
    ];
  const race = scope && raceOf(view.find(`${scope}/_shipsections.txt`) ?? `${scope}/${name}`);
  const problem = race ? `The race ${race} has no section ${show(name)}.` : `No race has a section ${show(name)}.`;
  return ['sots/unknown-section', problem, hint];
}

function missing(reference: ProjectSymbol, view: ProjectView): LinkProblem | undefined {
  const format = view.document(reference.file)?.format.id ?? '';
  const outcome = OUTCOMES.get(format);
  // `checkBranches` compares the full name of a branch with the edges of the tree.
  const isInBranch = format === treeModel.id && reference.within !== undefined;
  if (!outcome || isInBranch || !isLoadedTable(reference.file, view) || !isKnownToDangle(reference, view))
    return undefined;
  const [code, problem, hint] = describe(reference, view);
  return { code, severity: 'warning', message: `${problem} ${outcome}`, hint };
}

/** A game's kinds of name, with sprites, and with the rules for the names in these tables. */
export function withTableLinks(links: Readonly<Record<string, LinkKind>>): Record<string, LinkKind> {
  const kinds: [string, LinkKind][] = Object.entries({ ...links, sprite: { fold: foldCase } });
  return Object.fromEntries(
    kinds.map(([kind, rules]): [string, LinkKind] => [
      kind,
      { ...rules, missing: (use, view) => (isLinkedTable(use.file) ? missing(use, view) : rules.missing?.(use, view)) },
    ]),
  );
}
