import { loopsOfPlan } from '../plan/loops';
import type { PlanSector } from '../plan/plan';

/** What becomes of a sector's walls in a mirror. Each list is by the old position of a wall. */
export interface MirroredWalls {
  /** Its new position. Two walls trade places, so this also returns the old position for a new one. */
  places: number[];
  /** Whether it has the Morph flag. */
  morphs: boolean[];
  /** Only some walls of a loop morph, and since they are openings, the flags could not be put right. */
  isMorphInDoubt: boolean;
}

/**
 * Each wall runs the other way, so that outlines stay clockwise. The game takes the wall before one in the list for the
 * wall that leads to it, so each loop's order is reversed too. Morph moves a wall's first corner, which is now the other.
 */
export function mirrorWalls(plan: PlanSector, morphs: readonly boolean[]): MirroredWalls {
  const mirrored = { places: [...plan.walls.keys()], morphs: [...morphs], isMorphInDoubt: false };
  for (const { walls } of loopsOfPlan(plan)) {
    const inList = walls.toSorted((a, b) => a - b);
    for (const [at, wall] of inList.entries()) mirrored.places[wall] = inList.at(-1 - at) as number;

    const shifted = walls.map((wall, at) => ({
      wall,
      hasFlag: morphs[walls[(at + 1) % walls.length] as number] ?? false,
    }));
    if (shifted.every(({ wall, hasFlag }) => hasFlag === morphs[wall])) continue;
    const hasOpening = shifted.some(
      ({ wall, hasFlag }) => (hasFlag || morphs[wall]) && plan.walls[wall]?.adjoin !== -1,
    );
    if (hasOpening) mirrored.isMorphInDoubt = true;
    else for (const { wall, hasFlag } of shifted) mirrored.morphs[wall] = hasFlag;
  }
  return mirrored;
}

/** What to tell the user about the sectors whose morphing walls are in doubt. */
export function morphNotes(sectors: readonly MirroredWalls[]): string[] {
  const doubtful = sectors.flatMap(({ isMorphInDoubt }, index) => (isMorphInDoubt ? [index] : []));
  if (doubtful.length === 0) return [];
  return [
    `Check which corners move in sector ${doubtful.join(', ')}. Only some walls of a loop have the Morph flag. The flag moves the first corner of a wall, and mirroring has swapped the two corners.`,
  ];
}

/** What to tell the user about the objects that follow a VUE. */
export function pathNotes(count: number): string[] {
  return count === 0
    ? []
    : [
        `The path of ${count === 1 ? '1 object' : `${count} objects`} was not moved, because a VUE file contains its own coordinates.`,
      ];
}
