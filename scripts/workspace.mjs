// Installs and builds on demand, so that the root scripts work on a machine that has only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const command = join(root, 'packages/apps/cli/dist/fl.js');

/** @typedef {{ cwd?: string, quiet?: boolean }} RunOptions */

/**
 * Runs a program, and ends this process if it fails. A quiet one prints to standard error, and only when it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} options
 */
function run(program, args, { cwd = root, quiet = false }) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_loglevel: 'error', FL_SETTING_UP: '1' };
  // On Windows npx is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npx';
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const result = spawnSync(program, words, { cwd, env, shell, stdio: quiet ? 'pipe' : 'inherit', maxBuffer: 2 ** 28 });
  if (result.status === 0) return;
  process.stderr.write(`${result.error?.message ?? ''}${result.stdout ?? ''}${result.stderr ?? ''}`);
  process.exit(result.status ?? 2);
}

/**
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function pnpm(args, options = {}) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  run('npx', ['-y', packageManager, ...args], options);
}

/**
 * Runs the program of one of the root's development dependencies.
 * @param {string} name the package
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function tool(name, args, options = {}) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  run(process.execPath, [join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...args], options);
}

/**
 * Runs a TypeScript file against the workspace's sources.
 * @param {string} file
 * @param {string[]} [args]
 * @param {RunOptions} [options]
 */
export function script(file, args = [], options = {}) {
  tool('tsx', ['--conditions=@fl/source', join(root, file), ...args], options);
}

/**
 * When a file, or the newest source file below a folder, last changed.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const sources = readdirSync(path).filter((name) => !/^(node_modules|dist|\..*|.*\.test\.ts|.*\.md)$/.test(name));
  return Math.max(0, ...sources.map((name) => lastChange(join(path, name))));
}

export function install() {
  const stamp = join(root, 'node_modules/.fl-installed');
  const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfile) return;
  console.error('Installing…');
  pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], { quiet: true });
  writeFileSync(stamp, lockfile);
}

export function compileGrammars() {
  script('packages/base/ohm-compiler/bin.js', ['packages'], { quiet: true });
}

/** Bundles the `fl` command, unless it is newer than everything that it is made from. */
export function bundle() {
  const inputs = ['packages', 'pnpm-lock.yaml'].map((path) => lastChange(join(root, path)));
  if (existsSync(command) && statSync(command).mtimeMs >= Math.max(...inputs)) return;
  console.error('Building…');
  compileGrammars();
  tool('tsup', [], { cwd: join(root, 'packages/apps/cli'), quiet: true });
}
