import type { Path } from '@fl/core';
import type { Reporter, Subject } from '@fl/core/format';
import type { Code as SharedCode } from '@fl/fighters-common/codes';
import type { Code } from './codes';
import type { Entity } from './schema';

export type Rule = (subject: Subject<Entity>, report: Reporter<Code | SharedCode, Entity>) => void;

export const REJECTED = 'The game does not load this entity.';

/** The claims on a key that an earlier claim already has, each with the place of that first one. */
export function repeats<Key>(
  claims: readonly (readonly [Key | undefined, Path])[],
): { key: Key; path: Path; first: Path }[] {
  const firsts = new Map<Key, Path>();
  return claims.flatMap(([key, path]) => {
    if (key === undefined) return [];
    const first = firsts.get(key);
    if (!first) firsts.set(key, path);
    return first ? [{ key, path, first }] : [];
  });
}
