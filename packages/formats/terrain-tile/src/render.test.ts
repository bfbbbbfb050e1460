import { png } from '@fl/png';
import { expect, it } from 'vitest';
import { boundsOfTiles } from './covering';
import { encodeTile, landCoverTile, parse, renderTerrain, terrainTile, tilePath } from './index';
import { ground } from './pack.fixture';
import { project } from './projection';

const tile = (face, level, i, j) => ({ face, level, i, j });
const at = (address, bytes) => parse(bytes, { path: tilePath(address) });
const imageIn = (svg) => png.parse(Buffer.from(/base64,([^"]+)/.exec(svg)[1], 'base64')).value;

it.each([
  ['across the antimeridian', [tile(5, 1, 1, 0), tile(5, 1, 1, 1)], [0, 135, 45, -135]],
  ['up to a pole', [tile(2, 1, 1, 1)], [35.26, 0, 90, 90]],
  ['round a pole', [tile(3, 0, 0, 0)], [-90, -180, -35.26, 180]],
  ['round the equator', [0, 1, 4, 5].map((face) => tile(face, 0, 0, 0)), [-45, -180, 45, 180]],
])('frames tiles %s', (_, tiles, wanted) => {
  const { min_lat, min_lon, max_lat, max_lon } = boundsOfTiles(tiles);
  expect([min_lat, min_lon, max_lat, max_lon]).toEqual(wanted.map((degrees) => expect.closeTo(degrees, 1)));
});

it('puts north up, and shows the deepest tile that can be read', () => {
  const documents = [
    at(
      tile(1, 1, 1, 1),
      ground(() => 1),
    ),
    at(
      tile(1, 2, 2, 3),
      ground(() => 2),
    ),
    at(tile(1, 2, 2, 2), 'junk'),
  ];
  const { values, width, height } = project(documents, (samples) => samples[0] - 32_768);
  const valueAt = (x, y) => values[Math.floor(y * height) * width + Math.floor(x * width)];
  expect([valueAt(0.2, 0.2), valueAt(0.2, 0.8), valueAt(0.8, 0.4), valueAt(0.99, 0.01)]).toEqual([2, 1, 1, Number.NaN]);
});

it('lights a ridge from the west', () => {
  const svg = terrainTile.render(parse(ground((col) => 4000 - 50 * Math.abs(col - 64))));
  const { samples } = imageIn(svg);
  const [west, east] = [44, 84].map((col) => samples[4 * (64 * 129 + col)]);
  expect(west).toBeGreaterThan(1.5 * east);
  expect(svg).toContain('Shown as stored');
  expect(svg).toContain('800 to 4000 m');
});

it('lists the classes that land cover has', () => {
  const bytes = encodeTile(new Uint16Array(129 * 129).map((_, index) => (index < 5000 ? 80 : 7)));
  expect(landCoverTile.render(landCoverTile.parse(bytes))).toMatch(/not a class.*water/);
});

it('says so when there is nothing to draw', () => {
  for (const documents of [[], [at(tile(0, 3, 1, 1), 'junk')]])
    expect(renderTerrain(documents)).toContain('No tile can be read');
});
