import type { Context } from '../parts';
import { checkRows } from '../rows/check';
import { checkCoordinates } from './coordinates';
import { checkHeader } from './header';
import { checkLineup } from './lineup';
import { checkObjectives, checkVictory } from './objectives';
import { checkReferences } from './references';
import { checkSections } from './sections';
import { checkTaskGroups } from './task-groups';

export function checkMission(context: Context): void {
  checkRows(context.rows, context.report);
  checkSections(context);
  checkCoordinates(context);
  checkHeader(context);
  checkTaskGroups(context);
  checkObjectives(context);
  checkVictory(context);
  checkLineup(context);
  checkReferences(context);
}
