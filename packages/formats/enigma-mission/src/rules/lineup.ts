import type { Path } from '@fl/core';
import { show } from '@fl/core/format';
import { COMPASS_POINTS } from '../names';
import { type Context, each, isListRead, playerOf } from '../parts';
import { isAllRead } from '../rows/read';

function checkDirection({ report }: Context, direction: string, path: Path): void {
  if (COMPASS_POINTS.some((point) => point === direction)) return;
  const meant = COMPASS_POINTS.find((point) => point === direction.toUpperCase());
  report.warning(
    'enigma/bad-direction',
    path,
    `${show(direction)} is not a compass point, so the group may come from anywhere.`,
    {
      hint: `Write one of ${COMPASS_POINTS.join(', ')}.`,
      fix: meant && { title: `Change to ${meant}`, safe: true, replacement: meant },
    },
  );
}

function checkPresence({ mission, rows, report }: Context): void {
  const listed = new Map<number | undefined, Path>();
  for (const [{ taskGroup }, path] of each(mission.lineup, 'lineup')) {
    const first = taskGroup === undefined ? undefined : listed.get(taskGroup);
    if (!first) listed.set(taskGroup, path);
    else {
      const related = [{ where: first, message: 'First listed here.' }];
      report.warning(
        'enigma/twice-in-lineup',
        [...path, 'taskGroup'],
        `Task group ${taskGroup} is in the lineup twice, so it is unclear where it appears.`,
        { hint: 'Delete one of the two lines.', related },
      );
    }
  }
  if (listed.has(undefined) || !isListRead(rows, ['lineup'], 'arrivals')) return;
  for (const [{ id }, path] of each(mission.taskGroups, 'taskGroups')) {
    if (id === undefined || listed.has(id)) continue;
    report.warning(
      'enigma/not-in-lineup',
      [...path, 'id'],
      `Task group ${id} is not in the lineup, so it may never appear.`,
      { hint: 'Add an LS line for it.' },
    );
  }
  const first = mission.lineup?.[0]?.taskGroup;
  const player = playerOf(mission)?.id;
  if (first === undefined || player === undefined || first === player || !isAllRead(rows, 'T')) return;
  const message = `The lineup starts with task group ${first}, but it must start with the player's group, ${player}.`;
  report.error('enigma/player-not-first', ['lineup', 0, 'taskGroup'], message, {
    hint: "Put the player's LS line first.",
  });
}

function checkCycles({ mission, report }: Context): void {
  const player = playerOf(mission)?.id;
  const targets = new Map<number, { target: number; path: Path }>();
  for (const [{ taskGroup, rangeTarget: target, rangeType }, path] of each(mission.lineup, 'lineup')) {
    if (taskGroup === undefined || taskGroup === player || target === undefined || targets.has(taskGroup)) continue;
    if (rangeType === 'taskGroup') targets.set(taskGroup, { target, path });
  }
  for (const start of targets.keys()) {
    const walked = new Map<number, Path>();
    let at = start;
    for (let step = targets.get(at); step; step = targets.get(at)) {
      walked.set(at, step.path);
      targets.delete(at);
      at = step.target;
    }
    const path = walked.get(at);
    if (!path) continue;
    const others = walked.size - [...walked.keys()].indexOf(at) - 1;
    const against = others === 0 ? 'itself' : 'a group whose position depends on it';
    const hint = 'Set its range target to the player, or to a group that is placed relative to the player.';
    report.warning(
      'enigma/lineup-cycle',
      [...path, 'rangeTarget'],
      `Task group ${at} is placed relative to ${against}, so it has no position.`,
      { hint },
    );
  }
}

export function checkLineup(context: Context): void {
  if (!context.mission.lineup) return;
  checkPresence(context);
  checkCycles(context);
  for (const [{ direction }, path] of each(context.mission.lineup, 'lineup')) {
    if (direction !== undefined) checkDirection(context, direction, [...path, 'direction']);
  }
}
