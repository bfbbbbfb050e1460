import { expect, it } from 'vitest';
import { isDrawnFrom, PICTURES, svgOf } from './pictures';

it.each(PICTURES)('docs/pictures has an up-to-date $name; run `npm run docs` if not', (picture) => {
  const svg = svgOf(picture);
  expect(isDrawnFrom(picture, svg)).toBe(true);
  expect(isDrawnFrom(picture, svg.replace('<text', '<text x="1"'))).toBe(false);
});
