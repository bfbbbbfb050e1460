/** A condition on independent rolls, as the number of its node. Equal conditions have equal numbers. */
export type Condition = number;

export const NEVER: Condition = 0;
export const ALWAYS: Condition = 1;

/** A pair of conditions fits one number as long as there are no more than this. */
const MOST_NODES = 2 ** 20;

interface Node {
  /** Rolls are decided in the order of their numbers. */
  roll: number;
  /** The chance that this roll succeeds. */
  odds: number;
  failure: Condition;
  success: Condition;
  /** The chance that the condition holds. */
  chance: number;
}

const constant = (value: Condition): Node => ({
  roll: Infinity,
  odds: 0,
  failure: value,
  success: value,
  chance: value,
});

/** Thrown when conditions have grown too large to combine. */
export class TooComplex extends Error {}

/** A reduced, ordered binary decision diagram: it gives the exact chance of any "and" and "or" of rolls. */
export class DecisionDiagram {
  readonly #nodes: Node[] = [constant(NEVER), constant(ALWAYS)];
  readonly #byRoll = new Map<number, Map<number, Condition>>();
  /** Results of "and", and of "or". */
  readonly #combined = [new Map<number, Condition>(), new Map<number, Condition>()] as const;
  #stepsLeft: number;

  constructor(mostSteps: number) {
    this.#stepsLeft = Math.min(mostSteps, MOST_NODES / 2);
  }

  /** That the roll of this number succeeds. */
  roll(roll: number, odds: number): Condition {
    return this.#node({ roll, odds }, NEVER, ALWAYS);
  }

  all(conditions: readonly Condition[]): Condition {
    return conditions.reduce((a, b) => this.#combine(a, b, NEVER), ALWAYS);
  }

  any(conditions: readonly Condition[]): Condition {
    return conditions.reduce((a, b) => this.#combine(a, b, ALWAYS), NEVER);
  }

  chanceOf(condition: Condition): number {
    return this.#at(condition).chance;
  }

  #at(condition: Condition): Node {
    return this.#nodes[condition] as Node;
  }

  #node({ roll, odds }: Pick<Node, 'roll' | 'odds'>, failure: Condition, success: Condition): Condition {
    if (failure === success) return failure;
    const known = this.#byRoll.get(roll) ?? new Map<number, Condition>();
    this.#byRoll.set(roll, known);
    const key = failure * MOST_NODES + success;
    const existing = known.get(key);
    if (existing !== undefined) return existing;
    const chance = odds * this.chanceOf(success) + (1 - odds) * this.chanceOf(failure);
    known.set(key, this.#nodes.length);
    return this.#nodes.push({ roll, odds, failure, success, chance }) - 1;
  }

  /** `decisive` is the constant that settles the result by itself: `NEVER` for "and", and `ALWAYS` for "or". */
  #combine(a: Condition, b: Condition, decisive: Condition): Condition {
    if (a > b) return this.#combine(b, a, decisive);
    if (a === decisive || b === decisive) return decisive;
    if (a === b || a <= ALWAYS) return b;
    const results = this.#combined[decisive === NEVER ? 0 : 1];
    const key = a * MOST_NODES + b;
    const known = results.get(key);
    if (known !== undefined) return known;
    if (this.#stepsLeft-- <= 0) throw new TooComplex();

    const first = this.#at(a).roll < this.#at(b).roll ? this.#at(a) : this.#at(b);
    const after = (condition: Condition, outcome: 'failure' | 'success'): Condition =>
      this.#at(condition).roll === first.roll ? this.#at(condition)[outcome] : condition;
    const failure = this.#combine(after(a, 'failure'), after(b, 'failure'), decisive);
    const success = this.#combine(after(a, 'success'), after(b, 'success'), decisive);
    const result = this.#node(first, failure, success);
    results.set(key, result);
    return result;
  }
}
