import fc from 'fast-check';
import { Draw } from './draw';

/** Shorter and smaller runs of choices, boldest first. */
function* simplerThan(choices: readonly number[]): Generator<number[]> {
  for (let size = choices.length; size >= 1; size = size > 8 ? size >> 1 : size - 1) {
    for (let at = 0; at < choices.length; at += size) {
      if (choices.slice(at, at + size).every((choice) => choice === 0)) continue;
      yield choices.toSpliced(at, size);
      yield choices.map((choice, index) => (index >= at && index < at + size ? 0 : choice));
    }
  }
  for (const [at, choice] of choices.entries()) {
    for (let step = Math.floor(choice / 2); step >= 1; step = Math.floor(step / 2))
      yield choices.with(at, choice - step);
  }
}

/**
 * Shrinks the choices that built a value, and builds it again. So a shrunk value keeps every rule that its builder
 * keeps, which shrinking the value itself would not.
 */
class Drawn<T> extends fc.Arbitrary<T> {
  readonly #build: (draw: Draw) => T;

  constructor(build: (draw: Draw) => T) {
    super();
    this.#build = build;
  }

  #run(choose: (limit: number, index: number) => number): fc.Value<T> {
    const choices: number[] = [];
    const draw = new Draw((limit) => {
      const choice = choose(limit, choices.length);
      choices.push(choice);
      return choice;
    });
    const value = this.#build(draw);
    // A missing choice is 0. Without the zeros at the end, each shrinking step is strictly smaller than the last.
    return new fc.Value(value, choices.slice(0, choices.findLastIndex((choice) => choice !== 0) + 1));
  }

  generate(random: fc.Random): fc.Value<T> {
    return this.#run((limit) => Math.floor(random.nextDouble() * limit));
  }

  canShrinkWithoutContext(_value: unknown): _value is T {
    return false;
  }

  shrink(_value: T, context: unknown): fc.Stream<fc.Value<T>> {
    const candidates = fc.stream(simplerThan((context as number[] | undefined) ?? []));
    return candidates.map((choices) => this.#run((limit, index) => Math.min(choices[index] ?? 0, limit - 1)));
  }
}

/**
 * An arbitrary from a plain function, which suits values whose parts depend on each other. It shrinks by itself.
 * `build` must take all its choices from `draw`.
 *
 * @example
 * ```js
 * import { drawn } from '@fl/testing';
 * import fc from 'fast-check';
 *
 * const loads = drawn((draw) => {
 *   const lift = draw.integer(100, 900);
 *   return { lift, basket: draw.integer(0, lift - 1) };
 * });
 * console.log(fc.sample(loads, 20).every(({ lift, basket }) => basket < lift));
 * // → true
 * ```
 */
export function drawn<T>(build: (draw: Draw) => T): fc.Arbitrary<T> {
  return new Drawn(build);
}
