// A test's tier follows from its path alone, so that a new test needs no registration.
import { globSync } from 'tinyglobby';
import { root } from '../workspace.mjs';

export const TESTS = ['{packages,tools,scripts}/**/*.test.ts'];
export const NOT_SOURCE = ['**/node_modules/**', '**/dist/**'];

const END_TO_END = ['{packages/apps,tools,scripts}/**/*.test.ts', 'packages/**/*.e2e.test.ts'];
const LAW_NAMES = '{laws,corpus,real-files,hostile,fuzz}';
const LAWS = [`packages/**/${LAW_NAMES}.test.ts`, `packages/**/*[.-]${LAW_NAMES}.test.ts`];

/** @typedef {keyof typeof TIERS} Tier */
export const TIERS = {
  unit: { include: TESTS, exclude: [...NOT_SOURCE, ...END_TO_END, ...LAWS] },
  laws: { include: LAWS, exclude: [...NOT_SOURCE, ...END_TO_END] },
  e2e: { include: END_TO_END, exclude: NOT_SOURCE },
};

/** @typedef {Tier | 'all'} Selection */

/** @param {Selection} selection */
export function patternsOf(selection) {
  return selection === 'all' ? { include: TESTS, exclude: NOT_SOURCE } : TIERS[selection];
}

/** @param {Selection} selection */
export function tiersIn(selection) {
  return selection === 'all' ? /** @type {Tier[]} */ (Object.keys(TIERS)) : [selection];
}

/**
 * The test files, by their paths from the root.
 * @param {Selection} selection
 */
export function testsOf(selection, folder = root) {
  const { include, exclude } = patternsOf(selection);
  return globSync(include, { cwd: folder, ignore: exclude }).sort();
}
