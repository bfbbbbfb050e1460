import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isWithin, realPath } from '@fl/core/node/internal';
import { RefusalError } from '../../errors';
import { basesOf } from '../../workspace/node/bases';
import type { ChangeSet } from '../change-set';
import { landingOf, placeOf } from './links';

/** The bases that `fl.toml` files name for these paths, except a base that the user is editing on its own. */
async function configuredBases(paths: readonly string[], named: readonly string[]): Promise<string[]> {
  const onePerFolder = new Map(paths.map((path) => [dirname(path), path]));
  const found = new Set<string>();
  for (const path of new Set([...onePerFolder.values(), ...named]))
    for (const base of await basesOf(path, {})) found.add(base);
  const isNamedAlone = (base: string): boolean =>
    [...paths, ...named].every((path) => isWithin(base.toLowerCase(), resolve(path).toLowerCase()));
  return [...found].filter((base) => !isNamedAlone(base));
}

function inodeOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return undefined;
  }
}

/**
 * Whether a real path is inside a base, in any letter case. Some case-insensitive disks do not report the stored case,
 * and an `fl.toml` may have been written on one. So case matters only if the two names are different folders on disk.
 */
function liesIn(base: string, real: string): boolean {
  if (isWithin(base, real)) return true;
  if (!isWithin(base.toLowerCase(), real.toLowerCase())) return false;
  const ofBase = inodeOf(base);
  const ofTwin = inodeOf(real.slice(0, base.length));
  return ofBase === undefined || ofTwin === undefined || ofBase === ofTwin;
}

/** Throws a `RefusalError` if a change would write to a base. `given` is `--base`, which overrides `fl.toml`. */
export async function protectBases(
  { writes, moves = [], bases: known = [], named = [] }: ChangeSet,
  given: readonly string[] | undefined,
): Promise<void> {
  const landings = [
    ...writes.map((write) => ({ path: write.path, real: landingOf(write) })),
    ...moves.flatMap(({ from, to }) => [from, to]).map((path) => ({ path, real: placeOf(path) })),
  ];
  const bases = given?.length
    ? given
    : await configuredBases(
        landings.map(({ path }) => path),
        named,
      );
  for (const base of [...known, ...bases].map(realPath)) {
    const found = landings.find(({ real }) => liesIn(base, real));
    if (!found) continue;
    const isLinked = found.real.toLowerCase() !== resolve(found.path).toLowerCase();
    throw new RefusalError(
      isLinked
        ? `${found.path} is a link to ${found.real}, which is in a base. fl never writes to a base. Replace the link with a copy.`
        : `${found.path} is in a base, and fl never writes to a base. Keep the base outside the project.`,
    );
  }
}
