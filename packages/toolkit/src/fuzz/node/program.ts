import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { sha256 } from '@fl/core/hash';
import type { ParserFailure, ParserOptions, ParserReport } from '@fl/testing';
import { fuzzRunner, type Outcome, type Runner, showsCrash } from '@fl/testing/internal';
import { findValidFiles } from '../../generate/find';
import type { PluginOptions } from '../../plugins/plugins';
import { findFormat } from '../../registry';
import { parseForeignJson } from '../foreign-json';
import { type Ending, runProgram } from './process';

/** Options of `fuzzProgram`. */
export type ProgramOptions = Omit<ParserOptions, 'arbitraries'> & PluginOptions;

/** The placeholder for the file in a command. `@@` is the one that AFL uses. */
const FILE_MARK = /\{\}|@@/g;
const LONGEST_MESSAGE = 200;

/** A shell gives 128 plus the signal for a program that was killed, and Windows gives far more. 255 is `exit(-1)`. */
const isFatal = (status: number): boolean => status > 128 && status !== 255;

function valueIn(stdout: string): unknown {
  try {
    const json = parseForeignJson(stdout);
    // A single word such as `true` is a result message, not a file's value.
    return typeof json === 'object' && json !== null ? json : undefined;
  } catch {
    return undefined;
  }
}

function outcomeOf({ status, signal, stdout, stderr }: Ending): Outcome {
  if (status === undefined && signal === undefined) return { kind: 'hung' };
  if (status === 0) return { kind: 'accepted', value: valueIn(stdout) };
  const lines = (stderr.trim() || stdout.trim()).split('\n').map((line) => line.trim().slice(0, LONGEST_MESSAGE));
  // A report may quote source code, so the line that names the error is the last one that starts like it.
  const named = lines.findLast((line) => /^[\w.:]*(Error|Exception)\b(:| \[|$)/.test(line));
  const fault = (named ? [named] : lines).find(showsCrash);
  if (fault !== undefined) return { kind: 'crashed', message: fault };
  if (status === undefined || isFatal(status)) return { kind: 'crashed', message: signal ?? `exit status ${status}` };
  return { kind: 'rejected', message: named ?? lines[0] ?? '' };
}

function programRunner(command: readonly string[], folder: string): Runner {
  const takesFile = command.some((word) => word.search(FILE_MARK) >= 0 && !/\s/.test(word));
  return async ({ bytes, path }, milliseconds) => {
    const file = join(folder, path);
    if (takesFile) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    // A word with blanks is a script, in which braces are code.
    const words = command.map((word) => (/\s/.test(word) ? word : word.replace(FILE_MARK, () => file)));
    return outcomeOf(await runProgram(words, bytes, milliseconds));
  };
}

/**
 * Fuzzes a parser that is a program in any language. The program gets each file on its standard input, and by path
 * where `command` has `{}`. It exits with 0 to accept a file, and may then print its value as JSON.
 */
export async function fuzzProgram(
  formatId: string,
  command: readonly string[],
  options: ProgramOptions = {},
): Promise<ParserReport> {
  const format = await findFormat(formatId, options);
  const valid = await findValidFiles(format, options);
  const folder = mkdtempSync(join(tmpdir(), 'fl-fuzz-'));
  try {
    return await fuzzRunner(format, programRunner(command, folder), { ...options, arbitraries: { valid } });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A file name for a failure. The same bytes always get the same name. */
export function failureName({ kind, bytes, path }: ParserFailure): string {
  return `${kind}-${sha256(bytes).slice(0, 8)}${posix.extname(path)}`;
}
