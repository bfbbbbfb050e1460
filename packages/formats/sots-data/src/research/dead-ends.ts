import type { Sound } from '@fl/core/format';
import type { TechFile } from '../tech/schema';
import { type Graph, techAt } from './graph';
import { isMet, reach } from './reach';

/** Each trial may walk the whole tree. Work is counted in techs. */
const MOST_WORK = 500_000;

/**
 * The techs that wait for something that only they lead to, each with the rank of that `requires` line. Every
 * tech without a parent counts as researched, so that a branch which is only switched off is not reported.
 */
export function findDeadlocks(graph: Graph, file: Sound<TechFile>): Map<number, number> {
  const had = reach(graph, { start: graph.techs.flatMap(({ isParentless }, id) => (isParentless ? id : [])) });
  const deadlocks = new Map<number, number>();
  let work = 0;
  for (const [id, { block, incoming }] of graph.techs.entries()) {
    const requirements = Array.from(file.tech?.[block]?.requires ?? [], (token) => graph.requirement(token ?? ''));
    let rank = requirements.findIndex((members) => members.length === 1 && members[0] === id);
    if (rank < 0 && !had.has(id) && work < MOST_WORK && incoming.some(({ from }) => had.has(from))) {
      const afterIt = reach(graph, { start: [...had, id] });
      work += afterIt.size;
      rank = requirements.findIndex((members) => !isMet(members, had) && isMet(members, afterIt));
    }
    if (rank >= 0) deadlocks.set(id, rank);
  }
  return deadlocks;
}

/** The unreachable techs that are not so because another one is, each with the number of others that it cuts off. */
export function findCutPoints(graph: Graph, reachable: ReadonlySet<number>, deadlocked: Iterable<number>) {
  const lost = [...graph.techs.keys()].filter((id) => !reachable.has(id));
  const causes = new Set([...deadlocked, ...lost.filter((id) => techAt(graph, id).incoming.length === 0)]);
  const counted = new Set(reachable);
  const cutPoints = new Map<number, number>();
  // What is left after those causes is in a cycle of techs, or needs techs that no one race has together.
  for (const id of [...causes, ...lost]) {
    if (counted.has(id)) continue;
    const behind = new Set([id]);
    for (const earlier of behind) {
      counted.add(earlier);
      for (const next of techAt(graph, earlier).dependents)
        if (!counted.has(next) && !causes.has(next)) behind.add(next);
    }
    cutPoints.set(id, behind.size - 1);
  }
  return cutPoints;
}
