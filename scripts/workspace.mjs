// Installs and builds on demand, so that the root scripts work on a machine that has only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const command = join(root, 'packages/apps/cli/dist/fl.js');

const NOT_SOURCE = /^(node_modules|dist|__snapshots__|\..*|.*\.(test|fixture)\.ts|.*\.md|tsup\.config\.bundled.*)$/;
const QUIET_TOOLS = { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1', npm_config_loglevel: 'error' };

/** @typedef {{ cwd?: string, quiet?: boolean, mayFail?: boolean }} RunOptions */

/**
 * Runs a program, and ends this process if it fails, unless it may. A quiet one prints only when it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} options
 * @returns {boolean} whether it succeeded
 */
function run(program, args, { cwd = root, quiet = false, mayFail = false }) {
  const env = { ...process.env, ...QUIET_TOOLS, FL_SETTING_UP: '1' };
  // On Windows npx is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npx';
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const result = spawnSync(program, words, { cwd, env, shell, stdio: quiet ? 'pipe' : 'inherit', maxBuffer: 2 ** 28 });
  if (result.status === 0) return true;
  process.stderr.write(`${result.error?.message ?? ''}${result.stdout ?? ''}${result.stderr ?? ''}`);
  if (mayFail) return false;
  process.exit(result.status ?? 2);
}

/**
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function pnpm(args, options = {}) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return run('npx', ['-y', packageManager, ...args], options);
}

/** @param {string} name */
function programOf(name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]);
}

/**
 * Runs the program of one of the root's development dependencies.
 * @param {string} name the package
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function tool(name, args, options = {}) {
  return run(process.execPath, [programOf(name), ...args], options);
}

/**
 * What such a program prints, or `undefined` when it fails.
 * @param {string} name
 * @param {string[]} args
 */
export function toolOutput(name, args) {
  const options = { cwd: root, env: { ...process.env, ...QUIET_TOOLS }, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [programOf(name), ...args], options);
  if (status === 0) return stdout.toString();
  process.stderr.write(stderr ?? '');
  return undefined;
}

/**
 * Runs a TypeScript file against the workspace's sources.
 * @param {string} file
 * @param {string[]} [args]
 * @param {RunOptions} [options]
 */
export function script(file, args = [], options = {}) {
  return tool('tsx', ['--conditions=@fl/source', join(root, file), ...args], options);
}

/**
 * The source files at or below a path.
 * @param {string} path
 * @returns {string[]}
 */
function sourcesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.flatMap((name) => sourcesIn(join(path, name)));
}

/**
 * A text that changes when one of these files is written, added or removed.
 * @param {string[]} files
 */
function timesOf(files) {
  return files.map((file) => `${file} ${statSync(file).mtimeMs}`).join('\n');
}

/**
 * Does a step, unless its inputs are what they were when it last succeeded.
 * @param {string} name
 * @param {string} inputs
 * @param {string[]} outputs
 * @param {() => boolean} step
 */
function unlessCurrent(name, inputs, outputs, step) {
  const stamp = join(root, `node_modules/.fl-${name}`);
  if ([stamp, ...outputs].every((file) => existsSync(file)) && readFileSync(stamp, 'utf8') === inputs) return;
  rmSync(stamp, { force: true });
  if (step()) writeFileSync(stamp, inputs);
}

export function install() {
  unlessCurrent('installed', readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8'), [], () => {
    console.error('Installing…');
    return pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], { quiet: true });
  });
}

/** @param {RunOptions} [options] */
export function compileGrammars(options = {}) {
  const compiler = 'packages/base/ohm-compiler';
  const grammars = sourcesIn(join(root, 'packages')).filter((file) => file.endsWith('.ohm'));
  const inputs = timesOf([...grammars, ...sourcesIn(join(root, compiler))]);
  const modules = grammars.map((file) => file.replace(/\.ohm$/, '.generated.ts'));
  unlessCurrent('grammars', inputs, modules, () =>
    script(`${compiler}/bin.js`, ['packages'], { ...options, quiet: true }),
  );
}

/** Bundles the `fl` command. */
export function bundle() {
  compileGrammars();
  const inputs = ['packages', 'scripts/bundle', 'pnpm-lock.yaml', 'tsconfig.base.json'];
  const sources = inputs.flatMap((path) => sourcesIn(join(root, path)));
  unlessCurrent('bundled', timesOf(sources), [command], () => {
    console.error('Building…');
    return run(process.execPath, ['scripts/bundle/command.mjs'], { quiet: true });
  });
}
