import type { FrontlineTheater } from '@fl/content-pack/internal';
import { nearest } from '@fl/core/format';
import type { Holder } from '@fl/frontline-png';
import { didYouMean, UsageError } from '../errors';
import type { Workspace } from '../workspace/workspace';

export type { FrontlineTheater };

const OWN_NAMES: ReadonlyMap<string, Holder> = new Map<string, Holder>([
  ['a', 0],
  ['b', 1],
  ['contested', 'contested'],
  ['unclaimed', 'unclaimed'],
]);

/**
 * The theater of the frontline at a path, which need not exist yet: the one with `id`, or the one that a campaign names
 * the raster for, or the pack's only one. Rejects with a `UsageError` for an `id` that the pack does not have.
 */
export async function findFrontlineTheater(
  workspace: Workspace,
  path: string,
  id?: string,
): Promise<FrontlineTheater | undefined> {
  const { theatersFor } = await import('@fl/content-pack/internal');
  const around = workspace.projectOf(path);
  const isInPack = around?.project.game.id === 'fighters-legacy';
  const theaters = isInPack ? theatersFor(path.slice(around.prefix.length), around.project.view) : [];
  if (id === undefined) return theaters.length === 1 ? theaters[0] : theaters.find(({ isNamed }) => isNamed);
  const found = theaters.find((theater) => theater.id === id);
  if (found) return found;
  const ids = theaters.map((theater) => theater.id);
  const known = isInPack ? `The pack has ${ids.join(', ') || 'none'}.` : 'The file is not in a content pack.';
  throw new UsageError(`There is no theater "${id}".${didYouMean(nearest(id, ids))} ${known}`);
}

/**
 * The holder that a word names: one of a campaign's `sides`, `a` or `b` for the first or second, `contested` or
 * `unclaimed`.
 */
export function holderNamed(word: string, sides: FrontlineTheater['sides'] = []): Holder {
  const side = sides.indexOf(word);
  const holder = side === 0 || side === 1 ? side : OWN_NAMES.get(word.toLowerCase());
  if (holder !== undefined) return holder;
  const names = [...sides.slice(0, 2).filter((name) => name !== undefined), ...OWN_NAMES.keys()];
  throw new UsageError(
    `"${word}" is not a side here.${didYouMean(nearest(word, names))} Write one of ${names.join(', ')}. The campaign's first side is a, and its second is b.`,
  );
}
