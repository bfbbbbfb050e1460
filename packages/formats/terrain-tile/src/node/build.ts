import { availableParallelism } from 'node:os';
import { FileError } from '@fl/core';
import { type FileWrite, writeFiles } from '@fl/core/node';
import { startThreads, type Thread } from '@fl/core/node/internal';
import { filesOf, type Job, type MadeTile } from '../build/tile-maker';
import { batchMaker } from './disk';
import { type BuildOptions, outputPath, planBuild } from './plan';

/** What happened to the tiles that the bounds cover. */
export interface BuildResult {
  /** The sum of the next four. */
  tiles: number;
  written: number;
  /** Tiles that were already complete, and were not changed. */
  existing: number;
  /** Outside the input, so not written. */
  outside: number;
  /** Tiles that were not built because the build was aborted. */
  remaining: number;
  /** How many of the written tiles have samples that had no data. */
  filled: number;
  /** How many threads did the work. */
  threads: number;
  /** With `satellite`: how many pictures were written, and how many of those have pixels that had no data. */
  pictures?: { written: number; filled: number };
}

/** Tiles that a thread takes at once. They lie together, and so share what it reads. */
const BATCH = 16;
const MOST_THREADS = 8;

/**
 * Builds tiles from GeoTIFFs. Each file is written completely or not at all, so a build can be stopped and resumed. The
 * bytes do not depend on how the work was divided. Rejects with `BuildRefused`, or with a `FileError` for a bad input
 * or output.
 */
export async function buildTerrain(options: BuildOptions): Promise<BuildResult> {
  const { signal, onProgress, threads: wanted = Math.min(availableParallelism(), MOST_THREADS) } = options;
  const { tiles, jobs, sources } = await planBuild(options);
  const existing = tiles - jobs.length;
  options.onPlan?.({ tiles, existing });

  const threads = startThreads(Math.min(wanted, Math.ceil(jobs.length / BATCH)), {
    file: new URL('./terrain-worker.js', import.meta.url),
    setup: batchMaker,
    data: sources,
  });
  const result = {
    tiles,
    written: 0,
    existing,
    outside: 0,
    remaining: jobs.length,
    filled: 0,
    threads: threads.length,
  };
  const pictures = { written: 0, filled: 0 };
  const expected = (options.existing ?? 'refuse') === 'refuse' ? 'absent' : undefined;
  const write = options.save ?? writeFiles;
  let writing: Promise<unknown> = Promise.resolve();
  const save = async (made: readonly MadeTile[]): Promise<void> => {
    const writesOf = async (one: MadeTile): Promise<FileWrite[]> =>
      (await filesOf(one, options)).map(({ layer, bytes }) => ({
        path: outputPath(options, one.tile, layer),
        bytes,
        expected,
      }));
    const writes = (await Promise.all(made.map(writesOf))).flat();
    writing = writing.then(() => write(writes));
    await writing;
    for (const { files, picture, filled } of made) {
      result[files.length > 0 || picture ? 'written' : 'outside']++;
      result.remaining--;
      if (filled > 0) result.filled++;
      if (picture) pictures.written++;
      if (picture?.hasGaps) pictures.filled++;
    }
    onProgress?.(jobs.length - result.remaining, jobs.length);
  };

  let next = 0;
  const failures: unknown[] = [];
  const work = async (thread: Thread<Job[], MadeTile[]>): Promise<void> => {
    while (next < jobs.length && failures.length === 0 && !signal?.aborted) {
      next += BATCH;
      const made = await thread.run(jobs.slice(next - BATCH, next));
      if (!signal?.aborted) await save(made);
    }
  };
  await Promise.all(threads.map((thread) => work(thread).catch((error) => failures.push(error))));
  await Promise.all(threads.map((thread) => thread.stop()));
  // The signal that aborts a build also makes the write in progress give up, which is no failure.
  for (const failure of failures) if (!(signal?.aborted && failure instanceof FileError)) throw failure;
  return options.satellite?.length ? { ...result, pictures } : result;
}
