// The one place that starts worker threads.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { FileError } from '../project/file-tree';
import { currentBundle } from './bundle';

/** Makes the function that does one thread's jobs, from the data that all threads share. */
export type ThreadSetup<Data, Job, Result> = (data: Data) => (job: Job) => Result | Promise<Result>;

/** Something that does jobs, one at a time. */
export interface Thread<Job, Result> {
  run(job: Job): Promise<Result>;
  stop(): Promise<unknown>;
}

/** What `startThreads` starts. */
export interface ThreadProgram<Data, Job, Result> {
  /** A module that gives `setup` to `serveThread`. */
  file: URL;
  setup: ThreadSetup<Data, Job, Result>;
  data: Data;
}

/** A class does not survive the way between threads, so a `FileError` travels as its parts. */
type Reply<Result> = { result: Result } | Pick<FileError, 'path' | 'reason'>;

function callingThread<Data, Job, Result>({ setup, data }: ThreadProgram<Data, Job, Result>): Thread<Job, Result> {
  const work = setup(data);
  return {
    async run(job) {
      // Lets signal handlers run.
      await setImmediate();
      return work(job);
    },
    stop: async () => undefined,
  };
}

/** The script that runs a thread's program, if that is in our bundle or on the disk. */
function scriptOf(file: URL): string | undefined {
  const bundle = currentBundle();
  if (bundle) return bundle.threadScript(posix.basename(file.pathname));
  // Through `import`, because a thread that starts from a file fails under the parent's --input-type.
  return existsSync(file) ? `import(${JSON.stringify(file.href)})` : undefined;
}

function startWorker(script: string, data: unknown): { worker: Worker; ended: Promise<never> } {
  const worker = new Worker(script, { eval: true, workerData: data });
  const ended = once(worker, 'exit').then(() => Promise.reject(new Error('A worker thread stopped early.')));
  ended.catch(() => undefined);
  return { worker, ended };
}

function workerThread<Job, Result>(script: string, data: unknown): Thread<Job, Result> {
  let started: ReturnType<typeof startWorker> | undefined;
  return {
    async run(job) {
      started ??= startWorker(script, data);
      const { worker, ended } = started;
      worker.postMessage(job);
      const [reply] = (await Promise.race([once(worker, 'message'), ended])) as [Reply<Result>];
      if ('result' in reply) return reply.result;
      throw new FileError(reply.path, reply.reason);
    },
    stop: async () => started?.worker.terminate(),
  };
}

/**
 * Threads, each of which starts with its first job. For a count of 1, and where a bundler has left the program's file
 * behind, the calling thread does the work.
 */
export function startThreads<Data, Job, Result>(
  count: number,
  program: ThreadProgram<Data, Job, Result>,
): Thread<Job, Result>[] {
  const script = count > 1 ? scriptOf(program.file) : undefined;
  if (script === undefined) return [callingThread(program)];
  return Array.from({ length: count }, () => workerThread(script, program.data));
}

/** The whole of a thread's program. It does nothing on the main thread. */
export function serveThread<Data, Job, Result>(setup: ThreadSetup<Data, Job, Result>): void {
  const port = parentPort;
  if (!port) return;
  const work = setup(workerData);
  const reply = (message: Reply<Result>): void => port.postMessage(message);
  port.on('message', async (job: Job) => {
    try {
      reply({ result: await work(job) });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      reply({ path: error.path, reason: error.reason });
    }
  });
}
