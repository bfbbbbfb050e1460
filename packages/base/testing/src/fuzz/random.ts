/** A source of numbers from 0 up to 1, like `Math.random`. */
export type Random = () => number;

function mix(state: number): number {
  const first = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** The numbers of one run. They depend on nothing that ran before, so any run can be repeated alone. */
export function randomFor(seed: number, run: number): Random {
  let state = mix(mix(seed) ^ run);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mix(state) >>> 0) / 2 ** 32;
  };
}

/** A whole number from 0 up to `limit`. */
export function below(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

/** One of some options, of which there is at least one. */
export function pick<T>(random: Random, options: ArrayLike<T>): T {
  return options[below(random, options.length)] as T;
}
