import type { Path } from '@fl/core';
import type { Subject, SymbolPlan } from '@fl/core/format';
import type { Campaign } from './schema';

/** Each place where a story names a theater. */
export function theatersOfStories({ value }: Subject<Campaign>): { name: string; path: Path }[] {
  return (value.story ?? []).flatMap((story, index) => [
    ...(story?.theater ? [{ name: story.theater, path: ['story', index, 'theater'] }] : []),
    ...(story?.on_complete?.unlock
      ? [{ name: story.on_complete.unlock, path: ['story', index, 'on_complete', 'unlock'] }]
      : []),
  ]);
}

/**
 * The side names that are used as keys, and the stories' theaters. The rules report theaters that are not in the
 * campaign.
 */
export function symbols(subject: Subject<Campaign>): SymbolPlan[] {
  const theaters = subject.value.dynamic?.theaters ?? [];
  const ids = new Set(theaters.map((theater) => theater?.id));
  const sides = theaters.flatMap((theater, index) =>
    Object.keys(theater?.ground_units ?? {}).map((name) => ({
      name,
      path: ['dynamic', 'theaters', index, 'ground_units', name],
    })),
  );
  return [
    ...sides.map(
      (side): SymbolPlan => ({ role: 'reference', kind: 'side', scope: subject.document.path, key: true, ...side }),
    ),
    ...theatersOfStories(subject).flatMap((use): SymbolPlan[] =>
      ids.has(use.name) ? [{ role: 'reference', kind: 'theater', ...use }] : [],
    ),
  ];
}
