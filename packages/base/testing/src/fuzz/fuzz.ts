import type { Format } from '@fl/core';
import { LawViolation } from '../law';
import { drawStep } from './draw-step';
import { generatorsOf, mutate, sample, sourcesOf } from './inputs';
import type { FuzzOptions, Trial } from './options';
import { below, pick, randomFor } from './random';
import { shrink } from './shrink';
import { AsyncOptionError, CheckFailure, guarded, limitsOf, replay, runTrial } from './trial';

const DEFAULT_SECONDS = 10;
const MOST_STEPS = 4;

/** A shrunk trial that fails. Give it to `replay` to try it again. */
export interface FuzzFailure extends Trial {
  /** The law that it breaks, or `check` for the caller's own. */
  law: LawViolation['law'] | 'check';
  message: string;
  /** What was first thrown, with its stack. */
  cause: unknown;
  /** The number of the run that found it. */
  run: number;
}

/** What `fuzz` did. */
export interface FuzzReport {
  seed: number;
  inputs: number;
  /** Inputs that had no errors. */
  valid: number;
  /** Edits that were written and checked. */
  edits: number;
  /** Edits that the format refused, as it may. */
  refused: number;
  failures: FuzzFailure[];
}

type Failure = Pick<FuzzFailure, 'law' | 'message' | 'cause'>;

function failureOf(attempt: () => void): Failure | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof AsyncOptionError) throw error;
    if (error instanceof LawViolation) return { law: error.law, message: error.message, cause: error.cause ?? error };
    if (error instanceof CheckFailure) return { law: 'check', message: `check: ${error.message}`, cause: error.cause };
    return { law: 'total', message: `total: ${error instanceof Error ? error.message : error}`, cause: error };
  }
}

/** A message without its paths and values, which shrinking changes. */
function kindOf({ message }: Failure): string {
  return message.replace(/"(\\.|[^"\\])*"|\d+/g, '').replace(/\b(at|write|setting) \S*|\n.*/gs, '');
}

/**
 * Checks the five laws on mutated and generated files, with random edits. It stops when the time or the runs are used
 * up, or when a law is broken.
 *
 * @example
 * ```js
 * import { fuzz } from '@fl/testing';
 * import { toml } from '@fl/toml';
 *
 * const { inputs, failures } = fuzz(toml, { seed: 1, runs: 20, corpus: ['name = "Dart"\n'] });
 * console.log(inputs, failures.length);
 * // → 20 0
 * ```
 */
export function fuzz(format: Format, options: FuzzOptions): FuzzReport {
  const { seed = below(Math.random, 2 ** 31), runs = Infinity, firstRun = 0, failures = 1 } = options;
  const { seconds = options.runs === undefined ? DEFAULT_SECONDS : Infinity } = options;
  const limits = limitsOf(options);
  const generators = generatorsOf(format, options);
  const sources = sourcesOf(format, options);
  const report: FuzzReport = { seed, inputs: 0, valid: 0, edits: 0, refused: 0, failures: [] };

  // `trial` is filled in as the run goes, so that it is right whenever something throws.
  const explore = (trial: Trial, run: number): void => {
    const random = randomFor(seed, run);
    const other = pick(random, sources)(random);
    Object.assign(trial, pick(random, sources)(random));
    trial.bytes = mutate(format, trial.bytes, other.bytes, random, { limits });
    if (options.repair && random() < 0.9) trial.bytes = options.repair(trial.bytes);
    options.onInput?.(trial, run);

    const count = 1 + below(random, MOST_STEPS);
    const values = random() < 0.5 ? generators.values : undefined;
    const isCheap = other.bytes.length < 4 * trial.bytes.length + 4096;
    let donor: unknown;
    if (values) donor = sample(values, random);
    else if (isCheap) donor = format.parse(other.bytes, { limits }).value;
    const { edits, isValid } = runTrial(format, trial, options, ({ value }, index) => {
      if (index < count) trial.steps.push(drawStep(value, donor ?? value, random));
      return trial.steps[index];
    });
    report.valid += Number(isValid);
    report.edits += edits;
    report.refused += trial.steps.length - edits;
  };

  const seen = new Set<string>();
  const deadline = Date.now() + seconds * 1000;
  while (report.inputs < runs && Date.now() < deadline && report.failures.length < failures) {
    const run = firstRun + report.inputs++;
    const trial: Trial = { bytes: new Uint8Array(), steps: [] };
    let failure = failureOf(() => guarded(options, () => explore(trial, run)));
    if (!failure || seen.has(kindOf(failure))) continue;
    const kind = kindOf(failure);
    seen.add(kind);
    const smallest = shrink(trial, (smaller) => {
      const found = failureOf(() => replay(format, smaller, options));
      if (!found || kindOf(found) !== kind) return false;
      failure = found;
      return true;
    });
    report.failures.push({ ...smallest, ...failure, run });
  }
  return report;
}
