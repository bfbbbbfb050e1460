/** One of the two that changed the base. */
export type Side = 'ours' | 'theirs';

export type Version = 'base' | Side;

/** Something as the base has it, and as each side does. */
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

/** The side to take when at most one changed something, or both changed it alike. */
export function undisputedSide<T>(
  { base, ours, theirs }: Versions<T>,
  isSame: (a: T, b: T) => boolean,
): Side | undefined {
  if (isSame(base, theirs) || isSame(ours, theirs)) return 'ours';
  return isSame(base, ours) ? 'theirs' : undefined;
}

/** Items by a key, each group in their order. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}
