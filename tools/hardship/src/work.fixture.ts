// Prints how many steps each task takes at two sizes. A step is one run of a block of code, as V8's coverage counts
// them, so the figures are the same on every machine. What a built-in function does without a callback is not seen.
import { Session } from 'node:inspector/promises';

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
// Only code that is compiled from now on has counters.
const { TASKS } = await import('./work-tasks.fixture');

async function stepsOf(work) {
  await session.post('Profiler.takePreciseCoverage');
  await work();
  const { result } = await session.post('Profiler.takePreciseCoverage');
  const blocks = result.flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges));
  return blocks.reduce((sum, { count }) => sum + count, 0);
}

const steps = {};
for (const [name, prepare] of Object.entries(TASKS)) {
  steps[name] = [];
  for (const size of process.argv.slice(2)) steps[name].push(await stepsOf(await prepare(Number(size))));
}
console.log(JSON.stringify(steps));
