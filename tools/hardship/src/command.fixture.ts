import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export { sandbox } from '../../../packages/apps/cli/src/cli.fixture';

/** `npm test` bundles it first. */
const COMMAND = fileURLToPath(new URL('../../../packages/apps/cli/dist/fl.js', import.meta.url));

/** Far above what any case needs on a busy machine, and far below what a quadratic or endless one would. */
const MOST_SECONDS = 90;
const MOST_MEGABYTES = 400;

const REPORT_PEAK = `
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS / 1024)));`;

/**
 * Runs the bundled command in a process of its own, and fails if that hangs, crashes or takes too much memory.
 * `before` is a module that runs in it first, and `shell` is a line of sh in which "$@" is the command.
 */
export async function launch({ root, state }, args, { before = '', shell, megabytes = MOST_MEGABYTES, onStart } = {}) {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK + before)}`;
  const command = [process.execPath, `--max-old-space-size=${megabytes}`, preload, COMMAND, ...args];
  const [program, ...rest] = shell ? ['sh', '-c', shell, 'sh', ...command] : command;
  const child = spawn(program, rest, {
    cwd: root,
    env: { ...process.env, XDG_STATE_HOME: state },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    timeout: MOST_SECONDS * 1000,
    killSignal: 'SIGKILL',
  });
  onStart?.(child);
  const [[status, signal], stdout, stderr, peak] = await Promise.all([
    once(child, 'close'),
    ...child.stdio.slice(1).map((stream) => (stream.destroyed ? '' : text(stream))),
  ]);
  expect(child.killed, 'it ran out of time').toBe(false);
  expect(stderr).not.toMatch(/bug in fl itself|FATAL ERROR|\n\s+at .*:\d+:\d+/);
  expect(Number(peak), 'peak memory in MB').toBeLessThan(megabytes);
  return { status, signal, stdout, stderr };
}

/** What `fl check` finds in these paths, each as a line: `file code: message hint`. */
export async function findings(box, args, options) {
  const { stdout, stderr } = await launch(box, ['check', ...args, '--format', 'json'], options);
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout).diagnostics.map(
    ({ file, code, message, hint = '' }) => `${file} ${code}: ${message} ${hint}`,
  );
}
