// The program of each encoding thread. A bundle must keep it as `texture-worker.js`, beside the code that starts it.
import { serveThread } from '@fl/core/node/internal';
import { textureMaker } from './encode';

serveThread(textureMaker);
