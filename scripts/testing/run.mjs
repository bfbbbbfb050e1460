import { join, resolve } from 'node:path';
import { escapePath } from 'tinyglobby';
import { parseCLI, startVitest } from 'vitest/node';
import { root } from '../workspace.mjs';
import { earlierPass, recordResult } from './passes.mjs';
import { findSuites } from './suites.mjs';
import { patternsOf, testsOf } from './tiers.mjs';

/** @typedef {import('./passes.mjs').Counts} Counts */
/** @typedef {import('./suites.mjs').Suite} Suite */
/** @typedef {import('./tiers.mjs').Selection} Selection */

/** @type {Counts} */
const ONE_FAILURE = { passed: 0, failed: 1, skipped: 0 };

/**
 * @param {Counts[]} all
 * @returns {Counts}
 */
function sum(all) {
  const total = (/** @type {keyof Counts} */ name) => all.reduce((count, counts) => count + counts[name], 0);
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}

/**
 * @param {import('vitest/node').TestModule} module
 * @returns {Counts}
 */
function countsOf(module) {
  const count = (/** @type {import('vitest/node').TestState} */ state) => [...module.children.allTests(state)].length;
  // A file fails with no failed test when it cannot be loaded, when a hook throws, or when it is cut short.
  const isFinished = ['passed', 'skipped'].includes(module.state());
  return { passed: count('passed'), failed: count('failed') || (isFinished ? 0 : 1), skipped: count('skipped') };
}

/**
 * @param {Selection} selection
 * @param {string[]} args
 * @param {{ watch?: boolean, without?: string[] }} options
 */
function start(selection, args, { watch = false, without = [] }) {
  const { filter, options } = parseCLI(['vitest', watch ? 'watch' : 'run', ...args]);
  const { include, exclude } = patternsOf(selection);
  const excluded = [exclude, options.exclude ?? [], without.map(escapePath)].flat();
  return startVitest('test', filter, { ...options, root, watch, include, exclude: excluded });
}

/**
 * @param {Selection} selection
 * @param {Suite[]} suites those that ran
 * @param {Map<string, Counts>} byFile
 */
function recordResults(selection, suites, byFile) {
  // A file that was edited during the run may or may not have been tested.
  const keysNow = new Set(findSuites(selection)?.map(({ key }) => key));
  for (const { key, files } of suites.filter(({ key }) => keysNow.has(key))) {
    recordResult(key, sum(files.map((file) => byFile.get(join(root, file)) ?? ONE_FAILURE)));
  }
}

/**
 * Runs a tier of tests or all of them, and ends the process with a line of counts.
 * @param {Selection} selection
 * @param {string[]} args words that a test's path must hold, and options for vitest. With any, nothing is skipped.
 * @param {{ skipUnchanged: boolean }} options
 */
export async function runTests(selection, args, { skipUnchanged }) {
  const suites = args.length > 0 || process.env.CI ? [] : (findSuites(selection) ?? []);
  const unchanged = skipUnchanged ? suites.filter(({ key }) => earlierPass(key)) : [];
  const earlier = sum(unchanged.flatMap(({ key }) => earlierPass(key) ?? []));
  const without = unchanged.flatMap(({ files }) => files);

  const results = [earlier];
  if (testsOf(selection).some((file) => !without.includes(file))) {
    const { state } = await start(selection, args, { without });
    const byFile = new Map(state.getTestModules().map((module) => [resolve(module.moduleId), countsOf(module)]));
    const strayErrors = state.getUnhandledErrors().length;
    results.push(...byFile.values(), { ...ONE_FAILURE, failed: strayErrors });
    const changed = suites.filter((suite) => !unchanged.includes(suite));
    if (changed.length > 0 && strayErrors === 0) recordResults(selection, changed, byFile);
  }

  if (unchanged.length > 0)
    console.log(`${earlier.passed} tests passed before with the same inputs, and were not run.`);
  const { passed, failed, skipped } = sum(results);
  const summary = `${passed} passed, ${failed} failed, ${skipped} skipped\n`;
  // A test may have left a timer or a socket open.
  process.stdout.write(summary, () => process.exit(failed > 0 ? 1 : process.exitCode));
}

/**
 * Runs the unit tests, and again those that a saved file affects.
 * @param {string[]} args
 */
export async function watchTests(args) {
  await start('unit', args, { watch: true });
}
