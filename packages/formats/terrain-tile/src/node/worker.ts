// The program of each building thread. A bundle must keep it as `terrain-worker.js`, beside the code that starts it.
import { serveThread } from '@fl/core/node/internal';
import { batchMaker } from './disk';

serveThread(batchMaker);
