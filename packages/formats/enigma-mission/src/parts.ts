import type { Path } from '@fl/core';
import type { Reporter, Sound } from '@fl/core/format';
import type { Code } from './codes';
import type { Rows } from './rows/read';
import type { Mission, TaskGroup } from './schema';

/** A mission without the values that have a diagnostic of their own. */
export type ValidMission = Sound<Mission>;

/** What a rule is given. */
export interface Context {
  mission: ValidMission;
  rows: Rows;
  report: Reporter<Code>;
}

/** The items of a list, each with its path. */
export function each<T>(items: readonly (T | undefined)[] | undefined, ...path: Path): [T, Path][] {
  return (items ?? []).flatMap((item, index): [T, Path][] => (item === undefined ? [] : [[item, [...path, index]]]));
}

/** The player's group: the one with id 1, or else the first. */
export function playerOf({ taskGroups }: ValidMission): Sound<TaskGroup> | undefined {
  return taskGroups?.find((group) => group?.id === 1) ?? taskGroups?.[0];
}

/** Whether every line of a header's list was read. `path` leads to the header. */
export function isListRead({ blocks }: Rows, [section, index = 0]: Path, list: string): boolean {
  return blocks.get(String(section))?.[Number(index)]?.lists.get(list)?.unread.length === 0;
}
