import { availableParallelism, totalmem } from 'node:os';
import { startThreads, type Thread } from '@fl/core/node/internal';
import { type Encoded, type TextureJob, textureMaker } from './encode';

/** Encodes on several threads. A job waits until one of them is free. */
export interface EncoderPool {
  encode(job: TextureJob): Promise<Encoded>;
  stop(): Promise<unknown>;
}

const BYTES_PER_THREAD = 2 ** 30;

/** One for each core, as far as memory allows. */
export function defaultThreads(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_PER_THREAD)));
}

export function startEncoders(count: number): EncoderPool {
  const file = new URL('./texture-worker.js', import.meta.url);
  const threads = startThreads(count, { file, setup: textureMaker, data: undefined });
  const idle = [...threads];
  const waiting: ((thread: Thread<TextureJob, Encoded>) => void)[] = [];
  return {
    async encode(job) {
      const thread = idle.pop() ?? (await new Promise<Thread<TextureJob, Encoded>>((take) => waiting.push(take)));
      try {
        return await thread.run(job);
      } finally {
        const next = waiting.shift();
        if (next) next(thread);
        else idle.push(thread);
      }
    },
    stop: () => Promise.all(threads.map((thread) => thread.stop())),
  };
}
