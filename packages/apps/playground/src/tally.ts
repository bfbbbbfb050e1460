import type { Severity } from '@fl/core';
import type { Tally } from './protocol';

/** The worst first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

export function emptyTally(): Tally {
  return { error: 0, warning: 0, info: 0 };
}

export function sum({ error, warning, info }: Tally): number {
  return error + warning + info;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `2 errors, 1 note`; empty when there is nothing. */
export function inWords(tally: Tally): string {
  return SEVERITIES.filter((severity) => tally[severity] > 0)
    .map((severity) => counted(tally[severity], severity === 'info' ? 'note' : severity))
    .join(', ');
}
