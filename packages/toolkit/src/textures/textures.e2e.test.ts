import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ktx2 } from '@fl/content-pack';
import { memoryTree } from '@fl/core';
import { encodePng } from '@fl/png';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { checker, image, panels, stripes } from './images.fixture';
import { ENCODER } from './node/basis';
import { buildTextures } from './node/build';
import { psnr, transcode } from './transcoder.fixture';

const SOURCES = 'aircraft/jet/textures-src';
const build = (files, options) => buildTextures(memoryTree(files), { threads: 1, cache: false, ...options });

function useEmptyCache() {
  const folder = mkdtempSync(join(tmpdir(), 'fl-textures-'));
  vi.stubEnv('XDG_CACHE_HOME', folder);
  onTestFinished(() => rmSync(folder, { recursive: true }));
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.doUnmock('ktx2-encoder');
});

it.each([
  ['jet_diffuse', panels, 'etc1s', true],
  ['decal', stripes, 'uastc', true],
  ['jet_orm', panels, 'uastc', false],
  ['jet_normal', (x, y) => [112 + x, 112 + (y >> 3), 253], 'uastc', false],
  ['jet_emissive', panels, 'uastc', true],
])(
  'encodes %s so that another transcoder reads every level, at 38 dB or more',
  async (name, colourAt, mode, isSrgb) => {
    const { png, rgba } = image(colourAt, 32, 16);
    const [built] = await build({ [`${SOURCES}/${name}.png`]: png });
    expect(built).toMatchObject({ path: `textures/${name}.ktx2`, outcome: 'encoded' });
    expect(ktx2.parse(built.bytes).diagnostics).toEqual([]);
    const read = transcode(built.bytes);
    expect(read).toMatchObject({ width: 32, height: 16, mode, isSrgb });
    expect(read.levels.map(({ length }) => length / 4)).toEqual([512, 128, 32, 8, 2, 1]);
    expect(psnr(read.levels[0], rgba)).toBeGreaterThanOrEqual(38);
  },
);

it('has a measure that can fail', async () => {
  const [{ bytes }] = await build({ [`${SOURCES}/a.png`]: image(panels).png });
  expect(psnr(transcode(bytes).levels[0], image((x, y) => panels(x, 31 - y)).rgba)).toBeLessThan(30);
  expect(() => transcode(bytes.slice(0, bytes.length / 2))).toThrow();
});

it.each([
  ['a_orm', 128],
  ['a_emissive', 188],
])('averages black and white in the mipmaps of %s to %i', async (name, grey) => {
  const [{ bytes }] = await build({ [`${SOURCES}/${name}.png`]: image(checker).png });
  const { levels } = transcode(bytes);
  expect(Math.abs(levels.at(-1)[0] - grey)).toBeLessThan(4);
});

it('keeps alpha, and reads 16-bit grey', async () => {
  const [clear, deep] = await build({
    [`${SOURCES}/clear.png`]: image((x) => [200, 10, 10, x < 16 ? 0 : 255]).png,
    [`${SOURCES}/deep.png`]: encodePng({ width: 1, height: 1, colorType: 'grey', samples: Uint16Array.of(100 * 257) }),
  });
  const [top] = transcode(clear.bytes).levels;
  expect([top[3], top.at(-1)]).toEqual([0, 255]);
  expect(psnr(transcode(deep.bytes).levels[0], Uint8Array.of(100, 100, 100, 255))).toBeGreaterThanOrEqual(38);
});

it('names textures as the game asks for them, and takes only masters', async () => {
  const { png } = image(panels, 4);
  const masters = [`${SOURCES}/Jet_ORM.PNG`, `${SOURCES}/red/fin.png`, 'textures-src/red/fin.png'];
  const others = [`${SOURCES}/jet_uv_layout.png`, `${SOURCES}/.old.png`, 'tools/textures-src/a.png', 'textures/b.png'];
  const built = await build(Object.fromEntries([...masters, ...others].map((path) => [path, png])));
  expect(built.map(({ path, kind }) => [path, kind])).toEqual([
    ['textures/jet_orm.ktx2', 'orm'],
    ['textures/red/fin.ktx2', 'diffuse'],
  ]);
});

it('refuses two masters of one name, and a damaged one', async () => {
  const { png } = image(panels);
  await expect(build({ 'a/textures-src/x.png': png, 'b/textures-src/X.png': image(stripes).png })).rejects.toThrow(
    'b/textures-src/X.png: this file and a/textures-src/x.png would both become textures/x.ktx2.',
  );
  for (const damaged of [png.slice(0, -30), 'not a picture', '']) {
    await expect(build({ 'textures-src/x.png': damaged })).rejects.toThrow(
      'textures-src/x.png: no texture can be built',
    );
  }
});

it('gives the same bytes on threads and from the cache, and encodes only what changed', async () => {
  useEmptyCache();
  const files = { 'textures-src/a.png': image(panels).png, 'textures-src/a_orm.png': image(panels).png };
  const alone = await build(files);
  const onProgress = vi.fn();
  expect(await build(files, { threads: 2, cache: true, onProgress })).toEqual(alone);
  expect(onProgress.mock.calls.join(' ')).toBe('0,2 1,2 2,2');

  const again = await build({ ...files, 'textures-src/a_orm.png': image(stripes).png }, { cache: true });
  expect(again.map(({ outcome }) => outcome)).toEqual(['cached', 'encoded']);
  expect(again[0].bytes).toEqual(alone[0].bytes);
});

it('gives the PNG, and says why, above the limit of the encoder', async () => {
  const png = encodePng({
    width: 4096,
    height: 4096,
    colorType: 'grey',
    bitDepth: 1,
    samples: new Uint8Array(2 ** 24),
  });
  const [built] = await build({ 'textures-src/big.png': png });
  expect(built).toMatchObject({ path: 'textures/big.png', outcome: 'png', bytes: png });
  expect(built.reason).toContain('it is 4096 x 4096');
});

it('gives the PNG without the encoder, and does not remember that', async () => {
  useEmptyCache();
  const files = { 'textures-src/a.png': image(panels).png };
  vi.doMock('ktx2-encoder', () => Promise.reject(new Error('Cannot find package')));
  const [built] = await build(files, { cache: true });
  expect(built).toMatchObject({ path: 'textures/a.png', reason: expect.stringContaining('ktx2-encoder') });
  vi.doUnmock('ktx2-encoder');
  expect(await build(files, { cache: true })).toMatchObject([{ outcome: 'encoded' }]);
});

it.each(['../../package.json', '../../../apps/cli/package.json', '../../../../package.json'])(
  'keys its cache by the version of the encoder that %s installs',
  (path) => {
    const { optionalDependencies } = JSON.parse(readFileSync(join(import.meta.dirname, path), 'utf8'));
    expect(ENCODER).toBe(`ktx2-encoder@${optionalDependencies['ktx2-encoder']}`);
  },
);
