// Runs the checks whose names contain the first argument, or all of them.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { checks } from './checks';

async function runHere(name: string): Promise<void> {
  try {
    await checks[name]?.();
    console.log(`${name}: passed`);
  } catch (error) {
    console.log(`${name}: FAILED\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

/** A check blocks while its programs run, so each gets a process of its own. */
async function runSideBySide(names: readonly string[]): Promise<void> {
  const waiting = names.values();
  async function work(): Promise<void> {
    for (const name of waiting) {
      const [status] = await once(fork(import.meta.filename, [name]), 'exit');
      if (status !== 0) process.exitCode = 1;
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

const word = process.argv[2] ?? '';
const chosen = Object.keys(checks).filter((name) => name.includes(word));
if (chosen.length === 0) {
  console.error(`No check has "${word}" in its name. The checks are: ${Object.keys(checks).join(', ')}.`);
  process.exitCode = 2;
} else if (Object.hasOwn(checks, word)) {
  await runHere(word);
} else {
  await runSideBySide(chosen);
}
