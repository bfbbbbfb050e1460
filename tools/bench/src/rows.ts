import type { Row } from './case';
import type { ProcessCost } from './measure';

/** The least that some work could cost: a process that does only the unavoidable part. */
export interface Floor {
  name: string;
  cost: ProcessCost;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

/** The time by the clock, with the CPU time and the memory where they were measured. */
export function describeCost({ ms, cpuMs, peakMb }: ProcessCost): string {
  return Number.isNaN(cpuMs) ? duration(ms) : `${duration(ms)} (${duration(cpuMs)} of CPU, ${peakMb.toFixed(0)} MB)`;
}

/** A command beside its floor. The target, if there is one, is to take at most `most` times as long. */
export function againstFloor(work: string, cost: ProcessCost, floor: Floor, most?: number): Row {
  const ratio = cost.ms / floor.cost.ms;
  return {
    work,
    measured: `${ratio.toFixed(1)} ×: ${describeCost(cost)}`,
    floor: `${floor.name}, ${duration(floor.cost.ms)}`,
    ...(most !== undefined && { target: `${most} ×`, met: ratio <= most }),
  };
}

/** A command against a time, and perhaps an amount of memory. */
export function againstBudget(work: string, cost: ProcessCost, most: { seconds: number; mb?: number }): Row {
  return {
    work,
    measured: describeCost(cost),
    target: most.mb === undefined ? `${most.seconds} s` : `${most.seconds} s, ${most.mb} MB`,
    met: cost.ms <= most.seconds * 1000 && (most.mb === undefined || cost.peakMb <= most.mb),
  };
}
