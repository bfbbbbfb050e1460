// `npm run executables`: builds each executable that this machine can, and says why it cannot build the other.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { root } from '../../../scripts/workspace.mjs';
import { buildExecutable, ownTarget, type Target } from './build';
import { bundleContents, type Contents } from './contents';
import { noticesFor } from './notices';
import { isInstalled, Wine } from './wine';

const FOLDER = join(root, 'executables');
const WINDOWS_NODE_VERSION = '20.20.0';

/** The Node for Windows that the user names, or else conda-forge's. */
function windowsNode(): string | undefined {
  const { FL_WINDOWS_NODE, INIT_CWD = '' } = process.env;
  if (FL_WINDOWS_NODE) return resolve(INIT_CWD, FL_WINDOWS_NODE);
  const prefix = join(root, 'node_modules/.cache', `windows-node-${WINDOWS_NODE_VERSION}`);
  const node = join(prefix, 'node.exe');
  if (existsSync(node)) return node;
  if (!isInstalled('micromamba')) return undefined;
  const source = ['--platform', 'win-64', '-c', 'conda-forge', `nodejs=${WINDOWS_NODE_VERSION}`];
  const env = { ...process.env, CONDA_OVERRIDE_WIN: '10' };
  execFileSync('micromamba', ['create', '-q', '-y', '-p', prefix, ...source], { env, stdio: 'pipe' });
  return node;
}

function build(target: Target, contents: Contents): void {
  const path = buildExecutable(target, contents, FOLDER);
  console.log(`Built ${relative(root, path)}, ${Math.round(statSync(path).size / 1e6)} MB.`);
}

function buildUnderWine(contents: Contents): boolean {
  const node = isInstalled('wine') ? windowsNode() : undefined;
  if (node === undefined) return false;
  const wine = new Wine();
  try {
    build({ name: 'fl.exe', node, wine }, contents);
    return true;
  } finally {
    wine.remove();
  }
}

async function main(): Promise<void> {
  const contents = await bundleContents();
  rmSync(FOLDER, { recursive: true, force: true });
  const own = ownTarget();
  if (own) build(own, contents);
  if (own?.name !== 'fl')
    console.log('Skipped fl: it needs Linux, and a self-contained Node such as that of nodejs.org.');
  const hasWindows = own?.name === 'fl.exe' || buildUnderWine(contents);
  if (!hasWindows)
    console.log('Skipped fl.exe: it needs Windows, or Wine with either micromamba or a node.exe in FL_WINDOWS_NODE.');
  if (!own && !hasWindows) throw new Error('No executable was built.');
  writeFileSync(join(FOLDER, 'LICENSES.txt'), noticesFor([...contents.modules, ...Object.values(contents.assets)]));
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
