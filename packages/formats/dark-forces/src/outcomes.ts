// What the game makes of a fault in a LEV or an O, where that depends on the rest of the file.
import type { Value } from '@fl/core';
import type { LooseLine, Outcome } from '@fl/tfem/internal';
import { Kind } from './o.generated';
import type { LevelSector } from './schema';

/** The game never reads the sectors past the count, so the level loads unless a wall opens into one. */
export function sectorMiscount(declared: number, found: number, items: readonly Value[] = []): Outcome | undefined {
  if (declared < 1 || declared > found) return undefined;
  const counted = items.slice(0, declared) as Partial<LevelSector>[];
  return counted.some(({ walls = [] }) => walls.some(({ adjoin }) => adjoin >= declared))
    ? ['error', 'The game ignores the extra sectors, and may crash at the walls that open into them.']
    : ['warning', 'The game ignores the extra sectors.'];
}

/** The kind of item that each table's header stands above. */
const TABLES = new Map<number, number>([
  [Kind.podCount, Kind.pod],
  [Kind.spriteCount, Kind.sprite],
  [Kind.frameCount, Kind.frame],
  [Kind.soundCount, Kind.sound],
]);

/** Whether a line that cannot be read was needed, or only starts with the same word as one, as a note may. */
function isNeeded(text: string, { kind, isElsewhere }: NonNullable<LooseLine['meant']>, next?: number): boolean {
  if (kind === Kind.object) return /^CLASS\W+\w+\W+DATA|^CLASS *:/.test(text);
  if (TABLES.has(kind)) return !isElsewhere && next === TABLES.get(kind);
  return !isElsewhere && (kind === Kind.version || kind === Kind.objectCount);
}

/** What a loose line in an O leads to. */
export function outcomeInObjects({ tree, node, previous, meant }: LooseLine): Outcome | undefined {
  const text = tree.spelling(node).toUpperCase();
  const next = tree.after(node) < tree.after(0) ? tree.kind(tree.after(node)) : undefined;
  if (meant && isNeeded(text, meant, next)) return undefined;
  if (previous !== undefined && tree.kind(previous) === Kind.object) {
    if (text.includes('SEQ')) {
      return [
        'warning',
        'It follows an object and contains SEQ, so the game reads a sequence from here to the next SEQEND.',
      ];
    }
    if (next === Kind.sequenceStart) {
      return ['warning', 'The game looks for SEQ only on the line after an object, so it misses the sequence below.'];
    }
  }
  if (/^CAMERA\b/.test(text)) return ['info', 'Only The Force Engine reads it, inside a sequence.'];
  return ['warning', 'The game skips it.'];
}
