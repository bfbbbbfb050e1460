import { readFileSync } from 'node:fs';
import { loadProject } from '@fl/core';
import { folderTree } from '@fl/core/node';
import { checkLaws, damaged, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { landCoverTile, satelliteTile, terrainTile } from './index';
import { game } from './pack.fixture';

describe.each([
  ['terrainTile', terrainTile, arbitraries.terrainTile],
  ['landCoverTile', landCoverTile, arbitraries.landCoverTile],
])('%s', (_name, format, generators) => {
  it.each(Object.entries(laws(format, generators)))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns: 8 }));
});

it('satellite textures obey the laws, whole or damaged', () => {
  const { layouts } = arbitraries.satelliteTile;
  fc.assert(
    fc.property(fc.oneof(layouts, damaged(layouts)), (bytes) => void checkLaws(satelliteTile, bytes)),
    { seed: 1, numRuns: 300 },
  );
});

describe.skipIf(!hasCorpus)('real tiles', () => {
  const pack = `${corpus}/fighters-legacy/base-pack`;

  it('are clean, and agree with their neighbours', async () => {
    const { documents, diagnostics } = await loadProject(folderTree(pack), { game });
    expect(documents.size).toBe(132);
    expect(diagnostics).toEqual([]);
  });

  it('obey the laws', () => {
    const paths = filesIn(`${pack}/terrain/world/f1/l8`);
    expect(paths).toHaveLength(8);
    for (const path of paths)
      checkLaws(path.endsWith('_lc.png') ? landCoverTile : terrainTile, readFileSync(path), { path });
  });
});
