import { readFileSync } from 'node:fs';
import { EditError } from '@fl/core';
import { checkIdentity, checkLaws, checkTotal, damaged } from '@fl/testing';
import { WebIO } from '@gltf-transform/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../../test-corpus.fixture';
import { lowering, meshJson, wedgeGlb, wedgeGltf } from '../examples/meshes';
import { glb, gltf } from './format';

const findings = (parts) => glb.parse(wedgeGlb(parts)).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const attributes = { POSITION: 0, NORMAL: 1 };
const changed = (key, index, change) => ({
  [key]: meshJson({})[key].map((item, at) => (at === index ? { ...item, ...change } : item)),
});

it.each([
  ['a hyphen', { nodes: [{ name: 'left-wing' }] }, ['info mesh/bad-name']],
  ['no name', { nodes: [{ mesh: 0 }] }, ['error mesh/bad-name']],
  ['a material with capitals', { materials: [{ name: 'Material.001' }] }, ['error mesh/bad-name']],
  [
    'a material extension',
    { materials: [{ extensions: { KHR_materials_sheen: {} } }] },
    ['warning mesh/unsupported-extension'],
  ],
  ['a supported extension', { extensionsUsed: ['KHR_texture_basisu'] }, []],
  ['a data URI', { images: [{ uri: 'data:image/png;base64,AA==' }] }, ['error mesh/embedded-image']],
  ['a mesh that is not there', { nodes: [{ name: 'a', mesh: 4 }] }, ['error mesh/damaged']],
  ['a count past the data', changed('accessors', 0, { count: 2 ** 40 }), ['error mesh/damaged']],
  ['a view past the data', changed('bufferViews', 0, { byteLength: 2 ** 31 }), ['error mesh/damaged']],
  ['an index past the vertices', changed('accessors', 0, { count: 3 }), ['error mesh/damaged']],
  ['lines', { meshes: [{ primitives: [{ attributes, indices: 3, mode: 1 }] }] }, []],
  ['a strip', { meshes: [{ primitives: [{ attributes, mode: 5 }] }] }, []],
  ['a rudder that rests at its first key', { animations: [lowering('rudder')] }, ['error mesh/rest-pose']],
  [
    'a rudder that rests at its middle key',
    { nodes: [{ name: 'a', translation: [0, -1, 0] }], animations: [lowering('rudder')] },
    [],
  ],
  [
    'two compressions',
    { animations: [lowering('gear_compress_left'), lowering('gear_compress_nose')] },
    ['error mesh/shared-node'],
  ],
  [
    'morph weights',
    { animations: [{ ...lowering('bay'), channels: [{ sampler: 0, target: { node: 0, path: 'weights' } }] }] },
    ['error mesh/deforms'],
  ],
  ['nodes of the wrong type', { nodes: 'abc' }, ['error schema/wrong-type']],
])('%s', (_, parts, expected) => expect(findings(parts)).toEqual(expected));

it('names a texture by what follows the last textures/', () => {
  const images = ['../../textures/skins/a.ktx2', 'textures/x/textures/b.png', 'img/c.png', 'd.jpg'].map((uri) => ({
    uri,
  }));
  const document = gltf.parse(wedgeGltf({ images }));
  expect(gltf.symbols(document).map(({ range }) => document.text.slice(range.start, range.end))).toEqual([
    'skins/a',
    'b',
    'c',
  ]);
});

it.each([
  ['{\n  "asset": {},\n  "nodes": [1,]\n}', 3, 14],
  ['{\n  "asset": {"version" "2.0"}\n}', 2, 13],
  ['{}\n}', 2, 1],
  ['x', 1, 1],
])('locates the fault in %j', (text, line, column) => {
  expect(gltf.parse(text).diagnostics).toMatchObject([{ code: 'mesh/damaged', line, column }]);
});

it('refuses JSON that nests too deeply', () =>
  expect(gltf.parse('['.repeat(100_000)).diagnostics).toMatchObject([{ code: 'limit/exceeded' }]));

describe('edits', () => {
  const rename = (document, name) =>
    document.edit(({ nodes }) => {
      nodes[0].name = name;
    });

  it('replaces one value of a .gltf', () =>
    expect(rename(gltf.parse(wedgeGltf()), 'hull').text).toBe(wedgeGltf().replace('"body"', '"hull"')));

  it('gives a .glb that another reader reads, and that changes back to the same bytes', async () => {
    const edited = rename(glb.parse(wedgeGlb()), 'coque_élancée');
    const [node] = (await new WebIO().readBinary(edited.bytes())).getRoot().listNodes();
    expect(node.getName()).toBe('coque_élancée');
    expect(node.getMesh().listPrimitives()[0].getAttribute('POSITION').getElement(0, [])).toEqual([0, 0, 2]);
    expect(rename(edited, 'body').bytes()).toEqual(wedgeGlb());
  });

  it('refuses to add a part', () =>
    expect(() => glb.parse(wedgeGlb()).edit(({ nodes }) => void nodes.push({}))).toThrow(EditError));
});

it.each([glb, gltf])('$id is total, and its pieces tile any input', (format) => {
  const parts = { animations: [lowering('gear')], images: [{ uri: 'a.png' }] };
  const file = format.parse(format === glb ? wedgeGlb(parts) : wedgeGltf(parts)).bytes();
  expect(checkLaws(format, file).edits).toBeGreaterThan(0);
  // Changing digits keeps the lengths right, so the damage reaches the rules.
  const digits = [...file.keys()].filter((at) => file[at] >= 0x30 && file[at] <= 0x39);
  const renumbered = fc
    .array(fc.tuple(fc.constantFrom(...digits), fc.nat(9)), { maxLength: 6 })
    .map((changes) => changes.reduce((bytes, [at, digit]) => bytes.with(at, 0x30 + digit), file));
  fc.assert(
    fc.property(fc.oneof(damaged(fc.constant(file)), renumbered), (bytes) => checkIdentity(checkTotal(format, bytes))),
    { seed: 1, numRuns: 300 },
  );
});

it.skipIf(!hasCorpus)('real meshes obey the laws and are clean', () => {
  const paths = filesIn(`${corpus}/fighters-legacy/base-pack`, /\.glb$/);
  expect(paths).toHaveLength(32);
  for (const path of paths)
    expect(checkLaws(glb, readFileSync(path), { path, edits: 1 }).document.diagnostics).toEqual([]);
});
