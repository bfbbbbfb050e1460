import { availableParallelism } from 'node:os';

/** A thread must load and compile its own code, so it saves nothing on less work than this. */
const LEAST_MS_A_THREAD = 400;
/** Each takes tens of megabytes, and the calling thread must keep them all fed. */
const MOST_THREADS = 8;

/** How many threads are worth starting for tasks with these durations, in milliseconds. */
export function threadsFor(costs: readonly number[], cores = availableParallelism()): number {
  const total = costs.reduce((sum, cost) => sum + cost, 0);
  const longest = costs.reduce((most, cost) => Math.max(most, cost), 0);
  // A task is never split, so further threads can only take the others.
  const paying = Math.min(total / LEAST_MS_A_THREAD, 1 + (total - longest) / LEAST_MS_A_THREAD, costs.length);
  return Math.max(1, Math.min(cores, MOST_THREADS, Math.floor(paying)));
}
