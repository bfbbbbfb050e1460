import { expect, it } from 'vitest';
import { blank, paintRegion, resolve } from './index';

/** One degree to a pixel, so that the centres are at halves. */
const BOUNDS = { min_lat: 0, min_lon: 10, max_lat: 4, max_lon: 16 };
const PACIFIC = { min_lat: 0, min_lon: 177, max_lat: 4, max_lon: -177 };
const EMPTY = blank({ cols: 6, rows: 4 });
const CONTESTED = { state: 'contested' };
const places = (...numbers) => numbers.flatMap((lat, at) => (at % 2 === 0 ? { lat, lon: numbers[at + 1] } : []));
const MARKS = { 0: '.', 255: '#', 40: 'a', 254: 'b' };
const drawn = ({ document }) =>
  Array.from(resolve(document).pixels, (grey) => MARKS[grey])
    .join('')
    .match(/.{6}/g)
    .join(' ');

it.each([
  ['everything', { shape: 'all' }, '###### ###### ###### ######'],
  [
    'pixels, from any corner',
    { shape: 'pixels', from: { col: 9, row: 2 }, to: { col: 4, row: 1 } },
    '...... ....## ....## ......',
  ],
  [
    'a box',
    { shape: 'box', bounds: { min_lat: 2, min_lon: 0, max_lat: 9, max_lon: 12.4 } },
    '##.... ##.... ...... ......',
  ],
  ['a circle', { shape: 'circle', centre: { lat: 1.5, lon: 12.5 }, radiusKm: 120 }, '...... ..#... .###.. ..#...'],
  [
    'a circle within a pixel',
    { shape: 'circle', centre: { lat: 3.9, lon: 15.9 }, radiusKm: 1 },
    '.....# ...... ...... ......',
  ],
  ['a thin line', { shape: 'line', points: places(3.5, 10.5, 1.5, 12.5, 1.5, 14.5) }, '#..... .#.... ..###. ......'],
  ['a line between two rows', { shape: 'line', points: places(2, 10, 2, 16) }, '...... ###### ###### ......'],
  ['a wide line', { shape: 'line', points: places(-5, 12.5, 9, 12.5), widthKm: 230 }, '.###.. .###.. .###.. .###..'],
  [
    'a concave polygon',
    { shape: 'polygon', points: places(0, 10, 4, 10, 4, 11, 1, 11, 1, 14, 3, 14, 3, 15, 0, 15) },
    '#..... #...#. #...#. #####.',
  ],
])('paints %s', (_, region, picture) => {
  const painted = paintRegion(EMPTY, { region, control: CONTESTED, bounds: BOUNDS });
  expect(drawn(painted)).toBe(picture);
  expect(painted.changed).toBe(picture.split('#').length - 1);
});

it.each([
  { shape: 'box', bounds: { min_lat: 2, min_lon: 179, max_lat: 3, max_lon: -179 } },
  { shape: 'line', points: places(2.5, 179.5, 2.5, -179.5) },
  { shape: 'polygon', points: places(2, 179, 3, 179, 3, -179, 2, 181) },
  { shape: 'circle', centre: { lat: 2.5, lon: 180 }, radiusKm: 60 },
])('paints a $shape across the antimeridian', (region) => {
  expect(drawn(paintRegion(EMPTY, { region, control: CONTESTED, bounds: PACIFIC }))).toBe(
    '...... ..##.. ...... ......',
  );
});

it('paints over the named ground only, and leaves the bytes when nothing changes', () => {
  const top = { shape: 'pixels', from: { col: 0, row: 0 }, to: { col: 5, row: 0 } };
  const { document } = paintRegion(EMPTY, { region: top, control: { state: 'held', side: 0, strength: 40 } });
  const stroke = { region: { shape: 'all' }, control: { state: 'held', side: 1, strength: 127 } };
  expect(drawn(paintRegion(document, { ...stroke, over: ['unclaimed'] }))).toBe('aaaaaa bbbbbb bbbbbb bbbbbb');
  expect(drawn(paintRegion(document, { ...stroke, over: [0] }))).toBe('bbbbbb ...... ...... ......');
  const same = paintRegion(document, { ...stroke, over: ['contested'] });
  expect(same).toMatchObject({ covered: 24, changed: 0 });
  expect(same.document.bytes()).toEqual(document.bytes());
});

it.each([
  ["needs the theater's bounds", { shape: 'line', points: places(1, 1, 2, 2) }, undefined],
  ['at least 3 points', { shape: 'polygon', points: places(1, 1, 2, 2) }, BOUNDS],
  ['Write the latitude first', { shape: 'circle', centre: { lat: -115, lon: 37 }, radiusKm: 1 }, BOUNDS],
  ['0 km or more', { shape: 'circle', centre: { lat: 1, lon: 11 }, radiusKm: -1 }, BOUNDS],
  ['The box is not valid', { shape: 'box', bounds: { ...BOUNDS, min_lat: 5 } }, BOUNDS],
])('refuses a region: %s', (words, region, bounds) => {
  expect(() => paintRegion(EMPTY, { region, control: CONTESTED, bounds })).toThrow(words);
});
