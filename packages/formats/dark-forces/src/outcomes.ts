// What the game does with a mistake in a LEV or an O, where that depends on the rest of the file.
import type { Value } from '@fl/core';
import type { Tree } from '@fl/core/format';
import { lastLineOfKind, type Outcome, type Review, type UnreadLine } from '@fl/tfem/internal';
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

/** The kind of item that follows each table's header. */
const TABLES = new Map<number, number>([
  [Kind.podCount, Kind.pod],
  [Kind.spriteCount, Kind.sprite],
  [Kind.frameCount, Kind.frame],
  [Kind.soundCount, Kind.sound],
]);

/** Whether a line that cannot be read is needed. If not, it only starts with a keyword, as a note may. */
function isNeeded(tree: Tree, text: string, meantKind: number, nextKind: number | undefined): boolean {
  if (meantKind === Kind.object) return /^CLASS\W+\w+\W+DATA|^CLASS *:/.test(text);
  const hasValidOne = lastLineOfKind(tree, meantKind) !== undefined;
  if (hasValidOne) return false;
  if (TABLES.has(meantKind)) return nextKind === TABLES.get(meantKind);
  return meantKind === Kind.version || meantKind === Kind.objectCount;
}

/** What follows from an unread line in an O. `undefined` if it is the usual outcome. */
function outcomeOf(tree: Tree, { node, previous, meantKind }: UnreadLine): Outcome | undefined {
  const text = tree.spelling(node).toUpperCase();
  const next = tree.after(node) < tree.after(0) ? tree.kind(tree.after(node)) : undefined;
  if (meantKind !== undefined && isNeeded(tree, text, meantKind, next)) return undefined;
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
  if (/^CAMERA\b/.test(text)) return ['info', 'Only The Force Engine reads it, and only inside a sequence.'];
  return ['warning', 'The game skips it.'];
}

/** Gives each unread line of an O the outcome that it has at its place. */
export const reviewObjects: Review =
  ({ tree }) =>
  (problem) => {
    const found = problem.unread && outcomeOf(tree, problem.unread);
    if (!found) return problem;
    const [severity, outcome] = found;
    return { ...problem, severity, outcome };
  };
