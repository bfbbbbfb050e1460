// The cheapest order of research is no shortest path: a tech that two others need is paid once, so parents and group
// members have to be chosen together. This is a branch-and-bound search, backwards from the goal.
import { type Edge, type Graph, type Requirement, techAt } from './graph';

/** Past this much work, the best order found so far is given. */
const MOST_WORK = 20_000_000;

/** What the search knows of a tech. One that is `needed` has its cheapest edge counted in the cost already. */
const Status = { unneeded: 0, needed: 1, underWay: 2, had: 3 } as const;

type Task =
  | { kind: 'meet'; requirement: Requirement }
  | { kind: 'research'; id: number }
  | { kind: 'choose-parent'; id: number }
  | { kind: 'finish'; edge: Edge };

/** A linked list, so that branches of the search share its tail. */
type List<Item> = { first: Item; rest: List<Item> } | undefined;

interface Plan {
  status: Uint8Array;
  tasks: List<Task>;
  /** The edges used so far, last first. */
  done: List<Edge>;
  /** No way of finishing the plan costs less. */
  cost: number;
}

/** An order of research, as the edge by which each tech is reached. */
export interface Order {
  edges: Edge[];
  rp: number;
  /** No cheaper order exists. */
  isExact: boolean;
}

function prepend<Item>(items: readonly Item[], list: List<Item>): List<Item> {
  return items.reduceRight<List<Item>>((rest, first) => ({ first, rest }), list);
}

function reversed<Item>(list: List<Item>): Item[] {
  const items: Item[] = [];
  for (let link = list; link; link = link.rest) items.push(link.first);
  return items.reverse();
}

/** Single techs come first, since they may settle a group at no further cost. */
function tasksFor(requirements: readonly Requirement[]): Task[] {
  return requirements.toSorted((a, b) => a.length - b.length).map((requirement) => ({ kind: 'meet', requirement }));
}

/** Searches one graph. `reachable` is the result of `reach` on it. */
export class CheapestOrder {
  readonly #graph: Graph;
  readonly #rank: ReadonlyMap<number, number>;
  /** By tech, its edges from reachable parents, cheapest first. */
  readonly #edges: readonly Edge[][];

  constructor(graph: Graph, reachable: ReadonlySet<number>) {
    this.#graph = graph;
    this.#rank = new Map([...reachable].map((id, rank) => [id, rank]));
    this.#edges = graph.techs.map(({ incoming }) =>
      incoming.filter(({ from }) => reachable.has(from)).sort((a, b) => a.rp - b.rp),
    );
  }

  /** Every requirement must have a reachable member. */
  to(goal: readonly Requirement[]): Order {
    let best = this.#anyOrder(goal);
    const status = Uint8Array.from(this.#graph.techs, ({ isRoot }) => (isRoot ? Status.had : Status.unneeded));
    const plans: Plan[] = [{ status, tasks: prepend(tasksFor(goal), undefined), done: undefined, cost: 0 }];
    let work = 0;
    for (let plan = plans.pop(); plan; plan = plans.pop()) {
      if (plan.cost >= best.rp) continue;
      if (work > MOST_WORK) return { ...best, isExact: false };
      if (!plan.tasks) {
        best = { edges: reversed(plan.done), rp: plan.cost, isExact: true };
        continue;
      }
      const task = plan.tasks.first;
      plan.tasks = plan.tasks.rest;
      const next = this.#perform(task, plan);
      work += 10 + (next.length > 1 ? (next.length * status.length) / 4 : 0);
      for (const branch of next.sort((a, b) => b.cost - a.cost)) plans.push(branch);
    }
    return best;
  }

  /** A valid order to start from: each choice falls on the tech that `reach` came to first. */
  #anyOrder(goal: readonly Requirement[]): Order {
    const rankOf = (id: number): number => this.#rank.get(id) ?? Number.POSITIVE_INFINITY;
    const earliest = (members: Requirement): number => members.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
    const needed = new Set(goal.map(earliest));
    const edges: Edge[] = [];
    for (const id of needed) {
      const edge = this.#edges[id]?.find(({ from }) => rankOf(from) < rankOf(id));
      if (!edge) continue;
      edges.push(edge);
      needed.add(edge.from);
      for (const requirement of techAt(this.#graph, id).requirements) needed.add(earliest(requirement));
    }
    edges.sort((a, b) => rankOf(a.to) - rankOf(b.to));
    return { edges, rp: edges.reduce((sum, { rp }) => sum + rp, 0), isExact: true };
  }

  /** Counts a tech into a plan's cost, with every tech that it cannot do without. */
  #need(plan: Plan, first: number): void {
    const waiting = [first];
    for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
      const edges = this.#edges[id] ?? [];
      const [cheapest] = edges;
      if (plan.status[id] !== Status.unneeded || !cheapest) continue;
      plan.status[id] = Status.needed;
      plan.cost += cheapest.rp;
      if (edges.length === 1) waiting.push(cheapest.from);
      for (const members of techAt(this.#graph, id).requirements) if (members.length === 1) waiting.push(...members);
    }
  }

  /** A plan for each option, which researches the tech that `choose` gives before anything else. */
  #branch<Option>(plan: Plan, options: readonly Option[], choose: (option: Option, branch: Plan) => number): Plan[] {
    return options.map((option) => {
      const branch = options.length === 1 ? plan : { ...plan, status: plan.status.slice() };
      const id = choose(option, branch);
      this.#need(branch, id);
      branch.tasks = prepend([{ kind: 'research', id }], branch.tasks);
      return branch;
    });
  }

  /** The plans that follow from doing one task. A tech that is under way cannot support itself. */
  #perform(task: Task, plan: Plan): Plan[] {
    const { status } = plan;
    switch (task.kind) {
      case 'meet': {
        if (task.requirement.some((id) => status[id] === Status.had)) return [plan];
        const members = task.requirement.filter((id) => this.#rank.has(id) && status[id] !== Status.underWay);
        return this.#branch(plan, members, (id) => id);
      }
      case 'research': {
        const { id } = task;
        if (status[id] === Status.had) return [plan];
        status[id] = Status.underWay;
        const requirements = tasksFor(techAt(this.#graph, id).requirements);
        plan.tasks = prepend<Task>([...requirements, { kind: 'choose-parent', id }], plan.tasks);
        return [plan];
      }
      case 'choose-parent': {
        const all = this.#edges[task.id] ?? [];
        const usable = all.filter(({ from }) => status[from] !== Status.underWay);
        // No edge can beat a cheaper one from a tech that is already paid for.
        const firstFree = usable.findIndex(({ from }) => status[from] === Status.had);
        return this.#branch(plan, firstFree < 0 ? usable : usable.slice(0, firstFree + 1), (edge, branch) => {
          branch.cost += edge.rp - (all[0]?.rp ?? 0);
          branch.tasks = prepend([{ kind: 'finish', edge }], branch.tasks);
          return edge.from;
        });
      }
      case 'finish':
        status[task.edge.to] = Status.had;
        plan.done = prepend([task.edge], plan.done);
        return [plan];
    }
  }
}
