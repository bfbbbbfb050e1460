import type { Path } from '@fl/core';
import type { Reporter, Subject } from '@fl/core/format';
import type { Code as SharedCode } from '@fl/fighters-common/codes';
import type { Code } from './codes';
import type { Entity } from './schema';

export type Rule = (subject: Subject<Entity>, report: Reporter<Code | SharedCode, Entity>) => void;

export const REJECTED = 'The game does not load this entity.';

/** Finds the entries whose key was already used by an earlier entry. `first` is the path of that earlier entry. */
export function repeats<Key>(
  entries: readonly (readonly [Key | undefined, Path])[],
): { key: Key; path: Path; first: Path }[] {
  const firsts = new Map<Key, Path>();
  return entries.flatMap(([key, path]) => {
    if (key === undefined) return [];
    const first = firsts.get(key);
    if (!first) firsts.set(key, path);
    return first ? [{ key, path, first }] : [];
  });
}
