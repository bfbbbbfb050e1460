import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder } from '@fl/core/node/internal';

/** A holder shows that it lives by touching its ticket, since a dead one's process id may be in use again. */
const HEARTBEAT_MS = 5_000;
const SILENT_AT_MOST_MS = 120_000;
const PAUSE_MS = 40;
const PATIENCE_MS = 2_000;

function thisHost(): string {
  return hostname().replace(/\W/g, '');
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Whether a ticket's process still wants the lock. A dead one's ticket is removed. */
function isLive(folder: string, ticket: string): boolean {
  const [, pid, host] = /^(\d+)\.(\w*)\..*\.lock$/.exec(ticket) ?? [];
  const stats = pid === undefined ? undefined : fs.statSync(join(folder, ticket), { throwIfNoEntry: false });
  if (!stats) return false;
  const isGone = host === thisHost() && !isRunning(Number(pid));
  if (!isGone && Math.abs(Date.now() - stats.mtimeMs) < SILENT_AT_MOST_MS) return true;
  fs.rmSync(join(folder, ticket), { force: true });
  return false;
}

/**
 * Takes the lock that a folder stands for, and gives the function that releases it.
 *
 * Each process puts a ticket of its own into the folder and then looks for others. Of two that do so at once, at least
 * one sees the other and steps back. Unlike one shared lock file, a dead holder's ticket can be removed without a race.
 */
export async function takeLock(folder: string, onWait: () => void): Promise<() => void> {
  makeFolder(folder, { mode: 0o700 });
  const name = `${process.pid}.${thisHost()}.${randomUUID()}.lock`;
  const ticket = join(folder, name);
  const impatience = setTimeout(onWait, PATIENCE_MS);
  try {
    for (;;) {
      fs.writeFileSync(ticket, '');
      if (!fs.readdirSync(folder).some((other) => other !== name && isLive(folder, other))) break;
      fs.rmSync(ticket, { force: true });
      await sleep(Math.random() * PAUSE_MS);
    }
  } finally {
    clearTimeout(impatience);
  }
  const heartbeat = setInterval(() => fs.utimes(ticket, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    try {
      fs.rmSync(ticket, { force: true });
    } catch {
      // The work is done, and a ticket that stays counts for nothing once this process has ended.
    }
  };
}
