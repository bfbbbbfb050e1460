import { availableParallelism } from 'node:os';

/** A thread must load and compile its own code, so it saves nothing on less work than this. */
const LEAST_MS_A_THREAD = 400;
/** Each takes tens of megabytes, and the calling thread must keep them all fed. */
const MOST_THREADS = 8;

/** How many threads pay for so many milliseconds of work. */
export function threadsFor(cost: number, cores = availableParallelism()): number {
  return Math.max(1, Math.min(cores, MOST_THREADS, Math.floor(cost / LEAST_MS_A_THREAD)));
}
