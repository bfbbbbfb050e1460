import { run } from './run';
import { processStreams } from './streams';

// Work that never settles lets Node end early, and that must not look like success.
process.exitCode = 2;
// The bundle is CommonJS, which has no top-level `await`.
void run(process.argv.slice(2), processStreams()).then((status) => {
  process.exitCode = status;
});
