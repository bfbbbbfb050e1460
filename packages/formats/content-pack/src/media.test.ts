import { readFileSync } from 'node:fs';
import { EditError } from '@fl/core';
import { checkIdentity, checkLaws, checkTotal, damaged } from '@fl/testing';
import fc from 'fast-check';
import { read, write } from 'ktx-parse';
import { expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import { opusSilence, vorbisSilence } from './examples/sounds';
import { greyKtx2 } from './examples/textures';
import { glb, ktx2, ogg } from './index';

it('leaves the samples that Opus skips out of its length', () => {
  expect(ogg.parse(opusSilence({ seconds: 0.5 })).value).toEqual({
    codec: 'opus',
    channels: 2,
    sampleRate: 48_000,
    samples: 24_000,
    seconds: 0.5,
  });
});

it('finds one changed byte of a sound', () => {
  expect(ogg.parse(vorbisSilence().with(-1, 1)).diagnostics).toMatchObject([
    { code: 'audio/damaged', location: 'page 4' },
  ]);
});

it('lets music be long', () =>
  expect(ogg.parse(vorbisSilence({ seconds: 4 }), { path: 'audio/music/a.ogg' }).diagnostics).toEqual([]));

it('does not read a texture past its own bytes', () => {
  expect(ktx2.parse(greyKtx2()).value).toEqual({ width: 8, height: 8, levels: 4, vkFormat: 132, compression: 'BC1' });
  expect(ktx2.parse(greyKtx2().subarray(0, -4)).diagnostics).toMatchObject([{ code: 'texture/damaged' }]);
});

/** A texture with every kind of metadata, written by ktx-parse. */
function basisKtx2() {
  const container = read(greyKtx2({ vkFormat: 0 }));
  const table = new Uint8Array(8);
  const image = {
    imageFlags: 0,
    rgbSliceByteOffset: 0,
    rgbSliceByteLength: 8,
    alphaSliceByteOffset: 0,
    alphaSliceByteLength: 0,
  };
  const tables = { endpointsData: table, selectorsData: table, tablesData: table, extendedData: new Uint8Array() };
  const globalData = { endpointCount: 1, selectorCount: 1, imageDescs: container.levels.map(() => image), ...tables };
  return write({ ...container, supercompressionScheme: 1, keyValue: { KTXorientation: 'rd' }, globalData });
}

it('finds the levels of a texture where ktx-parse does', () => {
  const bytes = basisKtx2();
  const document = ktx2.parse(bytes);
  const starts = [...document.pieces()].filter(({ kind }) => kind === 'level').map(({ start }) => start);
  expect(document.diagnostics).toEqual([]);
  expect(starts.reverse()).toEqual(read(bytes).levels.map(({ levelData }) => levelData.byteOffset));
});

it.each([
  ['descriptor', 48, 11],
  ['key/value data', 56, 3],
  ['BasisLZ tables', 64, 7],
])('finds a length that overruns the %s of a texture, as ktx-parse does', (_, indexEntry, offset) => {
  const whole = basisKtx2();
  const bytes = whole.with(new DataView(whole.buffer).getUint32(indexEntry, true) + offset, 0x7f);
  expect(() => read(bytes)).toThrow();
  expect(ktx2.parse(bytes).diagnostics).toMatchObject([{ code: 'texture/damaged' }]);
});

it('refuses to edit what it only carries', () => {
  const document = ogg.parse(vorbisSilence());
  expect(() => document.update({ ...document.value, channels: 2 })).toThrow(EditError);
});

it.each([glb, ktx2, ogg])('$id knows a Git LFS pointer', (format) => {
  expect(format.parse('version https://git-lfs.github.com/spec/v1\n').diagnostics[0].hint).toContain('git lfs pull');
});

it.each([
  [ogg, [vorbisSilence(), opusSilence()]],
  [ktx2, [greyKtx2()]],
])('$id is total, and its pieces tile any input', (format, files) => {
  const whole = fc.constantFrom(...files);
  const flipped = fc
    .tuple(whole, fc.noBias(fc.nat()), fc.nat(255))
    .map(([bytes, at, byte]) => bytes.with(at % bytes.length, byte));
  fc.assert(
    fc.property(fc.oneof(damaged(whole), flipped), (bytes) => checkIdentity(checkTotal(format, bytes))),
    { seed: 1, numRuns: 500 },
  );
});

it.skipIf(!hasCorpus)('real sounds obey the laws and are clean', () => {
  const paths = filesIn(`${corpus}/fighters-legacy/base-pack`, /\.ogg$/);
  expect(paths).toHaveLength(53);
  for (const path of paths)
    expect(checkLaws(ogg, readFileSync(path), { path, edits: 0 }).document.diagnostics).toEqual([]);
});
