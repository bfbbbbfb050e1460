const WORDS = 'alpha birch cobalt delta ember flint gale heron ivory jade kestrel lance marsh nova onyx pike'.split(
  ' ',
);
const PHRASES = ['Mk 2', 'No. 7', "Pilot's own", 'Café du Nord', 'north-east', '50% off', 'a, b and c'];

/**
 * The source of every choice that a generator makes. Each method shrinks towards its simplest answer: the number
 * nearest to 0, the first option, `false`, the shortest list.
 */
export class Draw {
  readonly #below: (limit: number) => number;
  readonly #names = new Set<string>();

  /** Use `drawn` to get one. */
  constructor(below: (limit: number) => number) {
    this.#below = below;
  }

  /** A whole number from `min` to `max`. */
  integer(min: number, max: number): number {
    if (!(min <= max)) throw new RangeError(`There is no whole number from ${min} to ${max}.`);
    const steps = this.#below(max - min + 1);
    if (min >= 0) return min + steps;
    if (max <= 0) return max - steps;
    return steps <= max ? steps : max - steps;
  }

  /** A number from `min` to `max`, with at most `decimals` decimals. */
  number(min: number, max: number, decimals = 2): number {
    const scale = 10 ** decimals;
    return this.integer(Math.ceil(min * scale), Math.floor(max * scale)) / scale;
  }

  /** `true` with this probability. */
  chance(probability = 0.5): boolean {
    return this.#below(100) >= 100 * (1 - probability);
  }

  /** One of some options. It is a `Chooser`, and may be passed on alone. */
  readonly pick = <T>(options: readonly T[]): T => options[this.integer(0, options.length - 1)] as T;

  /** From `min` to `max` items. */
  list<T>(min: number, max: number, item: (index: number) => T): T[] {
    const items: T[] = [];
    // One choice for each item, so that shrinking can cut any item out.
    while (items.length < min || (items.length < max && this.chance(1 - 1 / (max - items.length + 1)))) {
      items.push(item(items.length));
    }
    return items;
  }

  /** At least `min` of some options, none twice, in any order. */
  some<T>(options: readonly T[], min = 0, max = options.length): T[] {
    const left = [...options];
    return this.list(min, Math.min(max, left.length), () => left.splice(this.integer(0, left.length - 1), 1)[0] as T);
  }

  /** All of some options, in any order. */
  shuffled<T>(options: readonly T[]): T[] {
    return this.some(options, options.length);
  }

  /** Some of a record's keys, to spread into another. */
  optional<T extends object>(keys: T): Partial<T> {
    return Object.fromEntries(Object.entries(keys).filter(() => this.chance(0.6))) as Partial<T>;
  }

  /** Lower-case letters and perhaps digits, such as `heron2`. It differs from every earlier name. */
  name(): string {
    const word = this.pick(WORDS);
    let name = word;
    for (let suffix = 2; this.#names.has(name); suffix++) name = `${word}${suffix}`;
    this.#names.add(name);
    return name;
  }

  /** Text for people to read, which Windows-1252 can hold. It has no double quote, backslash or line break. */
  phrase(): string {
    const word = this.pick(WORDS);
    const title = word.charAt(0).toUpperCase() + word.slice(1);
    return this.chance() ? `${title} ${this.pick(PHRASES)}` : title;
  }
}
