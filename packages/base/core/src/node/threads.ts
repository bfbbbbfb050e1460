// The one place that starts worker threads.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { FileError } from '../project/file-tree';
import { currentBundle } from './bundle';

/** Makes the function that does one thread's jobs, from the data that all threads share. */
export type ThreadSetup<Data, Job, Result> = (data: Data) => (job: Job) => Result | Promise<Result>;

/** Something that does jobs, one at a time. A worker thread may be given the next before it has finished one. */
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

interface Waiting<Result> {
  resolve(result: Result): void;
  reject(error: unknown): void;
}

function workerThread<Job, Result>(script: string, data: unknown): Thread<Job, Result> {
  /** In the order of the jobs, which is also that of the replies. */
  const waiting: Waiting<Result>[] = [];
  let worker: Worker | undefined;
  let failure: unknown;

  function answer(reply: Reply<Result>): void {
    const job = waiting.shift();
    if ('result' in reply) job?.resolve(reply.result);
    else job?.reject(new FileError(reply.path, reply.reason));
  }

  function fail(error: unknown): void {
    failure ??= error;
    for (const { reject } of waiting.splice(0)) reject(failure);
  }

  return {
    async run(job) {
      if (failure) throw failure;
      worker ??= new Worker(script, { eval: true, workerData: data })
        .on('message', answer)
        .on('error', fail)
        .on('messageerror', fail)
        .on('exit', () => fail(new Error('A worker thread stopped early.')));
      worker.postMessage(job);
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    stop: async () => worker?.terminate(),
  };
}

/** Worker threads, each of which starts with its first job. There are none where a bundler has left `file` behind. */
export function startWorkers<Job, Result>(count: number, file: URL, data: unknown): Thread<Job, Result>[] {
  const script = count > 0 ? scriptOf(file) : undefined;
  return script === undefined ? [] : Array.from({ length: count }, () => workerThread(script, data));
}

/**
 * Threads, each of which starts with its first job. For a count of 1, and where a bundler has left the program's file
 * behind, the calling thread does the work.
 */
export function startThreads<Data, Job, Result>(
  count: number,
  program: ThreadProgram<Data, Job, Result>,
): Thread<Job, Result>[] {
  const workers = startWorkers<Job, Result>(count > 1 ? count : 0, program.file, program.data);
  return workers.length > 0 ? workers : [callingThread(program)];
}

/** The whole of a thread's program. It does nothing on the main thread. */
export function serveThread<Data, Job, Result>(setup: ThreadSetup<Data, Job, Result>): void {
  const port = parentPort;
  if (!port) return;
  const work = setup(workerData);
  const reply = (message: Reply<Result>): void => port.postMessage(message);
  const serve = async (job: Job): Promise<void> => {
    try {
      reply({ result: await work(job) });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      reply({ path: error.path, reason: error.reason });
    }
  };
  let last = Promise.resolve();
  port.on('message', (job: Job) => {
    last = last.then(() => serve(job));
  });
}
