// Checks the GOL, JEDI.LVL and TEXT.MSG against the level that they belong to.
import type { Diagnostic, Document, ProjectView } from '@fl/core';
import { diagnose, fileDiagnostic, nearest, show, subjectOf } from '@fl/core/format';
import { companionOf, completeValueOf, type LineReading, stemOf } from '@fl/tfem/internal';
import { hasModFiles } from '../assets/check';
import { fileNameOf, isStockLevel, stockLevels } from '../assets/kinds';
import type { Code } from '../codes';
import { inf, lev, o } from '../formats';
import { externalReferencesOf } from '../references';
import type { LevelScripts } from '../schema';
import { itemsIn } from '../scripts/check-targets';
import { GOAL_ITEMS } from '../scripts/o-words';
import { lvl, msg } from './formats';
import { isLoadedGoal, listedLevels } from './rules';
import type { GameTexts, LevelGoals, LevelList } from './schema';

/** The pickups that the player can find in a level. */
function itemsBeside(view: ProjectView, path: string): Set<string> | undefined {
  const objects = companionOf(view, path, o);
  const logics =
    objects &&
    o.resolve(objects).objects.flatMap(({ logics, difficulties }) => (difficulties.length > 0 ? logics : []));
  return logics && new Set(logics.flatMap((logic) => (logic.kind === 'item' ? logic.name : [])));
}

/** A mod may replace only the GOL, and then there is nothing to compare it with. */
export function checkGoalsMet(goals: Document<LevelGoals>, view: ProjectView): Diagnostic[] {
  const hasScripts = companionOf(view, goals.path, inf) !== undefined;
  const items = itemsBeside(view, goals.path);
  const all = completeValueOf(goals).goals;
  const isMet = ({ kind, number }: (typeof all)[number]): boolean =>
    kind === 'TRIG'
      ? !hasScripts || view.references('goal', String(number), stemOf(goals.path)).length > 0
      : (items?.has(GOAL_ITEMS[number] ?? '') ?? true);
  // Of several lines for one objective, one that is met is enough to give it the benefit of the doubt.
  const met = new Set(all.filter((line) => isLoadedGoal(line) && isMet(line)).map(({ goal }) => goal));
  return diagnose<LevelGoals, Code>(goals, (report) => {
    for (const [index, line] of all.entries()) {
      const { goal, kind, number } = line;
      if (!isLoadedGoal(line) || met.has(goal)) continue;
      const item = GOAL_ITEMS[number];
      let cause = `no script sends COMPLETE ${number}`;
      if (kind === 'ITEM')
        cause = item ? `the level has no ${item} pickup` : `the game has no pickup for ITEM ${number}`;
      report.warning(
        'dark-forces/unmet-goal',
        ['goals', index, 'number'],
        `Objective ${goal} can never be completed: ${cause}.`,
        {
          hint: `Add ${kind === 'TRIG' ? 'that message to the INF' : 'that pickup to the O file'}, or correct or delete this line.`,
        },
      );
    }
  });
}

function fileNamed<V>(documents: readonly Document<V>[], name: string): Document<V> | undefined {
  return documents.find(({ path }) => fileNameOf(path).toLowerCase() === name);
}

/** Without a TEXT.MSG the game's own applies, whose numbers are not known. */
export function checkTextsOf(scripts: Document<LevelScripts>, view: ProjectView): Diagnostic[] {
  const texts: Document<GameTexts> | undefined = fileNamed(view.documentsOf(msg), 'text.msg');
  // A text that is written but is past the count, or on a broken line, has a diagnostic in its own file.
  if (!texts?.ok) return [];
  const skipped = new Set(completeValueOf(texts).texts.map(({ id }) => String(id)));
  return diagnose<LevelScripts, Code>(scripts, (report) => {
    for (const { kind, name, word } of externalReferencesOf(itemsIn(scripts))) {
      if (kind !== 'text' || skipped.has(name)) continue;
      skipped.add(name);
      report.warning('dark-forces/unknown-text', word, `${texts.path} has no text ${name}, so nothing is shown.`, {
        hint: 'Add the text to that file and increase its MSGS count, or correct the number here.',
      });
    }
  });
}

const stemsIn = (list: Document<LevelList>): string[] =>
  listedLevels(subjectOf<LevelList, LineReading>(list)).map(({ stem }) => stem);

const isLevel = (view: ProjectView, stem: string): boolean => view.isDefined('level', stem) || isStockLevel(stem);

function levelMeantBy(view: ProjectView, stem: string): string | undefined {
  const own = view.definitions('level').map(({ name }) => name);
  return nearest(stem, own) ?? nearest(stem, stockLevels())?.toUpperCase();
}

export function checkListedLevels(list: Document<LevelList>, view: ProjectView): Diagnostic[] {
  return diagnose<LevelList, Code>(list, (report) => {
    for (const [index, stem] of stemsIn(list).entries()) {
      if (isLevel(view, stem)) continue;
      const message = `Neither the mod nor the game has ${show(`${stem}.LEV`)}, so this mission does not load.`;
      const hint = /\.lev$/i.test(stem) ? 'Write the name without .LEV.' : 'Add the level, or correct the name.';
      const details = { suggestion: levelMeantBy(view, stem), unresolved: stem, hint };
      report.warning('dark-forces/unknown-level', ['levels', index, 'stem'], message, details);
    }
  });
}

/** Reports the project's levels that no menu leads to. */
export function checkLevelsListed(view: ProjectView): Diagnostic[] {
  const list = fileNamed(view.documentsOf(lvl), 'jedi.lvl');
  if (list ? !list.ok : !view.memo(hasModFiles)) return [];
  const meant = (stem: string): string => (isLevel(view, stem) ? stem : (levelMeantBy(view, stem) ?? stem));
  const listed = new Set((list ? stemsIn(list).map(meant) : stockLevels()).map((stem) => stem.toLowerCase()));
  return view.documentsOf(lev).flatMap(({ path }) => {
    const name = fileNameOf(path).replace(/\.lev$/i, '');
    if (view.layerOf(path) !== 0 || listed.has(name.toLowerCase())) return [];
    const cause = list
      ? `${list.path} does not list`
      : "The mod has no JEDI.LVL, and the game's own JEDI.LVL does not list";
    return fileDiagnostic(path, {
      code: 'dark-forces/unlisted-level' satisfies Code,
      // A level with no list beside it may not have been packed yet.
      severity: list ? 'warning' : 'info',
      message: `${cause} ${show(name)}, so the level cannot be played.`,
      hint: `${list ? 'Increase the LEVELS count, and add' : 'Create a JEDI.LVL with the line LEVELS 1, and then'} a line such as: My level, ${name}`,
    });
  });
}
