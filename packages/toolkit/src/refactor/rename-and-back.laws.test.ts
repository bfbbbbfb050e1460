import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../test-corpus.fixture';
import { findNames, findReferences, planRename } from '../index';
import { identityOf } from './names';
import { carryOut, differingPaths, projectOf, readFolder, textOf } from './projects.fixture';

const problemsOf = (project) => project.diagnostics.map(({ severity, code }) => `${severity} ${code}`).sort();
const usesOf = (project, name) => findReferences(project, name).references.length;

async function thereAndBack(files, project, symbol, to) {
  const plan = planRename(project, symbol, to);
  const renamed = carryOut(files, project, plan);
  const between = await projectOf(renamed);
  expect(usesOf(between, { ...symbol, name: to })).toBe(usesOf(project, symbol));
  expect(findReferences(between, symbol)).toMatchObject({ definitions: [], references: [] });
  const restored = carryOut(renamed, between, planRename(between, { ...symbol, name: to }, symbol.name));
  return { plan, between, restored };
}

/** A new name of the same build as the old: in its namespace, with its extension, or a number. */
function nameLike({ kind, name }, word, number) {
  if (/^\d+$/.test(name)) return String(number);
  if (kind === 'file') return name.replace(/[^/.]+(?=\.[^/]*$)/, word);
  return name.replace(/[^:]+$/, word);
}

/** The game makes these from another name, or has a fixed place for them, so they are not free to be renamed. */
const isFixed = ({ kind, name }) =>
  (kind === 'mesh' && /_(lod\d|shadow)$/.test(name)) ||
  (kind === 'string' && /^(TECH|SECTION)(NAME|DESC)_/.test(name)) ||
  (kind === 'file' &&
    /^(manifest|REUSE|data\/playlist)\.toml$|^(terrain|theaters)\/|_(lod\d|shadow)\.glb$|\.(bin|expect\.toml)$|textures-src/.test(
      name,
    ));

describe.each(['fighters-legacy', 'sots', 'enigma', 'force-engine/depot'])(
  'in the sample project %s',
  async (sample) => {
    const files = readFolder(join(samples, sample));
    const project = await projectOf(files);
    const distinct = new Map(project.definitions().map((symbol) => [identityOf(project, symbol), symbol]));
    const symbols = [...distinct.values()].filter((symbol) => !isFixed(symbol));

    test('there are ids', () => expect(symbols.length).toBeGreaterThan(1));

    test.each(symbols)('renaming the $kind $name and back restores every byte', (symbol) =>
      fc.assert(
        fc.asyncProperty(
          fc.stringMatching(/^z[a-z0-9_]{0,20}q$/),
          fc.integer({ min: 900, max: 9999 }),
          async (...parts) => {
            const { plan, between, restored } = await thereAndBack(files, project, symbol, nameLike(symbol, ...parts));
            expect(plan.edits.length + plan.moves.length).toBeGreaterThan(0);
            // Enigma takes group 1 for the player's, so that number means something, and the plan has to say so.
            const added = symbol.kind === 'task-group' && symbol.name === '1' ? ['warning enigma/unclear-player'] : [];
            expect(problemsOf(plan)).toEqual(added);
            expect(problemsOf(between)).toEqual([...problemsOf(project), ...added].sort());
            expect(differingPaths(files, restored)).toEqual([]);
          },
        ),
        { numRuns: 1 },
      ),
    );
  },
);

describe.skipIf(!hasCorpus)('in real files', () => {
  const apartFromCase = (project) => problemsOf(project).filter((problem) => !problem.endsWith('/letter-case'));

  test.each([
    ['fighters-legacy/base-pack', 'entity', 'fl-base:f5e', 'fl-base:tiger'],
    ['sots/bsots', 'tech', 'DRV_Fusn', 'DRV_Starfire'],
  ])('%s: the %s %s', { timeout: 120_000 }, async (folder, kind, name, to) => {
    const files = readFolder(join(corpus, folder));
    const project = await projectOf(files);
    const [symbol] = findNames(project, { kind, name });
    const { plan, between, restored } = await thereAndBack(files, project, symbol, to);
    expect(plan.edits.length).toBeGreaterThan(5);
    expect(apartFromCase(between)).toEqual(apartFromCase(project));
    const inOtherCase = symbol.references.filter((use) => use.name !== name).map(({ file }) => file);
    expect(differingPaths(files, restored)).toEqual([...new Set(inOtherCase)].sort());
    for (const file of inOtherCase)
      expect(textOf(restored, file).toLowerCase()).toBe(textOf(files, file).toLowerCase());
  });
});
