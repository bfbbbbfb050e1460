// Remembers the suites that passed, each as a small file named by its key.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.mjs';

const FOLDER = join(root, '.turbo/passes');

/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

/**
 * @param {string} key
 * @returns {Counts | undefined}
 */
export function earlierPass(key) {
  try {
    return JSON.parse(readFileSync(join(FOLDER, key), 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * Keeps a pass. A failure takes back an earlier pass, so that a test that fails only sometimes is run again.
 * @param {string} key
 * @param {Counts} counts
 */
export function recordResult(key, counts) {
  mkdirSync(FOLDER, { recursive: true });
  if (counts.failed > 0) rmSync(join(FOLDER, key), { force: true });
  else writeFileSync(join(FOLDER, key), JSON.stringify(counts));
}
