// The keys under which a check is noted to depend on a part of a project, and which of them a change to a file touches.
import type { ProjectSymbol } from '../document/document';
import type { Game } from './game';

export const ALL_PATHS = 'paths';

/** Starts the key of a question about how names are written. Its answer does not depend on their places in a file. */
export const SPELLING = 'spelling ';

type Name = Pick<ProjectSymbol, 'kind' | 'name' | 'scope' | 'file'>;

/** The parts of the visible file at a path that decide which checks a change affects. */
export interface FileVersion {
  readonly path: string;
  readonly layer: number;
  readonly formatId: string | undefined;
  /** It defines names, and has text that could not be parsed. */
  readonly isPartlyRead: boolean;
  /** By `groupKey`. */
  readonly symbols: ReadonlyMap<string, readonly Name[]>;
}

/** The symbols of two versions of a file, without the runs at either end that name the same things. */
function respelled(before: readonly Name[], after: readonly Name[]): Name[] {
  const isSame = (a?: Name, b?: Name) => a?.name === b?.name && a?.scope === b?.scope && a?.file === b?.file;
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && isSame(before[head], after[head])) head++;
  while (head + tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return [...before.slice(head, before.length - tail), ...after.slice(head, after.length - tail)];
}

/**
 * The keys of all questions that may have another answer when the file at a folded path changes. `isPlaced` tells the
 * groups in which a name was looked up with its place. No other needs its names noted as changed.
 */
export function changedInputs(
  game: Game,
  { key, before, after }: { key: string; before: FileVersion | undefined; after: FileVersion | undefined },
  isPlaced: (group: string) => boolean,
): Set<string> {
  const fold = ({ kind, name }: Name): string => game.links[kind]?.fold?.(name) ?? name;
  const changed = new Set([`content ${key}`]);
  if (before?.path !== after?.path || before?.layer !== after?.layer) changed.add(ALL_PATHS).add(`presence ${key}`);
  for (const version of [before, after]) {
    if (version?.formatId !== undefined) changed.add(`format ${version.formatId}`);
    if (version?.isPartlyRead) changed.add('unread');
    for (const [group, symbols] of version?.symbols ?? []) {
      changed.add(group);
      if (isPlaced(group)) for (const symbol of symbols) changed.add(`${group} ${fold(symbol)}`);
    }
  }
  for (const group of new Set([...(before?.symbols.keys() ?? []), ...(after?.symbols.keys() ?? [])])) {
    const old = before?.symbols.get(group) ?? [];
    const now = after?.symbols.get(group) ?? [];
    for (const symbol of before?.layer === after?.layer ? respelled(old, now) : [...old, ...now])
      changed.add(SPELLING + group).add(`${SPELLING}${group} ${fold(symbol)}`);
  }
  return changed;
}
