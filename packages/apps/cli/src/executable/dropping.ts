// A file manager starts a program with the full paths of what was dropped on it, in a window that closes when it ends.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { isAbsolute, win32 } from 'node:path';

/** How the process was started. */
export interface Start {
  env: NodeJS.ProcessEnv;
  /** Whether both standard input and standard output are a terminal. */
  isInteractive: boolean;
  /** The file name of the parent process, if Windows tells it. */
  parentName(): string | undefined;
}

const TASKLIST_MILLISECONDS = 5000;

/** No command is named as a full path, so these arguments can mean nothing else. */
export function isDrop(args: readonly string[]): boolean {
  return args.length > 0 && args.every((arg) => isAbsolute(arg) && existsSync(arg));
}

/** `cmd.exe` sets `PROMPT`, and PowerShell adds a folder of the user's to `PSModulePath`. */
function hasMarksOfShell({ PROMPT, PSModulePath = '', USERPROFILE }: NodeJS.ProcessEnv): boolean {
  return PROMPT !== undefined || (USERPROFILE !== undefined && PSModulePath.includes(USERPROFILE));
}

/** Whether a person started this process from Explorer, so that no script waits for it to end. */
export function isFromExplorer({ env, isInteractive, parentName }: Start): boolean {
  if (!isInteractive || env.CI) return false;
  const parent = parentName();
  return parent === undefined ? !hasMarksOfShell(env) : parent.toLowerCase() === 'explorer.exe';
}

function parentName(): string | undefined {
  // By its full path, since Windows would look in the working folder first, and that may be a mod.
  const tasklist = win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'tasklist.exe');
  const args = ['/fi', `PID eq ${process.ppid}`, '/fo', 'csv', '/nh'];
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { stdout } = spawnSync(tasklist, args, { encoding: 'utf8', timeout: TASKLIST_MILLISECONDS });
  return /^"([^"]+)"/m.exec(stdout ?? '')?.[1];
}

/** Waits for Enter, if the window would otherwise close before it could be read. */
export async function keepWindowOpen(advice: string): Promise<void> {
  const { stdin, stdout, env, platform } = process;
  if (platform !== 'win32' || !isFromExplorer({ env, isInteractive: stdout.isTTY && stdin.isTTY, parentName })) return;
  stdout.write(`\n${advice}\nPress Enter to close this window.`);
  await Promise.race([once(stdin, 'data'), once(stdin, 'end')]).catch(() => undefined);
  stdin.destroy();
}
