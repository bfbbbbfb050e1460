import { readFileSync } from 'node:fs';

/** What some work cost this process: CPU time on all its threads, and how far it raised the peak of memory. */
export interface Cost {
  cpuMs: number;
  addedMb: number;
}

/** The most memory that this process has used. On Linux `maxRSS` starts at that of the parent, which may be more. */
export function peakMb(): number {
  const status = process.platform === 'linux' ? readFileSync('/proc/self/status', 'latin1') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}

export function costOf(work: () => unknown): Cost {
  const peak = peakMb();
  const cpu = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(cpu);
  return { cpuMs: (user + system) / 1000, addedMb: peakMb() - peak };
}
