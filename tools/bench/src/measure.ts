import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from './median';
import { bundleProbe } from './probe';

/** The median milliseconds of each function, warm. They take turns, so that a busy moment affects them all equally. */
export function race<Name extends string>(
  runners: Record<Name, () => unknown>,
  { rounds = 15, warmUp = 5 } = {},
): Record<Name, number> {
  const entries = Object.entries<() => unknown>(runners).map(([name, run]) => ({ name, run, times: [] as number[] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { run, times } of entries) {
      const cpu = process.cpuUsage();
      const start = performance.now();
      run();
      const elapsed = performance.now() - start;
      const { user, system } = process.cpuUsage(cpu);
      // On a quiet machine the clock time is smaller. On a busy one, this leaves out the wait for a core.
      if (round >= 0) times.push(Math.min(elapsed, (user + system) / 1000));
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** What a fresh process cost. CPU time and memory are `NaN` where they were not measured. */
export interface ProcessCost {
  ms: number;
  cpuMs: number;
  peakMb: number;
}

/** A command line, which starts with `process.execPath` for Node. `before` runs ahead of each process, and is not timed. */
export type Command = readonly string[] | { line: readonly string[]; before(): void };

/** A crash of Node and a refusal by fl also end with status 1. They show by what they print. */
const UNFINISHED = /^(Node\.js v\d|fl: )/m;

function runOnce(command: Command, usageScript: string | undefined): ProcessCost {
  if ('before' in command) command.before();
  const [program = '', ...args] = 'line' in command ? command.line : command;
  const preload = usageScript && program === process.execPath ? ['--require', usageScript] : [];
  const start = performance.now();
  const { status, error, output } = spawnSync(program, [...preload, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  // Status 1 is a check that found errors, which real files have.
  if ((status !== 0 && status !== 1) || UNFINISHED.test(String(output[2])))
    throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? output[2]}`);
  return { ms, cpuMs: Number.NaN, peakMb: Number.NaN, ...JSON.parse(String(output[3]) || '{}') };
}

function medianCost(costs: readonly ProcessCost[]): ProcessCost {
  const of = (key: keyof ProcessCost): number => median(costs.map((cost) => cost[key]));
  return { ms: of('ms'), cpuMs: of('cpuMs'), peakMb: of('peakMb') };
}

/** The median cost of each command, in fresh processes that take turns in the order given. */
export function raceProcesses<Name extends string>(
  commands: Record<Name, Command>,
  { rounds = 5, warmUp = 0, withUsage = true } = {},
): Record<Name, ProcessCost> {
  const entries = Object.entries<Command>(commands).map(([name, command]) => ({
    name,
    command,
    costs: [] as ProcessCost[],
  }));
  const folder = mkdtempSync(join(tmpdir(), 'fl-bench-'));
  try {
    const usageScript = withUsage ? bundleProbe('usage', folder, 'cjs') : undefined;
    for (let round = -warmUp; round < rounds; round++) {
      for (const { command, costs } of entries) {
        const cost = runOnce(command, usageScript);
        if (round >= 0) costs.push(cost);
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return Object.fromEntries(entries.map(({ name, costs }) => [name, medianCost(costs)])) as Record<Name, ProcessCost>;
}
