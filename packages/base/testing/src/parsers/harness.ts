import type { Document, Format } from '@fl/core';
import { smallerFiles } from '../fuzz/cuts';
import { limitsOf } from '../fuzz/trial';
import { type Fault, firstError, isSound, type JudgeOptions, judge } from './judge';
import type { Outcome, Runner } from './outcome';

/** A file to try. */
export interface Sample {
  bytes: Uint8Array;
  path?: string | undefined;
}

/** A file that shows a fault. */
export interface Witness {
  fault: Fault;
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
  readonly #options: JudgeOptions;
  readonly #timeoutMs: number;
  #slowestMs = 0;

  constructor(format: Format, runner: Runner, timeoutMs: number, options: JudgeOptions) {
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

  async run(document: Document, milliseconds = this.#timeoutMs): Promise<{ outcome: Outcome; faults: Fault[] }> {
    const { text, path } = document;
    const start = Date.now();
    // A copy, since a parser may write into its input.
    const outcome = await this.#runner({ bytes: Uint8Array.from(document.bytes()), text, path }, milliseconds);
    if (outcome.kind !== 'hung') this.#slowestMs = Math.max(this.#slowestMs, Date.now() - start);
    return { outcome, faults: judge(document, outcome, this.#options) };
  }

  /** Whether fl's reading of another file leaves the same fault possible, and brings no new doubt. */
  #mayShow(document: Document, { fault, document: known }: Witness): boolean {
    if (isSound(document) !== isSound(known)) return false;
    if (fault.kind === 'accepts-invalid' && firstError(document)?.code !== firstError(known)?.code) return false;
    // A file that fl reads only with a new warning may be one that a stricter parser is right to refuse.
    const codes = new Set(known.diagnostics.map(({ code }) => code));
    const isJudgedByFl = fault.kind !== 'crash' && fault.kind !== 'hang';
    return !isJudgedByFl || document.diagnostics.every(({ code, severity }) => severity === 'info' || codes.has(code));
  }

  /** Another file as a witness of the same fault, if it is one. */
  async retry(document: Document, known: Witness): Promise<Witness | undefined> {
    if (!this.#mayShow(document, known)) return undefined;
    const { faults } = await this.run(document, known.fault.kind === 'hang' ? this.shortWait : undefined);
    const fault = faults.find(({ signature }) => signature === known.fault.signature);
    return fault && { fault, document };
  }

  /** Cuts lines, words and bytes from a witness for as long as it shows its fault. */
  async cutDown(witness: Witness): Promise<Witness> {
    let best = witness;
    let tried = 0;
    let ran = 0;
    const canGoOn = (): boolean => tried < MOST_CUTS_TRIED && ran < MOST_CUTS_RUN;
    for (let last: Witness | undefined; best !== last && canGoOn(); ) {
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
