// Loaded ahead of a measured process, to print its CPU time and peak memory on descriptor 3.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { peakMb } from '../cost';

function report(): void {
  const { user, system } = process.cpuUsage();
  writeSync(3, JSON.stringify({ cpuMs: (user + system) / 1000, peakMb: peakMb() }));
}

if (isMainThread) process.on('exit', report);
