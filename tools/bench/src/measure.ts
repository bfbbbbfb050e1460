import { spawnSync } from 'node:child_process';

export function median(figures: readonly number[]): number {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? Number.NaN;
}

/** The median milliseconds of each function, warm. They take turns, so that a busy moment costs them all alike. */
export function race<Name extends string>(
  runners: Record<Name, () => unknown>,
  { rounds = 15, warmUp = 5 } = {},
): Record<Name, number> {
  const entries = Object.entries<() => unknown>(runners).map(([name, run]) => ({ name, run, times: [] as number[] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { run, times } of entries) {
      const [cpu, start] = [process.cpuUsage(), performance.now()];
      run();
      const [elapsed, { user, system }] = [performance.now() - start, process.cpuUsage(cpu)];
      // On a quiet machine the clock is the lesser. On a busy one, this leaves out the wait for a core.
      if (round >= 0) times.push(Math.min(elapsed, (user + system) / 1000));
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** What a fresh process cost. CPU time and memory are known only for Node. */
export interface ProcessCost {
  ms: number;
  cpuMs: number;
  peakMb: number;
}

/** The most memory that this process has held. On Linux `maxRSS` starts at that of the parent, which may be more. */
function peakMb(): number {
  const status = process.platform === 'linux' ? process.getBuiltinModule('fs').readFileSync('/proc/self/status') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(String(status))?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}

const REPORT_USAGE = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  process.getBuiltinModule('fs').writeSync(3, JSON.stringify([(user + system) / 1000, (${peakMb})()]) + '\\n');
})`;

function runOnce([program = '', ...args]: readonly string[], withUsage: boolean): ProcessCost {
  const preload =
    withUsage && program === process.execPath
      ? [`--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`]
      : [];
  const start = performance.now();
  const { status, error, output } = spawnSync(program, [...preload, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  // Status 1 is a check that found errors, which real files have.
  if (status !== 0 && status !== 1)
    throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? output[2]}`);
  const [cpuMs = Number.NaN, peakMb = Number.NaN]: number[] = JSON.parse(
    String(output[3]).trim().split('\n').at(-1) || '[]',
  );
  return { ms, cpuMs, peakMb };
}

/**
 * The median cost of each command line, in fresh processes that take turns. Start one with `process.execPath` for Node.
 * `before` runs ahead of each process, to put back what the last one changed.
 */
export function raceProcesses<Name extends string>(
  commands: Record<Name, readonly string[]>,
  { rounds = 5, withUsage = true, before }: { rounds?: number; withUsage?: boolean; before?: () => void } = {},
): Record<Name, ProcessCost> {
  const entries = Object.entries<readonly string[]>(commands).map(([name, line]) => ({
    name,
    line,
    costs: [] as ProcessCost[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { line, costs } of entries) {
      before?.();
      costs.push(runOnce(line, withUsage));
    }
  }
  const summarise = (costs: ProcessCost[]): ProcessCost => {
    const of = (key: keyof ProcessCost): number => median(costs.map((cost) => cost[key]));
    return { ms: of('ms'), cpuMs: of('cpuMs'), peakMb: of('peakMb') };
  };
  return Object.fromEntries(entries.map(({ name, costs }) => [name, summarise(costs)])) as Record<Name, ProcessCost>;
}

/** What some work cost this process: CPU time on all its threads, and how far it raised the peak of memory. */
export interface Cost {
  cpuMs: number;
  addedMb: number;
}

export function costOf(work: () => unknown): Cost {
  const [peak, cpu] = [peakMb(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(cpu);
  return { cpuMs: (user + system) / 1000, addedMb: peakMb() - peak };
}
