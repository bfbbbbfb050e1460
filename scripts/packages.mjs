import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {boolean} [private]
 * @property {Record<string, string | { '@fl/source': string, types: string, default: string }>} [exports]
 * @property {Record<string, string>} [dependencies]
 */

/**
 * The packages at or below a folder, each with its path from the root.
 * @param {string} [folder]
 * @returns {{ folder: string, manifest: Manifest }[]}
 */
export function packages(folder = 'packages') {
  const manifest = join(root, folder, 'package.json');
  if (existsSync(manifest)) return [{ folder, manifest: JSON.parse(readFileSync(manifest, 'utf8')) }];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap((entry) => packages(`${folder}/${entry.name}`));
}
