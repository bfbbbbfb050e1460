import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { FileError } from '@fl/core';
import type { Job, Sources } from './plan';
import { type MadeTile, tileMaker } from './tile-maker';

/** A class does not survive the way between threads, so a `FileError` travels as its parts. */
export type Reply = { made: MadeTile[] } | Pick<FileError, 'path' | 'reason'>;

/** Something that makes tiles, one batch at a time. */
export interface Thread {
  make(jobs: Job[]): Promise<MadeTile[]>;
  stop(): Promise<unknown>;
}

function callingThread(sources: Sources): Thread {
  const make = tileMaker(sources);
  return {
    async make(jobs) {
      // Lets signal handlers run.
      await setImmediate();
      return jobs.map(make);
    },
    stop: async () => undefined,
  };
}

function workerThread(program: URL, sources: Sources): Thread {
  // Through `import`, because a thread that starts from a file fails under the parent's --input-type.
  const worker = new Worker(`import(${JSON.stringify(program.href)})`, { eval: true, workerData: sources });
  const ended = once(worker, 'exit').then(() => Promise.reject(new Error('A building thread stopped early.')));
  ended.catch(() => undefined);
  return {
    async make(jobs) {
      worker.postMessage(jobs);
      const [reply] = (await Promise.race([once(worker, 'message'), ended])) as [Reply];
      if ('made' in reply) return reply.made;
      throw new FileError(reply.path, reply.reason);
    },
    stop: () => worker.terminate(),
  };
}

/** Starts threads. Where a bundler has left the worker's file behind, the calling thread does the work. */
export function startThreads(count: number, sources: Sources): Thread[] {
  const program = new URL('./terrain-worker.js', import.meta.url);
  if (count <= 1 || !existsSync(program)) return [callingThread(sources)];
  return Array.from({ length: count }, () => workerThread(program, sources));
}
