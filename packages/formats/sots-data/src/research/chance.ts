// Paths to a tech share ancestors, so their chances cannot be multiplied. This works out the rolls under which each tech
// is had, and samples games only where those conditions grow too large.
import { ALWAYS, type Condition, DecisionDiagram, NEVER, TooComplex } from './decision-diagram';
import { type Edge, type Graph, type Requirement, techAt } from './graph';
import { isMet, leadingTo, reach, rootsOf } from './reach';

const MOST_STEPS = 500_000;
/** Combining conditions recurses once for each roll. */
const MOST_ROLLS = 1500;
/** The number of games sampled is this over the number of techs, within the bounds below. */
const SAMPLING_WORK = 2_000_000;
const FEWEST_GAMES = 200;
const MOST_GAMES = 10_000;

export interface Chance {
  chance: number;
  /** It was not sampled. */
  isExact: boolean;
}

/** A xorshift generator with a fixed seed, so that one tree always gives one figure. */
function repeatableRandom(): () => number {
  let state = 0x9e3779b9;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** For each game, a 1 for every tech that the race can have in it. */
function sampleGames(graph: Graph): Uint8Array[] {
  const random = repeatableRandom();
  const { length } = graph.techs;
  const count = Math.min(MOST_GAMES, Math.max(FEWEST_GAMES, Math.round(SAMPLING_WORK / length)));
  const uncertain = graph.techs.flatMap(({ incoming }) => incoming.filter(({ chance }) => chance < 1));
  const start = rootsOf(graph);
  return Array.from({ length: count }, () => {
    const failed = new Set(uncertain.filter(({ chance }) => random() >= chance));
    const game = new Uint8Array(length);
    for (const id of reach(graph, { start, isOpen: (edge) => !failed.has(edge) })) game[id] = 1;
    return game;
  });
}

/** Numbers the uncertain edges one branch after another, which keeps the conditions small. */
function numberRolls(graph: Graph): Map<Edge, number> {
  const rolls = new Map<Edge, number>();
  const seen = new Set<number>();
  const waiting = rootsOf(graph);
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    if (seen.has(id)) continue;
    seen.add(id);
    const { incoming, dependents } = techAt(graph, id);
    for (const edge of incoming) if (edge.chance < 1) rolls.set(edge, rolls.size);
    for (const next of dependents) if (techAt(graph, next).incoming.some(({ from }) => from === id)) waiting.push(next);
  }
  return rolls;
}

/** The chances in one race's graph. `reachable` is the result of `reach` on it. */
export class Chances {
  readonly #graph: Graph;
  readonly #reachable: ReadonlySet<number>;
  readonly #rolls: ReadonlyMap<Edge, number>;
  readonly #diagram = new DecisionDiagram(MOST_STEPS);
  /** When each tech is had, for those that are worked out. */
  readonly #conditions = new Map<number, Condition>();
  #games: Uint8Array[] | undefined;

  constructor(graph: Graph, reachable: ReadonlySet<number>) {
    this.#graph = graph;
    this.#reachable = reachable;
    this.#rolls = numberRolls(graph);
    for (const id of reach(graph, { isOpen: ({ chance }) => chance === 1 })) this.#conditions.set(id, ALWAYS);
  }

  /** The chance that a game lets the race meet all of some requirements. */
  of(goal: readonly Requirement[]): Chance {
    if (!goal.every((requirement) => isMet(requirement, this.#reachable))) return { chance: 0, isExact: true };
    try {
      this.#solve(goal.flat());
      const met = this.#whenMet(goal, (id) => this.#conditions.get(id) ?? NEVER);
      return { chance: Number(this.#diagram.chanceOf(met).toPrecision(12)), isExact: true };
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
    }
    this.#games ??= sampleGames(this.#graph);
    const successes = this.#games.filter((game) => goal.every((members) => members.some((id) => game[id])));
    return { chance: Number((successes.length / this.#games.length).toPrecision(3)), isExact: false };
  }

  #whenMet(requirements: readonly Requirement[], whenHad: (id: number) => Condition): Condition {
    return this.#diagram.all(requirements.map((members) => this.#diagram.any(members.map(whenHad))));
  }

  #whenOpen(edge: Edge): Condition {
    const roll = this.#rolls.get(edge);
    if (roll === undefined) return ALWAYS;
    if (roll > MOST_ROLLS) throw new TooComplex();
    return this.#diagram.roll(roll, edge.chance);
  }

  /** Widens each condition from "never" until nothing changes, so that no tech supports itself through a cycle. */
  #solve(goals: readonly number[]): void {
    const diagram = this.#diagram;
    const open = leadingTo(this.#graph, goals, (id) => this.#reachable.has(id) && !this.#conditions.has(id));
    const found = new Map<number, Condition>();
    const whenHad = (id: number): Condition => this.#conditions.get(id) ?? found.get(id) ?? NEVER;
    const waiting = new Set([...this.#reachable].filter((id) => open.has(id)));
    for (const id of waiting) {
      waiting.delete(id);
      const { incoming, requirements, dependents } = techAt(this.#graph, id);
      const offered = diagram.any(incoming.map((edge) => diagram.all([whenHad(edge.from), this.#whenOpen(edge)])));
      const condition = diagram.all([offered, this.#whenMet(requirements, whenHad)]);
      if (condition === found.get(id)) continue;
      found.set(id, condition);
      for (const next of dependents) if (open.has(next)) waiting.add(next);
    }
    for (const [id, condition] of found) this.#conditions.set(id, condition);
  }
}
