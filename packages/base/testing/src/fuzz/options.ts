import type { Document, Limits } from '@fl/core';
import type { Arbitraries } from '../properties';
import type { Step } from '../step';
import type { GeneratorSource } from '../valid/valid-files';

/** A file to start from. */
export interface Input {
  bytes: Uint8Array;
  /** Its name, for the rules that depend on it. */
  path?: string | undefined;
}

/** A file, and the edits to make to it one after another. */
export interface Trial extends Input {
  steps: Step[];
}

/** Options of `replay`, which `fuzz` shares. */
export interface TrialOptions {
  /** A check of your own, given each document, broken or not, and each edited one. It must be synchronous, and fails by throwing. */
  check?: ((document: Document) => void) | undefined;
  /** Runs each trial, and may throw to fail it: the place for a watchdog. */
  guard?: ((run: () => void) => void) | undefined;
  limits?: Partial<Limits> | undefined;
}

/** Options of `fuzz`. It needs at least one of `corpus`, `arbitraries` and `generate`. */
export interface FuzzOptions extends TrialOptions {
  /** The same seed and sources give the same runs. Random by default. */
  seed?: number | undefined;
  /** When to stop. 10 unless `runs` is given. */
  seconds?: number | undefined;
  /** How many inputs to try at most. */
  runs?: number | undefined;
  /** The number of the first run. With `runs: 1`, this repeats the run that a failure names. */
  firstRun?: number | undefined;
  /** How many different failures to collect before stopping early. 1 by default. */
  failures?: number | undefined;
  /** Files to mutate. */
  corpus?: Iterable<Input | Uint8Array | string> | undefined;
  /** The `/arbitraries` module of the format's package, or the format's own export from it. */
  arbitraries?: Partial<Arbitraries> | GeneratorSource | undefined;
  /** Makes a file. `random` is like `Math.random`, and must be its only source of chance. */
  generate?: ((random: () => number) => Uint8Array | string) | undefined;
  /** Fixes the checksums of a mutated file, so that a parser gets past them to the mutation. */
  repair?: ((bytes: Uint8Array) => Uint8Array) | undefined;
  /** Told of each input before it is parsed, so that one that ends the process can be kept. */
  onInput?: ((input: Input, run: number) => void) | undefined;
}
