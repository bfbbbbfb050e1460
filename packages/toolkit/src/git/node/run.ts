import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';

/** A mod can contain a `.git/config`. These are the settings that could make reading a repository run a program. */
const NO_PROGRAMS = ['-c', 'core.fsmonitor=false', '-c', 'protocol.allow=never'];

/** Runs git in a folder. */
export function spawnGit(folder: string, args: readonly string[], input = ''): SpawnSyncReturns<Buffer> {
  return spawnSync('git', ['-C', resolve(folder), ...NO_PROGRAMS, ...args], {
    // Windows looks for a program in the working folder first, and that may be a mod. So may the folder of fl.exe.
    cwd: process.env.SystemRoot ?? dirname(process.execPath),
    env: { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' },
    input,
    maxBuffer: Number.POSITIVE_INFINITY,
    windowsHide: true,
  });
}

/** What git printed; `undefined` when it failed or is not installed. */
export function runGit(folder: string, args: readonly string[], input = ''): Buffer | undefined {
  const { status, stdout } = spawnGit(folder, args, input);
  return status === 0 ? stdout : undefined;
}
