import { dirname, resolve } from 'node:path';
import { isWithin, realPath } from '@fl/core/node/internal';
import { RefusalError } from '../../errors';
import { basesOf } from '../../workspace/node/bases';
import type { ChangeSet } from '../change-set';
import { landingOf, placeOf } from './links';

/** The bases that `fl.toml` files name for these paths, but for one that the user is working on by itself. */
async function configuredBases(paths: readonly string[]): Promise<string[]> {
  const onePerFolder = new Map(paths.map((path) => [dirname(path), path]));
  const found = new Set<string>();
  for (const path of onePerFolder.values()) for (const base of await basesOf(path, {})) found.add(base);
  const isNamedAlone = (base: string): boolean =>
    paths.every((path) => isWithin(base.toLowerCase(), resolve(path).toLowerCase()));
  return [...found].filter((base) => !isNamedAlone(base));
}

/** Throws a `RefusalError` if a change lands in a base. `given` is `--base`, which replaces those of `fl.toml`. */
export async function protectBases(
  { writes, moves = [], bases: known = [] }: ChangeSet,
  given: readonly string[] | undefined,
): Promise<void> {
  const landings = [
    ...writes.map((write) => ({ path: write.path, real: landingOf(write) })),
    ...moves.flatMap(({ from, to }) => [from, to]).map((path) => ({ path, real: placeOf(path) })),
  ];
  const bases = given?.length ? given : await configuredBases(landings.map(({ path }) => path));
  for (const base of [...known, ...bases].map(realPath)) {
    const found = landings.find(({ real }) => isWithin(base, real));
    if (!found) continue;
    const isLinked = found.real.toLowerCase() !== resolve(found.path).toLowerCase();
    throw new RefusalError(
      isLinked
        ? `${found.path} is a link to ${found.real}, and that is in a base, which is never written. Replace the link with a copy.`
        : `${found.path} is in a base, which is never written. Keep the base outside the project.`,
    );
  }
}
