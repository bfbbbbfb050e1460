import { type Diagnostic, type Document, formatDiagnostic, type Severity } from '@fl/core';
import { printable } from '@fl/core/internal';
import picocolors from 'picocolors';
import type { Output, Streams } from './streams';

type Colours = ReturnType<typeof picocolors.createColors>;

const PROGRESS_DELAY_MS = 300;
const PROGRESS_WIDTH = 24;

function coloursFor({ isTerminal }: Output): Colours {
  return picocolors.createColors(isTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

/** Escapes control characters in text of several lines. */
export function safeLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

function quoted(arg: string): string {
  return /^[\w./:=,+@%\\-]+$/.test(arg) ? arg : `'${arg}'`;
}

/** A command's output: results on standard output, everything else on standard error. */
export class Terminal {
  /** The exit status so far. */
  status: 0 | 1 | 2 = 0;
  readonly streams: Streams;
  readonly colours: Colours;
  /** The command as a user would type it again. */
  readonly commandLine: string;
  #isShowingProgress = false;

  constructor(streams: Streams, args: readonly string[] = []) {
    this.commandLine = ['fl', ...args.map(quoted)].join(' ');
    this.streams = streams;
    this.colours = coloursFor(streams.stdout);
  }

  #clearProgress(): void {
    if (this.#isShowingProgress) this.streams.stderr.write('\r\x1b[K');
    this.#isShowingProgress = false;
  }

  /** Prints a result. Any text from a user's files must already have been through `printable` or `safeLines`. */
  print(text: string): void {
    this.#clearProgress();
    this.streams.stdout.write(`${text}\n`);
  }

  printJson(value: unknown): void {
    // JSON escapes the C0 controls by itself, but a terminal also acts on these.
    this.print(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, printable));
  }

  /** Prints a file's bytes as they are, unless a terminal would act on them. */
  printBytes(bytes: Uint8Array): void {
    this.#clearProgress();
    this.streams.stdout.write(this.streams.stdout.isTerminal ? safeLines(new TextDecoder().decode(bytes)) : bytes);
  }

  /** Prints a unified diff, in colour. */
  printDiff(patch: string): void {
    const { red, green, cyan } = this.colours;
    const paints: Record<string, (line: string) => string> = { '-': red, '+': green, '@': cyan };
    this.print(safeLines(patch.trimEnd()).replace(/^[-+@].*/gm, (line) => paints[line.charAt(0)]?.(line) ?? line));
  }

  /** Prints one line on standard error. */
  note(text: string): void {
    this.#clearProgress();
    this.streams.stderr.write(`${printable(text)}\n`);
  }

  /** Shows a diagnostic with its code frame, on standard output or standard error. */
  show(diagnostic: Diagnostic, document: Document | undefined, stream: 'stdout' | 'stderr' = 'stdout'): void {
    this.#clearProgress();
    const { red, yellow, cyan, bold, dim } = coloursFor(this.streams[stream]);
    const paints: Record<Severity | 'place' | 'faint', (text: string) => string> = {
      error: red,
      warning: yellow,
      info: cyan,
      place: bold,
      faint: dim,
    };
    this.streams[stream].write(
      `${formatDiagnostic(diagnostic, { text: document?.text, paint: (role, text) => paints[role](text) })}\n\n`,
    );
  }

  /** A callback that draws a progress bar, on a terminal and only once the work has proved slow. */
  progress(label: string): (done: number, total: number) => void {
    let nextAt = Date.now() + PROGRESS_DELAY_MS;
    return (done, total) => {
      if (done === total) this.#clearProgress();
      if (!this.streams.stderr.isTerminal || done === total || Date.now() < nextAt) return;
      nextAt = Date.now() + PROGRESS_DELAY_MS / 3;
      const bar = '#'.repeat(Math.floor((done / total) * PROGRESS_WIDTH)).padEnd(PROGRESS_WIDTH, '.');
      this.streams.stderr.write(`\r${label} [${bar}] ${done}/${total}`);
      this.#isShowingProgress = true;
    };
  }
}
