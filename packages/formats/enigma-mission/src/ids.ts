import type { Path, Severity } from '@fl/core';
import type { SymbolPlan } from '@fl/core/format';
import { each, playerOf, type ValidMission } from './parts';

export type IdKind = 'task-group' | 'objective';

/** A place where an id is given to something. */
export interface Definition {
  kind: IdKind;
  id: number;
  path: Path;
}

/** A place where an id is used, and how bad it is if nothing has that id. */
export interface Reference extends Definition {
  severity: Severity;
}

export function definitionsIn({ taskGroups, objectives }: ValidMission): Definition[] {
  const of = (kind: IdKind, items: [{ id?: number }, Path][]): Definition[] =>
    items.flatMap(([{ id }, path]) => (id === undefined ? [] : { kind, id, path: [...path, 'id'] }));
  return [...of('task-group', each(taskGroups, 'taskGroups')), ...of('objective', each(objectives, 'objectives'))];
}

export function referencesIn(mission: ValidMission): Reference[] {
  const references: Reference[] = [];
  const use = (kind: IdKind, id: unknown, row: Path, key: string, severity: Severity = 'error'): void => {
    if (typeof id === 'number') references.push({ kind, id, path: [...row, key], severity });
  };
  for (const [group, at] of each(mission.taskGroups, 'taskGroups')) {
    if (group.destinationType === 'taskGroup') use('task-group', group.destination, at, 'destination', 'warning');
    for (const [{ destinationType, destination, trigger = 0 }, path] of each(group.orders, ...at, 'orders')) {
      if (destinationType === 'taskGroup') use('task-group', destination, path, 'destination');
      if (trigger > 0) use('objective', trigger, path, 'trigger');
    }
  }
  for (const [objective, at] of each(mission.objectives, 'objectives')) {
    for (const [member, path] of each(objective.members, ...at, 'members'))
      use('task-group', member.taskGroup, path, 'taskGroup');
    for (const [action, path] of each(objective.actions, ...at, 'actions')) {
      if (action.type === 'objective') use('objective', action.objective, path, 'objective');
      const mayMeanNone = action.type === 'objective' && action.taskGroup === 0;
      use('task-group', action.taskGroup, path, 'taskGroup', mayMeanNone ? 'warning' : 'error');
    }
  }
  for (const [{ objective }, path] of each(mission.victory?.objectives, 'victory', 'objectives'))
    use('objective', objective, path, 'objective');
  const player = playerOf(mission)?.id;
  for (const [{ taskGroup, rangeTarget, rangeType }, path] of each(mission.lineup, 'lineup')) {
    use('task-group', taskGroup, path, 'taskGroup');
    const isNeeded = rangeType === 'taskGroup' && taskGroup !== player;
    if (isNeeded || rangeTarget !== 0)
      use('task-group', rangeTarget, path, 'rangeTarget', isNeeded ? 'error' : 'warning');
  }
  return references;
}

/** Ids are valid only within their own file. */
export function symbolsIn(mission: ValidMission, file: string): SymbolPlan[] {
  const symbol =
    (role: SymbolPlan['role']) =>
    ({ kind, id, path }: Definition): SymbolPlan => ({ role, kind, name: String(id), scope: file, path });
  return [...definitionsIn(mission).map(symbol('definition')), ...referencesIn(mission).map(symbol('reference'))];
}
