import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Contents } from './contents';
import { injectIntoElf, injectIntoExe, isSelfContained } from './inject';
import type { Wine } from './wine';

/** An executable to build. */
export interface Target {
  name: 'fl' | 'fl.exe';
  /** The Node that it is made of. */
  node: string;
  /** What runs that Node, if this system cannot. */
  wine?: Wine;
}

const CONFIG = 'sea.json';
const BLOB = 'fl.blob';

/** The executable for this system, if the Node that runs this can be made into one. */
export function ownTarget(): Target | undefined {
  const { platform, execPath } = process;
  if (!['linux', 'win32'].includes(platform) || !isSelfContained(execPath)) return undefined;
  return { name: platform === 'win32' ? 'fl.exe' : 'fl', node: execPath };
}

/** Only the Node that will read a blob is sure to write it in the right layout. */
function writeBlob({ node, wine }: Target, folder: string): void {
  if (!wine) {
    execFileSync(node, ['--experimental-sea-config', CONFIG], { cwd: folder, stdio: 'pipe' });
    return;
  }
  symlinkSync(resolve(node), join(folder, 'node.exe'));
  if (!wine.run(`node.exe --experimental-sea-config ${CONFIG} >log.txt 2>&1 <NUL`, folder))
    throw new Error(`${node} failed under Wine. ${readFileSync(join(folder, 'log.txt'), 'utf8')}`);
}

/** Builds an executable in a folder, and gives its path. */
export function buildExecutable(target: Target, { script, assets }: Contents, destination: string): string {
  if (!isSelfContained(target.node)) throw new Error(`${target.node} is not a self-contained Node 20 or later.`);
  const folder = mkdtempSync(join(tmpdir(), 'fl-executable-'));
  try {
    // No `useCodeCache`: the script's loader keeps bytecode by itself, for the functions that each command calls.
    const config = { main: 'fl.cjs', output: BLOB, assets, disableExperimentalSEAWarning: true };
    writeFileSync(join(folder, config.main), script);
    writeFileSync(join(folder, CONFIG), JSON.stringify(config));
    writeBlob(target, folder);
    const output = join(destination, target.name);
    const inject = target.name === 'fl.exe' ? injectIntoExe : injectIntoElf;
    mkdirSync(destination, { recursive: true });
    inject(target.node, join(folder, BLOB), output);
    return output;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
