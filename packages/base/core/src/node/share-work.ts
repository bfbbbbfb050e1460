import { setImmediate } from 'node:timers/promises';
import { threadsFor } from './thread-count';
import { startWorkers, type Thread } from './threads';

/** One item of work, which any thread can do. */
export interface Task<Job, Result> {
  /** Roughly the milliseconds that it takes. They only decide how many threads start, and what each is given. */
  cost: number;
  /** Does it on the calling thread. */
  run(): Result | Promise<Result>;
  /** The same as plain data, for a worker thread. Without this, the calling thread does it. */
  toJob?: (() => Job) | undefined;
}

/** Options of `shareWork`. */
export interface SharingOptions {
  /** The workers' program. It gives `serveThread` a function from a list of jobs to the list of their results. */
  file: URL;
  data: unknown;
  /** How many threads work, the calling one among them. By default, as many as pay. */
  threads?: number | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A worker has its next batch at hand, since the calling thread may be busy when it finishes one. */
const BATCHES_IN_HAND = 2;
/** Batches shrink with the work that is left, so that all threads end together. */
const BATCHES_A_THREAD = 4;
/** Bounds the copies that are under way, and the steps of a progress bar. */
const LONGEST_BATCH_MS = 200;
const MS_BETWEEN_PAUSES = 10;

interface Numbered<T> {
  index: number;
  task: T;
}

/** Tasks that are taken from both ends. Neighbours are similar, so each thread then has less code to warm up. */
class Queue<T extends { cost: number }> {
  readonly #tasks: readonly Numbered<T>[];
  #start = 0;
  #end: number;
  #cost: number;

  constructor(tasks: readonly Numbered<T>[]) {
    this.#tasks = tasks;
    this.#end = tasks.length;
    this.#cost = tasks.reduce((sum, { task }) => sum + task.cost, 0);
  }

  *fromFront(): Generator<Numbered<T>> {
    while (this.#start < this.#end) {
      const first = this.#tasks[this.#start++] as Numbered<T>;
      this.#cost -= first.task.cost;
      yield first;
    }
  }

  /** A share of what is left, and at least one task if there is any. The very first is kept for the front. */
  batchFromBack(share: number): Numbered<T>[] {
    const costLeft = this.#cost - Math.min(this.#cost * share, LONGEST_BATCH_MS);
    const start = Math.max(this.#start, 1);
    const end = this.#end;
    while (start < this.#end && (this.#end === end || this.#cost > costLeft))
      this.#cost -= (this.#tasks[--this.#end] as Numbered<T>).task.cost;
    return this.#tasks.slice(this.#end, end);
  }

  clear(): void {
    this.#start = this.#end;
  }
}

/**
 * Does tasks on the calling thread and on workers, and gives the results in the order of the tasks. The calling thread
 * also does whatever a worker fails at, so a thread that cannot start changes no answer, and an error keeps its class.
 */
export async function shareWork<Job, Result>(
  tasks: readonly Task<Job, Result>[],
  { file, data, threads, onProgress }: SharingOptions,
): Promise<Result[]> {
  type Entry = Numbered<Task<Job, Result>>;
  const entries = tasks.map((task, index) => ({ index, task }));
  const movable = entries.filter(({ task }) => task.toJob);
  const count = threads ?? threadsFor(movable.map(({ task }) => task.cost));
  const workers = startWorkers<Job[], Result[]>(Math.min(count, movable.length) - 1, file, data);
  const queue = new Queue(movable);
  const returned: Entry[] = [];
  const results = new Array<Result>(tasks.length);
  let done = 0;
  let isOver = false;

  function finish({ index }: Entry, result: Result): void {
    results[index] = result;
    onProgress?.(++done, tasks.length);
  }

  async function workHere(work: Iterable<Entry>): Promise<void> {
    let pausedAt = performance.now();
    for (const entry of work) {
      finish(entry, await entry.task.run());
      if (workers.length === 0 || performance.now() - pausedAt < MS_BETWEEN_PAUSES) continue;
      // Lets the workers' answers in.
      await setImmediate();
      pausedAt = performance.now();
    }
  }

  async function feed(worker: Thread<Job[], Result[]>): Promise<void> {
    for (;;) {
      const batch = queue.batchFromBack(1 / (BATCHES_A_THREAD * count));
      if (batch.length === 0) return;
      let answers: Result[];
      try {
        answers = await worker.run(batch.map(({ task }) => task.toJob?.() as Job));
      } catch (error) {
        if (process.env.FL_DEBUG && !isOver) console.error('A worker thread failed:', error);
        for (const entry of batch) returned.push(entry);
        return;
      }
      for (const [nth, entry] of batch.entries()) finish(entry, answers[nth] as Result);
    }
  }

  try {
    const feeding = Array.from({ length: BATCHES_IN_HAND }, () => workers.map(feed)).flat();
    const working = workHere(entries.filter(({ task }) => !task.toJob)).then(() => workHere(queue.fromFront()));
    await Promise.all([working, ...feeding]);
    // In order, so that the same error comes first as on one thread.
    await workHere(returned.sort((a, b) => a.index - b.index));
    return results;
  } finally {
    isOver = true;
    queue.clear();
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
