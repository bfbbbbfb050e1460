// The program of each building thread. A bundle must keep it as `terrain-worker.js`, beside the code that starts it.
import { parentPort, workerData } from 'node:worker_threads';
import { FileError } from '@fl/core';
import type { Job } from './plan';
import type { Reply } from './threads';
import { tileMaker } from './tile-maker';

if (parentPort) {
  const port = parentPort;
  const make = tileMaker(workerData);
  const reply = (message: Reply): void => port.postMessage(message);
  port.on('message', (jobs: Job[]) => {
    try {
      reply({ made: jobs.map(make) });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      reply({ path: error.path, reason: error.reason });
    }
  });
}
