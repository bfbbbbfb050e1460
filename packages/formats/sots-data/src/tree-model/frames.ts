import { foldCase } from '@fl/core/format';

const BRANCH = /^branch_/i;
const SCENERY = /^(root$|label|static)/i;
const USUAL_TECH_NAME = /^[a-z]{3}_[^_]+$/i;

/** No two names of techs come near this, and the time to split a name grows with the square of its length. */
const LONGEST_BRANCH = 200;

/** Whether a frame is the line between two techs. */
export function isBranch(frame: string): boolean {
  return BRANCH.test(frame);
}

/** Whether a frame is the box of a tech, and so has its name. */
export function isTechFrame(frame: string): boolean {
  return !isBranch(frame) && !SCENERY.test(frame);
}

/** The frame of the line from a tech to one that it allows. */
export function branchName(parent: string, child: string): string {
  return `Branch_${parent}_${child}`;
}

/**
 * The parent and child in a branch's name. Names of techs hold `_` too, so it is split where the halves are most like
 * techs: those in `known`, which are folded, and then those of the usual form.
 */
export function splitBranch(frame: string, known: ReadonlySet<string>): [parent: string, child: string] | undefined {
  if (!isBranch(frame) || frame.length > LONGEST_BRANCH) return undefined;
  const names = frame.replace(BRANCH, '');
  const likeness = (name: string): number => (known.has(foldCase(name)) ? 3 : Number(USUAL_TECH_NAME.test(name)));
  const splits = Array.from(names.matchAll(/(?<=.)_(?=.)/g), ({ index }) => {
    const halves: [string, string] = [names.slice(0, index), names.slice(index + 1)];
    return { halves, score: likeness(halves[0]) + likeness(halves[1]) };
  });
  return splits.filter(({ score }) => score >= 2).sort((a, b) => b.score - a.score)[0]?.halves;
}
