import type { Document, Format } from '@fl/core';
import { smallerFiles } from '../fuzz/cuts';
import { limitsOf } from '../fuzz/trial';
import { type ComparisonOptions, type Disagreement, findDisagreements, firstError, isValid } from './disagreements';
import type { Outcome, Runner } from './outcome';

/** A file to try. */
export interface Sample {
  bytes: Uint8Array;
  path?: string | undefined;
}

/** A file that shows a disagreement. */
export interface FailingFile {
  disagreement: Disagreement;
  document: Document;
}

/** How many times the parser is run to cut one file down. */
const MOST_CUTS_RUN = 500;
/** Most cuts give a file of the other verdict, which costs fl a parse and the parser nothing. */
const MOST_CUTS_TRIED = 20_000;
/** Every hang costs the whole wait. So after the first, the wait is cut to this many times the slowest answer. */
const PATIENCE = 4;
const SHORTEST_WAIT_MS = 100;

/** Runs one parser beside fl's. */
export class Harness {
  readonly #format: Format;
  readonly #runner: Runner;
  readonly #options: ComparisonOptions;
  readonly #timeoutMs: number;
  #slowestMs = 0;

  constructor(format: Format, runner: Runner, timeoutMs: number, options: ComparisonOptions) {
    this.#format = format;
    this.#runner = runner;
    this.#timeoutMs = timeoutMs;
    this.#options = options;
  }

  /** How long to wait once the parser is known to hang. */
  get shortWait(): number {
    return Math.min(this.#timeoutMs, Math.max(SHORTEST_WAIT_MS, PATIENCE * this.#slowestMs));
  }

  /** fl's reading of a file, without its byte order mark: few specs say whether one is allowed. */
  read({ bytes, path = `input${this.#format.extensions[0] ?? ''}` }: Sample): Document {
    const options = { path, limits: limitsOf({}) };
    const document = this.#format.parse(bytes, options);
    const isMarked = document.encoding === 'utf-8' && new TextEncoder().encode(document.text).length < bytes.length;
    return isMarked ? this.#format.parse(new TextEncoder().encode(document.text), options) : document;
  }

  async run(
    document: Document,
    milliseconds = this.#timeoutMs,
  ): Promise<{ outcome: Outcome; disagreements: Disagreement[] }> {
    const { text, path } = document;
    const start = Date.now();
    // A copy, since a parser may write into its input.
    const outcome = await this.#runner({ bytes: Uint8Array.from(document.bytes()), text, path }, milliseconds);
    if (outcome.kind !== 'hung') this.#slowestMs = Math.max(this.#slowestMs, Date.now() - start);
    return { outcome, disagreements: findDisagreements(document, outcome, this.#options) };
  }

  /** Whether fl's reading of another file leaves the same disagreement possible, and brings no new doubt. */
  #mayShow(document: Document, { disagreement, document: known }: FailingFile): boolean {
    if (isValid(document) !== isValid(known)) return false;
    if (disagreement.kind === 'accepts-invalid' && firstError(document)?.code !== firstError(known)?.code) return false;
    // A file that fl reads only with a new warning may be one that a stricter parser is right to refuse.
    const codes = new Set(known.diagnostics.map(({ code }) => code));
    const dependsOnFl = disagreement.kind !== 'crash' && disagreement.kind !== 'hang';
    return !dependsOnFl || document.diagnostics.every(({ code, severity }) => severity === 'info' || codes.has(code));
  }

  /** Tries another file, and gives it if it shows the same disagreement. */
  async retry(document: Document, known: FailingFile): Promise<FailingFile | undefined> {
    if (!this.#mayShow(document, known)) return undefined;
    const { disagreements } = await this.run(document, known.disagreement.kind === 'hang' ? this.shortWait : undefined);
    const disagreement = disagreements.find(({ signature }) => signature === known.disagreement.signature);
    return disagreement && { disagreement, document };
  }

  /** Cuts lines, words and bytes from a file for as long as it shows its disagreement. */
  async cutDown(failing: FailingFile): Promise<FailingFile> {
    let best = failing;
    let tried = 0;
    let ran = 0;
    const canGoOn = (): boolean => tried < MOST_CUTS_TRIED && ran < MOST_CUTS_RUN;
    for (let last: FailingFile | undefined; best !== last && canGoOn(); ) {
      last = best;
      const cuts = smallerFiles(best.document.bytes());
      for (let step = cuts.next(); !step.done && canGoOn(); tried++) {
        const document = this.read({ bytes: step.value, path: best.document.path });
        if (this.#mayShow(document, best)) ran++;
        const smaller = await this.retry(document, best);
        best = smaller ?? best;
        step = cuts.next(smaller !== undefined);
      }
    }
    return best;
  }
}
