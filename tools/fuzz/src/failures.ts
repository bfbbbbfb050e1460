import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Format, fromJson, type Json, toJson } from '@fl/core';
import type { FuzzFailure, Trial } from '@fl/testing';
import { repository } from './corpus';

/** The contents of `failure.json`. The input is saved beside it. */
interface Saved {
  version: 1;
  format: string;
  message: string;
  replay: string;
  /** Repeats the run that found it, given the same corpus. */
  rerun: string;
  input: string;
  path?: string | undefined;
  steps: Json;
  stack?: string[] | undefined;
}

/** A format, a seed, and the folder that failures go in. */
export interface FailureSource {
  format: Format;
  seed: number;
  out: string;
}

/** Saves a failure in a folder of its own, and gives the command that replays it. */
export function saveFailure({ format, seed, out }: FailureSource, failure: Omit<FuzzFailure, 'law'>): string {
  const { bytes, path, steps, message, cause, run } = failure;
  const folder = join(out, `${format.id}-${seed}-${run}`);
  const shown = relative(repository, folder).replaceAll('\\', '/');
  const saved: Saved = {
    version: 1,
    format: format.id,
    message,
    replay: `npm run fuzz -- --replay ${/^[\w./-]+$/.test(shown) ? shown : `"${shown}"`}`,
    rerun: `npm run fuzz -- ${format.id} --seed ${seed} --first-run ${run} --runs 1`,
    input: `input${format.extensions[0] ?? ''}`,
    path,
    steps: toJson(steps),
    stack: cause instanceof Error ? cause.stack?.split('\n') : undefined,
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, saved.input), bytes);
  writeFileSync(join(folder, 'failure.json'), `${JSON.stringify(saved, null, 2)}\n`);
  return saved.replay;
}

/** Reads what `saveFailure` wrote. */
export function loadFailure(folder: string): { id: string; trial: Trial } {
  const { format, input, path, steps }: Saved = JSON.parse(readFileSync(join(folder, 'failure.json'), 'utf8'));
  const bytes = new Uint8Array(readFileSync(join(folder, input)));
  return { id: format, trial: { bytes, path, steps: fromJson(steps) as unknown as Trial['steps'] } };
}
