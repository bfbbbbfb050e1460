import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packages } from './packages.mjs';
import { pnpm, root } from './workspace.mjs';

/**
 * Builds the named packages with what they depend on, or all of them.
 * @param {string[]} names
 * @returns {string[]} the arguments that select them
 */
export function build(names) {
  const filters =
    names.length > 0 ? names.map((name) => `${name}...`) : ['./packages/**', '!@fl/playground', '!@fl/vscode'];
  const selection = filters.map((filter) => `--filter=${filter}`);
  // Turbo restores cached files beside whatever is there, and an old one would be packed.
  for (const { folder, manifest } of packages()) {
    if (!manifest.private) rmSync(join(root, folder, 'dist'), { recursive: true, force: true });
  }
  const turbo = ['exec', 'turbo', 'run', '--output-logs=errors-only', '--concurrency=100%'];
  pnpm([...turbo, 'build', ...selection]);
  pnpm([...turbo, '//#declarations']);
  return selection;
}

/**
 * Builds and packs into `tarballs/`, and prints the command that installs the result.
 * @param {string[]} names
 */
export function packTarballs(names) {
  const folder = join(root, 'tarballs');
  const selection = build(names);
  rmSync(folder, { recursive: true, force: true });
  pnpm([...selection, 'pack', '--pack-destination', folder], { quiet: true });
  // Spelled out, because Windows shells do not expand *.tgz.
  const files = readdirSync(folder).map((name) => `"${join(folder, name)}"`);
  console.log(`Packed ${files.length} packages. In your project, run:\n\nnpm install ${files.join(' ')}`);
}
