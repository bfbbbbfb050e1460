import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { UsageError } from '../../errors';

/** How a program ended. With neither a status nor a signal, it was stopped for taking too long or printing too much. */
export interface Ending {
  status?: number | undefined;
  signal?: string | undefined;
  stdout: string;
  stderr: string;
}

const MOST_OUTPUT_BYTES = 64 << 20;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

/** Kills a program and its child processes, because a script may have started the one that hangs. */
function killAll({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has just ended by itself.
  }
}

function cannotStart(program: string, { code }: NodeJS.ErrnoException): UsageError {
  const advice = IS_WINDOWS ? ' Put cmd /c before a .cmd or .bat file.' : '';
  const reason = code === 'ENOENT' ? 'there is no such program' : `it cannot be started (${code})`;
  return new UsageError(`${program}: ${reason}. Give a program and its arguments after --.${advice}`);
}

/** Runs a program with bytes on its standard input, for this many milliseconds at most. */
export function runProgram([program = '', ...args]: readonly string[], input: Uint8Array, milliseconds: number) {
  return new Promise<Ending>((resolve, reject) => {
    const child = spawn(program, args, { detached: !IS_WINDOWS, windowsHide: true });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    let printed = 0;
    const release = (): void => {
      clearTimeout(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, passOn);
    };
    const end = (status?: number, signal?: string): void => {
      release();
      resolve({ status, signal, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() });
    };
    const stop = (): void => {
      killAll(child);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      end();
    };
    // In a process group of its own, the program does not get the terminal's Ctrl+C.
    const passOn = (signal: NodeJS.Signals): void => {
      stop();
      process.kill(process.pid, signal);
    };
    const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
      printed += chunk.length;
      if (printed > MOST_OUTPUT_BYTES) stop();
      else chunks.push(chunk);
    };
    const timer = setTimeout(stop, milliseconds);
    for (const signal of STOP_SIGNALS) process.on(signal, passOn);
    child.on('error', (error) => {
      release();
      reject(cannotStart(program, error));
    });
    child.on('close', (status, signal) => end(status ?? undefined, signal ?? undefined));
    child.stdout.on('data', collect(stdout));
    child.stderr.on('data', collect(stderr));
    // A program need not read all of its input.
    child.stdin.on('error', () => undefined).end(input);
  });
}
