import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder } from '@fl/core/node/internal';

/** The holder of a lock updates its ticket's time regularly, because a dead holder's process id may be reused. */
const HEARTBEAT_MS = 5_000;
const STALE_AFTER_MS = 120_000;
const PAUSE_MS = 40;
const WAIT_NOTICE_MS = 2_000;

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
  if (!isGone && Math.abs(Date.now() - stats.mtimeMs) < STALE_AFTER_MS) return true;
  fs.rmSync(join(folder, ticket), { force: true });
  return false;
}

/**
 * Takes the lock in a folder, and returns the function that releases it. Each process writes its own ticket file and
 * then looks for others. If two do so at once, at least one sees the other and retries. Unlike a shared lock file, a
 * dead holder's ticket can be removed without a race.
 */
export async function takeLock(folder: string, onWait: () => void): Promise<() => void> {
  makeFolder(folder, { mode: 0o700 });
  const name = `${process.pid}.${thisHost()}.${randomUUID()}.lock`;
  const ticket = join(folder, name);
  const waitNotice = setTimeout(onWait, WAIT_NOTICE_MS);
  try {
    for (;;) {
      fs.writeFileSync(ticket, '');
      if (!fs.readdirSync(folder).some((other) => other !== name && isLive(folder, other))) break;
      fs.rmSync(ticket, { force: true });
      await sleep(Math.random() * PAUSE_MS);
    }
  } finally {
    clearTimeout(waitNotice);
  }
  const heartbeat = setInterval(() => fs.utimes(ticket, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    try {
      fs.rmSync(ticket, { force: true });
    } catch {
      // The work is done, and a leftover ticket is ignored once this process has ended.
    }
  };
}
