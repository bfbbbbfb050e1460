/** One of the two versions that changed the base. */
export type Side = 'ours' | 'theirs';

export type Version = 'base' | Side;

/** One value for each version of a three-way merge. */
export interface Versions<T> {
  base: T;
  ours: T;
  theirs: T;
}

export const SIDES = ['ours', 'theirs'] as const;
export const VERSIONS = ['base', ...SIDES] as const;

export function otherSide(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}

export function eachVersion<T>(make: (version: Version) => T): Versions<T> {
  return { base: make('base'), ours: make('ours'), theirs: make('theirs') };
}

export async function awaitEach<T>(make: (version: Version) => Promise<T> | T): Promise<Versions<T>> {
  return { base: await make('base'), ours: await make('ours'), theirs: await make('theirs') };
}

/** The side to take if at most one side made a change, or both made the same change. */
export function undisputedSide<T>(
  { base, ours, theirs }: Versions<T>,
  isSame: (a: T, b: T) => boolean,
): Side | undefined {
  if (isSame(base, theirs) || isSame(ours, theirs)) return 'ours';
  return isSame(base, ours) ? 'theirs' : undefined;
}
