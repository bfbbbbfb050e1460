import { expect, test } from 'vitest';
import { rasterMap } from './raster-map';

const labelsOf = (map) =>
  [
    ...rasterMap({ title: 'T', subtitle: 'S', image: undefined, legend: [], ...map }).matchAll(/<text[^>]*>([^<]+)/g),
  ].map(([, label]) => label);

test('degrees are labelled by the compass, across the antimeridian', () => {
  const labels = labelsOf({ unit: 'degrees', bounds: { minX: 170, maxX: 190, minY: -10, maxY: 10 } });
  expect(labels).toEqual(expect.arrayContaining(['178°E', '180°', '178°W', '10°S', '0°', '10°N']));
});

test('pixels are labelled with whole numbers alone', () => {
  expect(labelsOf({ unit: 'pixels', bounds: { minX: 0, maxX: 2, minY: 0, maxY: 1 } }).join(' ')).toBe('T S 0 1 2 0 1');
});
