import { readFileSync } from 'node:fs';
import { loadProject, memoryTree } from '@fl/core';
import { checkLaws } from '@fl/testing';
import { expect, it } from 'vitest';
import { corpus, filesIn, samples } from '../../../../../test-corpus.fixture';
import { exampleShip } from '../example-ship';
import { aetheriaPrefab, game, parse } from '../index';
import { lower } from '../lower';
import { contentHash } from '../lower/envelope';

const NAME = 'gunship.prefab.json';
const { files } = await lower(parse(exampleShip()));
const check = async (contents) => (await loadProject(memoryTree(contents), { game })).diagnostics;
const node = (prefab, id) => prefab.Nodes.find(({ NodeId }) => NodeId === id);

const entities = [samples, corpus].flatMap((root) =>
  filesIn(`${root}/aetheria`, /^(skiff|(fixture|sampler)-4\.3)\.blend$/),
);

it.each(entities)('finds nothing wrong with what lower writes: %#', async (path) => {
  const lowered = await lower(parse(readFileSync(path)));
  expect(lowered.packages.length).toBeGreaterThan(0);
  expect(await check(lowered.files)).toEqual([]);
});

it('reads a package of the first release, which obeys the laws', () => {
  const path = `${samples}/stored/1/tug.prefab.json`;
  expect(checkLaws(aetheriaPrefab, readFileSync(path), { path, edits: 3 }).document.diagnostics).toEqual([]);
});

it.each([
  ['is its own ancestor', (prefab) => Object.assign(node(prefab, 'hull'), { ParentNodeId: 'gun' })],
  ['have the id "gun"', (prefab) => Object.assign(node(prefab, 'cooler'), { NodeId: 'gun' })],
  ['mesh "paint", but does not contain it', (prefab) => Object.assign(node(prefab, 'hull'), { MeshAssetId: 'paint' })],
  [
    'material "paint", but does not contain it',
    (prefab) => Object.assign(prefab, { Assets: prefab.Assets.filter(({ Role }) => Role !== 'material') }),
  ],
  [
    'must be 3 numbers',
    (prefab) => Object.assign(node(prefab, 'hull-proxy').Components[0].Properties, { size: '1,2' }),
  ],
  ['cylinder', (prefab) => Object.assign(node(prefab, 'hull-proxy').Components[0].Properties, { shape: 'cylinder' })],
  ['accepts', (prefab) => delete node(prefab, 'gun').Components[0].Properties.accepts],
  [
    'gamecult.prefab.sockit.v1',
    (prefab) => Object.assign(node(prefab, 'gun').Components[0], { Type: 'gamecult.prefab.sockit.v1' }),
  ],
  ['"../secret" is missing', (prefab) => Object.assign(prefab.Assets[0].Metadata, { path: '../secret' })],
])('reports one error: %s', async (words, change) => {
  const prefab = JSON.parse(Buffer.from(files.get(NAME)));
  change(prefab);
  const text = JSON.stringify({ ...prefab, ContentHash: contentHash(prefab) });
  expect(await check(new Map(files).set(NAME, text))).toMatchObject([
    { severity: 'error', message: expect.stringContaining(words) },
  ]);
});

it.each(['', 'null', '[]', '{}', '{"fl":1,"Assets":[null,{"Metadata":3}],"Nodes":[[]]}'])(
  'reports errors for %j',
  async (text) => {
    expect((await check(new Map(files).set(NAME, text))).map(({ severity }) => severity)).toContain('error');
  },
);

it('warns once of a package that has no artifacts beside it', async () => {
  expect(await check({ [NAME]: files.get(NAME) })).toMatchObject([
    { code: 'aetheria/prefab-artifact', severity: 'warning' },
  ]);
});
