import { type Edge, type Graph, type Requirement, techAt } from './graph';

interface ReachOptions {
  /** The techs that are had at the start. By default, the roots. */
  start?: Iterable<number>;
  /** Which edges were rolled successfully. By default, all. */
  isOpen?: (edge: Edge) => boolean;
}

export function rootsOf({ techs }: Graph): number[] {
  return techs.flatMap(({ isRoot }, id) => (isRoot ? id : []));
}

export function isMet(requirement: Requirement, had: ReadonlySet<number>): boolean {
  return requirement.some((member) => had.has(member));
}

/** Every tech that can be researched, in an order in which that can be done. */
export function reach(graph: Graph, { start = rootsOf(graph), isOpen }: ReachOptions = {}): Set<number> {
  const had = new Set(start);
  const isUsable = (edge: Edge): boolean => had.has(edge.from) && (isOpen?.(edge) ?? true);
  const holds = (requirement: Requirement): boolean => isMet(requirement, had);
  // The loop also visits the techs that it adds.
  for (const id of had) {
    for (const next of techAt(graph, id).dependents) {
      if (had.has(next)) continue;
      const { incoming, requirements } = techAt(graph, next);
      if (incoming.some(isUsable) && requirements.every(holds)) had.add(next);
    }
  }
  return had;
}

/** Some techs, with all that allow them or that they require, however indirectly. Only those that `counts` accepts. */
export function leadingTo(graph: Graph, goals: Iterable<number>, counts: (id: number) => boolean): Set<number> {
  const found = new Set([...goals].filter(counts));
  for (const id of found) {
    const { incoming, requirements, isRoot } = techAt(graph, id);
    if (isRoot) continue;
    for (const earlier of [...incoming.map(({ from }) => from), ...requirements.flat()])
      if (counts(earlier)) found.add(earlier);
  }
  return found;
}
