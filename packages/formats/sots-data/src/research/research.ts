import type { Document } from '@fl/core';
import { nearest, show } from '@fl/core/format';
import type { TechFile } from '../tech/schema';
import { type Chance, Chances } from './chance';
import { CheapestOrder, type Order } from './cheapest';
import { type Graph, graphOf, RACES, type Race, type Requirement, raceNamed, techAt } from './graph';
import { isMet, reach } from './reach';

/** One tech to research. */
export interface ResearchStep {
  tech: string;
  /** What it costs by this edge. */
  rp: number;
  /** The tech that allows it. */
  from: string;
}

/** How one race gets a tech. */
export interface ResearchPath {
  /** The least total of research points. `undefined` when the race can never have the tech. */
  rp: number | undefined;
  /** From 0 to 1: the share of games in which the race can have the tech, by any path. */
  chance: number;
  /** An order of research that costs `rp`. Roots are free, and left out. */
  path: ResearchStep[];
  /** The figures that are estimates, because the tree is too complex to calculate them exactly. */
  estimated: ('rp' | 'chance')[];
}

/** Answers questions about one race's graph, and shares the work between them. */
export class Research {
  readonly graph: Graph;
  readonly reachable: ReadonlySet<number>;
  readonly #chances: Chances;
  readonly #cheapest: CheapestOrder;
  readonly #orders = new Map<string, Order>();

  constructor(graph: Graph) {
    this.graph = graph;
    this.reachable = reach(graph);
    this.#chances = new Chances(graph, this.reachable);
    this.#cheapest = new CheapestOrder(graph, this.reachable);
  }

  /** `undefined` when the goal cannot be reached. */
  order(goal: readonly Requirement[]): Order | undefined {
    if (!goal.every((requirement) => isMet(requirement, this.reachable))) return undefined;
    const key = JSON.stringify(goal);
    const order = this.#orders.get(key) ?? this.#cheapest.to(goal);
    this.#orders.set(key, order);
    return order;
  }

  chance(goal: readonly Requirement[]): Chance {
    return this.#chances.of(goal);
  }
}

const known = new WeakMap<Graph, Research>();

export function researchOf(tree: Document<TechFile>, race: Race): Research {
  const graph = graphOf(tree, race);
  const research = known.get(graph) ?? new Research(graph);
  known.set(graph, research);
  return research;
}

/** The race that a user means. Throws a `RangeError`. */
export function requireRace(name: string): Race {
  const race = raceNamed(name);
  if (race) return race;
  throw new RangeError(`The race ${show(name)} does not exist. Use one of ${RACES.join(', ')}.`);
}

/** The tech, or the members of the group, that a user means. Throws a `RangeError`. */
export function requireTech(graph: Graph, name: string): Requirement {
  const members = graph.requirement(name);
  if (members.length > 0) return members;
  const names = graph.techs.map((tech) => tech.name);
  const suggestion = nearest(name, names);
  throw new RangeError(
    `The tech ${show(name)} does not exist.${suggestion ? ` Did you mean ${show(suggestion)}?` : ''}`,
  );
}

/**
 * Finds the cheapest way for a race to research a tech (or any tech of a `GRP_` group), and the chance that it can.
 * Throws a `RangeError` for an unknown tech or race.
 *
 * @example
 * ```js
 * import { researchPath, techTree } from '@fl/sots-data';
 *
 * const tree = techTree.parse('tech { name WEP_ROOT allows "WEP_Beam RP:900 Zuul:25" } tech { name WEP_Beam }');
 * const { rp, chance } = researchPath(tree, 'WEP_Beam', 'Zuul');
 * console.log(rp, chance); // → 900 0.25
 * ```
 */
export function researchPath(tree: Document<TechFile>, tech: string, race: string): ResearchPath {
  const research = researchOf(tree, requireRace(race));
  const { graph } = research;
  const goal = [requireTech(graph, tech)];
  const order = research.order(goal);
  const { chance, isExact } = research.chance(goal);
  const estimated: ResearchPath['estimated'] = [];
  if (order && !order.isExact) estimated.push('rp');
  if (!isExact) estimated.push('chance');
  const nameOf = (id: number): string => techAt(graph, id).name;
  const path = order?.edges.map(({ from, to, rp }) => ({ tech: nameOf(to), rp, from: nameOf(from) })) ?? [];
  return { rp: order?.rp, chance, path, estimated };
}
