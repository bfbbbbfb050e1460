import { groupBy } from '@fl/core/internal';
import type { Choose, Dispute } from '../conflicts';
import type { Layout } from '../values/layout';
import { sharedChildren } from '../values/order';
import { eachVersion, otherSide, SIDES, type Side } from '../versions';
import { type Anchored, blockOf, hasOwnLine, placeOf, type Thread } from './threads';

const firstOf = ({ base, ours, theirs }: Thread): Anchored => (base ?? ours ?? theirs) as Anchored;

/** Whether a side has put an old remark with another entry, and has not just sorted the keys under it. */
function hasMoved(thread: Thread, side: Side): boolean {
  const { base, [side]: remark } = thread;
  if (!base || !remark || placeOf(base) === placeOf(remark)) return false;
  if (!remark.part.isIn('base')) return true;
  const block = blockOf(remark);
  const oldOrder = sharedChildren(block, 'base');
  return sharedChildren(block, side).every((child, at) => child === oldOrder[at]);
}

/** The version of a remark to keep where the sides do not disagree. */
function undisputed(thread: Thread, layout: Layout): Anchored | undefined {
  const { base, ours, theirs } = thread;
  if (!base) return ours ?? theirs;
  if (!ours || !theirs) {
    // A remark above a new entry belongs to that entry, whatever happened to the old one.
    const left = ours ?? theirs;
    return left && !left.part.isIn('base') ? left : undefined;
  }
  const isOurEntryGone = !layout.pathOf(ours.part) && layout.pathOf(theirs.part) !== undefined;
  return isOurEntryGone || (hasMoved(thread, 'theirs') && !hasMoved(thread, 'ours')) ? theirs : ours;
}

/** Why the remarks in one place are a conflict, if they are. */
function objection(threads: readonly Thread[], layout: Layout): { reason?: string } | undefined {
  const { part } = firstOf(threads[0] as Thread);
  const added = threads.filter(({ base }) => !base);
  if (layout.pathOf(part)) {
    const isReplaced = threads.some(({ base, ours, theirs }) => base && !ours && !theirs);
    return isReplaced && added.some(({ ours, theirs }) => !ours || !theirs) ? {} : undefined;
  }
  const remover = SIDES.find((side) => !part.isIn(side));
  const standsAlone = (remark: Anchored): boolean =>
    hasOwnLine(remark) && remark.isApart && layout.pathOf(blockOf(remark)) !== undefined;
  if (!remover || added.every((thread) => standsAlone(firstOf(thread)))) return undefined;
  return { reason: `The entry is removed in ${remover}, and has a new comment in ${otherSide(remover)}.` };
}

function describe(threads: readonly Thread[]): Dispute {
  const texts = eachVersion((version) => {
    const remarks = threads.flatMap((thread) => thread[version] ?? []).sort((a, b) => a.start - b.start);
    return remarks.map(({ text }) => text).join('\n') || undefined;
  });
  return { kind: 'comment', path: firstOf(threads[0] as Thread).part.label, ...texts };
}

/** For each thread, the remark that the merged file should have. */
export function selectRemarks(threads: readonly Thread[], layout: Layout, choose: Choose) {
  const selected = new Map<Thread, Anchored | undefined>();
  for (const together of groupBy(threads, (thread) => placeOf(firstOf(thread))).values()) {
    const first = firstOf(together[0] as Thread);
    const awarded = layout.winnerOf(first.part);
    const fault = awarded ? undefined : objection(together, layout);
    const winner = fault ? choose(first, () => ({ ...describe(together), ...fault })) : awarded;
    for (const thread of together) selected.set(thread, winner ? thread[winner] : undisputed(thread, layout));
  }
  return selected;
}
