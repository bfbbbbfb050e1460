import { decode, encode } from 'fast-png';
import { afterEach, expect, it, vi } from 'vitest';
import { picture, text } from './index';
import { RasterizeError, rasterize } from './node';
import { pngImage } from './shapes';

const SIZE = { width: 40, height: 20, title: '' };
const redsOf = async (svg) => decode(await rasterize(svg)).data.filter((_, at) => at % 4 === 0);

afterEach(() => vi.doUnmock('@resvg/resvg-js'));

async function rasterizeWith(renderer) {
  vi.resetModules();
  vi.doMock('@resvg/resvg-js', renderer);
  return (await import('./node')).rasterize(picture(SIZE, text(2, 15, 'Hi')));
}

it('draws text, whatever characters it has', async () => {
  const reds = await redsOf(picture(SIZE, text(2, 15, 'H<\0\ufffe')));
  expect(reds).toHaveLength(40 * 20);
  expect(reds.filter((red) => red < 128).length).toBeGreaterThan(20);
});

it('keeps the pixels of an embedded image sharp', async () => {
  const png = encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(0, 200) });
  expect(new Set(await redsOf(picture(SIZE, pngImage(png, { ...SIZE, x: 0, y: 0 }))))).toEqual(new Set([0, 200]));
});

it('rejects what is not SVG', () => expect(rasterize('<')).rejects.toBeInstanceOf(RasterizeError));

it('says what to install when the renderer is missing', async () => {
  await expect(rasterizeWith(() => Promise.reject(new Error('missing')))).rejects.toThrow(
    'needs the package @resvg/resvg-js',
  );
});

it('refuses to leave text out when there is no font', async () => {
  const { Resvg } = await vi.importActual('@resvg/resvg-js');
  class Fontless extends Resvg {
    constructor(svg) {
      super(svg, { logLevel: 'off', font: { loadSystemFonts: false } });
    }
  }
  await expect(rasterizeWith(() => ({ Resvg: Fontless }))).rejects.toThrow('no font');
});
