// Turbo says what each package's tests depend on, as a hash. It does not run them: a vitest for each package and tier
// would load the same sources a hundred times, so one vitest runs all that has changed.
import { createHash } from 'node:crypto';
import { join, sep } from 'node:path';
import { root, toolOutput } from '../workspace.mjs';
import { needsCommand, withImports } from './imports.mjs';
import { describeMachine } from './machine.mjs';
import { testsOf, tiersIn } from './tiers.mjs';

/**
 * One package's tests of one tier.
 * @typedef {object} Suite
 * @property {string} name
 * @property {string[]} files by their paths from the root
 * @property {string} key changes whenever the result could
 */

/** @typedef {{ taskId: string, task: string, package: string, directory: string, hash: string }} Task */

/**
 * Whether tests use code that their package.json does not lead turbo to.
 * @param {string} folder
 * @param {string[]} files
 */
function reachOutside(folder, files) {
  const paths = files.map((file) => join(root, file));
  const isKnown = (/** @type {string} */ path) =>
    path.startsWith(join(root, folder, sep)) || path === join(root, 'test-corpus.fixture.ts');
  return needsCommand(paths) || ![...withImports(paths).keys()].every(isKnown);
}

/**
 * @param {import('./tiers.mjs').Selection} selection
 * @returns {Suite[] | undefined} nothing where turbo cannot run
 */
export function findSuites(selection) {
  const plan = toolOutput('turbo', ['run', 'test:unit', 'test:laws', 'test:e2e', '--dry=json']);
  if (plan === undefined) return undefined;
  /** @type {Task[]} */
  const tasks = JSON.parse(plan).tasks;
  const wholeRepository = tasks.find(({ taskId }) => taskId === '//#repository')?.hash;
  const machine = describeMachine();

  return tiersIn(selection).flatMap((tier) => {
    const tests = testsOf(tier);
    return tasks
      .filter(({ task }) => task === `test:${tier}`)
      .flatMap(({ taskId, directory, hash }) => {
        const files = tests.filter((file) => join(file).startsWith(join(directory, sep)));
        if (files.length === 0) return [];
        const inputs = [hash, machine, tier !== 'e2e' && reachOutside(directory, files) && wholeRepository];
        return { name: taskId, files, key: createHash('sha256').update(inputs.join('\n')).digest('hex') };
      });
  });
}
