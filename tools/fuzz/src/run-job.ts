import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { deserialize } from 'node:v8';
import type { FuzzOptions, FuzzReport } from '@fl/testing';
import { findFormat } from '@fl/toolkit';
import { saveFailure } from './failures';

/** Memory that grows from one input to the next runs into this. */
const HEAP_MEGABYTES = 1536;

export interface Job extends Pick<FuzzOptions, 'seconds' | 'runs' | 'firstRun' | 'failures'> {
  id: string;
  seed: number;
  /** The folder for failures. */
  out: string;
}

export interface Outcome {
  /** Absent when the process died. */
  counts?: Omit<FuzzReport, 'failures'>;
  failures: { message: string; replay?: string }[];
}

/** Fuzzes one format in another process. If that dies, the input that it was on is saved without shrinking. */
export async function runJob(job: Job, program = join(import.meta.dirname, 'job.ts')): Promise<Outcome> {
  const scratch = mkdtempSync(join(tmpdir(), 'fl-fuzz-'));
  const lastInput = join(scratch, 'input');
  try {
    const child = fork(program, [JSON.stringify({ ...job, lastInput })], {
      execArgv: ['--import=tsx', '--conditions=@fl/source', `--max-old-space-size=${HEAP_MEGABYTES}`],
      cwd: import.meta.dirname,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let outcome: Outcome | undefined;
    child.on('message', (message: Outcome) => {
      outcome = message;
    });
    const [errors] = await Promise.all([child.stderr ? text(child.stderr) : '', once(child, 'close')]);
    if (outcome) return outcome;
    const reason = /^.*error.*:.*$/im.exec(errors)?.[0] ?? child.signalCode ?? `status ${child.exitCode}`;
    const message = `the process died: ${reason}`;
    if (!existsSync(lastInput)) return { failures: [{ message }] };
    const failure = { ...deserialize(readFileSync(lastInput)), steps: [], message, cause: undefined };
    return { failures: [{ message, replay: saveFailure({ ...job, format: await findFormat(job.id) }, failure) }] };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
