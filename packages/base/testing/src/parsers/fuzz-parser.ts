import type { Format } from '@fl/core';
import fc from 'fast-check';
import { below, randomFor } from '../fuzz/random';
import { nearMisses } from '../valid/near-misses';
import { type GeneratorSource, generatorsIn } from '../valid/valid-files';
import { type ComparisonOptions, type FailureKind, isValid } from './disagreements';
import { type FailingFile, Harness, type Sample } from './harness';
import { functionRunner, type ParserInput, type Runner } from './outcome';

/** Options of `fuzzParser`. */
export interface ParserOptions extends ComparisonOptions {
  /** The `/arbitraries` module of the format's package, or the format's own export from it. */
  arbitraries: GeneratorSource;
  /** The same seed gives the same files. Random by default. */
  seed?: number | undefined;
  /** How many files to try: 300, unless `seconds` is given. Half are valid, and half are near misses. */
  runs?: number | undefined;
  /** When to stop. Shrinking a failure may take longer. */
  seconds?: number | undefined;
  /** How many different failures to collect. 10 by default. */
  failures?: number | undefined;
  /** After how many seconds a parser has hung. 5 by default. */
  timeout?: number | undefined;
  /** Called after each file, with the report so far. */
  onProgress?: ((report: ParserReport) => void) | undefined;
}

/** One disagreement of a parser, with the smallest file found that shows it. */
export interface ParserFailure extends ParserInput {
  kind: FailureKind;
  message: string;
}

/** What `fuzzParser` found. */
export interface ParserReport {
  seed: number;
  /** How many files were tried, and how many of those are valid. */
  inputs: number;
  valid: number;
  /** How many files the parser accepted, and how many values it gave to compare. */
  accepted: number;
  compared: number;
  failures: ParserFailure[];
}

const DEFAULT_RUNS = 300;
/** How many simpler files of the generator are tried for one failure. */
const MOST_SHRINKS = 100;

/** Draws the same file for the same seed. Half of the seeds let fast-check lean towards small and extreme values. */
const drawing = (seed: number) => ({ seed, numRuns: 1, unbiased: seed % 2 === 0 });

/** Lets the generator shrink the file of a seed. Unlike a cut, that keeps counts and checksums right. */
async function simplest(
  harness: Harness,
  files: fc.Arbitrary<Sample>,
  seed: number,
  first: FailingFile,
): Promise<FailingFile> {
  let best: FailingFile | undefined;
  const property = fc.asyncProperty(fc.limitShrink(files, MOST_SHRINKS), async (sample) => {
    const document = harness.read(sample);
    if (best && document.bytes().length >= best.document.bytes().length) return true;
    const smaller = best ? await harness.retry(document, best) : first;
    best = smaller ?? best;
    return smaller === undefined;
  });
  await fc.check(property, drawing(seed));
  return best ?? first;
}

async function shrunk(harness: Harness, files: fc.Arbitrary<Sample>, seed: number, first: FailingFile) {
  let best = await harness.cutDown(await simplest(harness, files, seed, first));
  // A hang is shrunk with less patience, so a slow answer may have passed for one.
  if (best.disagreement.kind === 'hang' && (await harness.run(best.document)).outcome.kind !== 'hung') best = first;
  const { disagreement, document } = best;
  return {
    kind: disagreement.kind,
    message: disagreement.message,
    bytes: document.bytes(),
    text: document.text,
    path: document.path,
  };
}

/** `fuzzParser` for a parser that is run in some other way, such as in a process of its own. */
export async function fuzzRunner(format: Format, runner: Runner, options: ParserOptions): Promise<ParserReport> {
  const { seed = below(Math.random, 2 ** 31), seconds = Infinity, failures = 10, timeout = 5 } = options;
  const { runs = seconds === Infinity ? DEFAULT_RUNS : Infinity } = options;
  const valid = generatorsIn(options.arbitraries, format.id)?.valid;
  if (!valid) throw new TypeError(`The arbitraries option has no valid files for ${format.id}.`);
  const sources: fc.Arbitrary<Sample>[] = [valid, nearMisses(format, valid)];
  const harness = new Harness(format, runner, timeout * 1000, options);
  const report: ParserReport = { seed, inputs: 0, valid: 0, accepted: 0, compared: 0, failures: [] };
  const known = new Set<string>();
  const deadline = Date.now() + seconds * 1000;

  while (report.inputs < runs && Date.now() < deadline && report.failures.length < failures) {
    const files = sources[report.inputs % sources.length] as fc.Arbitrary<Sample>;
    const fileSeed = below(randomFor(seed, report.inputs), 2 ** 31);
    const document = harness.read(fc.sample(files, drawing(fileSeed))[0] as Sample);
    const { outcome, disagreements } = await harness.run(document, known.has('hang') ? harness.shortWait : undefined);
    report.inputs++;
    if (isValid(document)) report.valid++;
    if (outcome.kind === 'accepted') report.accepted++;
    if (outcome.kind === 'accepted' && outcome.value !== undefined && isValid(document)) report.compared++;

    const disagreement = disagreements.find(({ signature }) => !known.has(signature));
    if (disagreement) {
      known.add(disagreement.signature);
      const failure = await shrunk(harness, files, fileSeed, { disagreement, document });
      if (!report.failures.some(({ message }) => message === failure.message)) report.failures.push(failure);
    }
    options.onProgress?.(report);
  }
  return report;
}

/**
 * Tests a parser against fl's, on valid files and near misses, and shrinks each disagreement to a small file. The
 * function may be async. It rejects a file by throwing, and may return the file's value.
 *
 * @example
 * ```js
 * import { fuzzParser } from '@fl/testing';
 * import { toml } from '@fl/toml';
 * import * as arbitraries from '@fl/toml/arbitraries';
 *
 * const acceptsEverything = () => undefined;
 * const { failures } = await fuzzParser(toml, acceptsEverything, { arbitraries, seed: 1, failures: 1 });
 * console.log(failures[0].kind);
 * // → accepts-invalid
 * ```
 */
export function fuzzParser(
  format: Format,
  parse: (input: ParserInput) => unknown,
  options: ParserOptions,
): Promise<ParserReport> {
  return fuzzRunner(format, functionRunner(parse), options);
}
