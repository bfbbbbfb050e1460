import { candidate } from '@fl/core/format';
import { encodePng } from '@fl/png';
import { describe, expect, it } from 'vitest';
import { blank, frontlinePng, paint, parse, renderFrontline, resolve, stringify } from './index';

const GREYS = [0, 127, 128, 255];
const NOTE = { type: 'tEXt', data: new TextEncoder().encode('Author\0me') };
const image = (colorType, samples, rest = {}) => ({
  width: 4,
  height: 1,
  bitDepth: samples.BYTES_PER_ELEMENT * 8,
  colorType,
  interlaced: false,
  samples,
  ...rest,
});
const saved = (...parts) => parse(stringify(image(...parts)), { path: 'frontlines/a.png' });
const each = (toSamples, Samples = Uint8Array) => Samples.from(GREYS.flatMap(toSamples));
const palette = (greys) => ({ type: 'PLTE', data: Uint8Array.from(greys.flatMap((grey) => [grey, grey, grey])) });

describe('a raster that an editor saved in another mode', () => {
  it.each([
    [
      '8-bit RGB',
      saved(
        'rgb',
        each((grey) => [grey, grey, grey]),
        { chunks: [NOTE] },
      ),
    ],
    [
      '8-bit RGB with alpha',
      saved(
        'rgba',
        each((grey) => [grey, grey, grey, 255]),
        { chunks: [NOTE] },
      ),
    ],
    [
      '8-bit greyscale with alpha',
      saved(
        'grey-alpha',
        each((grey) => [grey, 255]),
        { chunks: [NOTE] },
      ),
    ],
    [
      '16-bit greyscale',
      saved(
        'grey',
        each((grey) => grey * 257, Uint16Array),
        { chunks: [NOTE] },
      ),
    ],
    [
      '2-bit palette',
      saved('palette', Uint8Array.of(3, 2, 1, 0), { bitDepth: 2, chunks: [palette(GREYS.toReversed()), NOTE] }),
    ],
  ])('is converted from %s, keeping its notes', (kind, document) => {
    const [problem, ...others] = document.diagnostics;
    expect(others).toEqual([]);
    expect(problem).toMatchObject({
      severity: 'error',
      message: expect.stringContaining(`is ${kind}.`),
      fix: { safe: true },
    });
    expect(resolve(document).cols).toBe(0);
    const fixed = document.apply(problem.fix.edits);
    expect(fixed.diagnostics).toEqual([]);
    expect(fixed.value).toEqual(image('grey', Uint8Array.from(GREYS), { chunks: [NOTE] }));
  });

  it.each([
    [
      'pixel (2, 0) is a colour (128, 128, 0)',
      saved(
        'rgb',
        each((grey) => [grey, grey, grey === 128 ? 0 : grey]),
      ),
    ],
    [
      'pixel (3, 0) is not opaque',
      saved(
        'grey-alpha',
        each((grey) => [grey, grey === 255 ? 254 : 255]),
      ),
    ],
    [
      'pixel (1, 0) is 127, which is between',
      saved(
        'grey',
        each((grey) => grey, Uint16Array),
      ),
    ],
  ])('is left alone when %s', (words, document) => {
    expect(document.diagnostics).toMatchObject([
      { code: 'frontline/not-greyscale', hint: expect.stringContaining(words) },
    ]);
    expect(document.diagnostics[0].fix).toBeUndefined();
  });
});

describe('painting', () => {
  const document = saved('grey', Uint8Array.from(GREYS), { chunks: [NOTE] });

  it('changes the pixels asked for, and keeps the other chunks', () => {
    const advanced = paint(document, (_, control) =>
      control.state === 'contested' ? { state: 'held', side: 1, strength: 9 } : undefined,
    );
    expect(advanced.value).toEqual({ ...document.value, samples: Uint8Array.of(0, 127, 128, 136) });
    expect([...resolve(document).pixels]).toEqual(GREYS);
  });

  it('writes nothing when nothing changes', () => {
    expect(paint(document, (_, control) => control)).toBe(document);
  });

  it('can start from nothing', () => {
    const painted = paint(blank({ cols: 3, rows: 2 }), ({ col, row }) =>
      col === 2 && row === 0 ? { state: 'contested' } : undefined,
    );
    expect(resolve(painted)).toEqual({ cols: 3, rows: 2, pixels: Uint8Array.of(0, 0, 255, 0, 0, 0) });
    expect(frontlinePng.counts(painted)).toEqual({ cols: 3, rows: 2, sideA: 0, sideB: 0, contested: 1, unclaimed: 5 });
  });

  it('refuses a raster that the game cannot read', () => {
    expect(() => paint(parse('nonsense'), () => undefined)).toThrow('Fix it first');
  });
});

describe('the picture', () => {
  const document = saved('grey', Uint8Array.from(GREYS));
  const pixelsOf = (svg) => parse(Buffer.from(/base64,([^"]+)/.exec(svg)[1], 'base64')).value.samples;

  it('puts neighbouring greys of two sides in their own colours', () => {
    const [, , , redOfA, , blueOfA, redOfB, , blueOfB] = pixelsOf(frontlinePng.render(document));
    expect([blueOfA > redOfA, redOfB > blueOfB]).toEqual([true, true]);
    expect(frontlinePng.render(document)).toContain('side B: 1 px (25%)');
  });

  it('has coordinates, areas and escaped names once it knows the theater', () => {
    const svg = renderFrontline(document, {
      sides: ['<nato>', 'red'],
      bounds: { min_lat: 0, max_lat: 1, min_lon: 178, max_lon: -178 },
    });
    for (const words of ['179°W', '&lt;nato&gt;: 12,364 km² (25%)', '111.2 × 111.2 km']) expect(svg).toContain(words);
  });

  it('says so when there is nothing to draw', () => {
    expect(frontlinePng.render(parse(document.bytes().subarray(0, 40)))).toContain('cannot be read');
  });
});

it('is known by its folder', () => {
  const bytes = encodePng({ width: 1, height: 1, colorType: 'grey', samples: Uint8Array.of(1) });
  const paths = ['pack/frontlines/a.png', 'frontlines/east/a.png', 'textures/a.png', 'frontlines/a.txt'];
  expect(paths.map((path) => frontlinePng.detect(candidate(path, bytes)) > 0)).toEqual([true, true, false, false]);
});
