import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { describe, expect, it, vi } from 'vitest';
import { printChunk, SIGNATURE } from './chunks';
import { printHeader } from './header';
import { encodePng, headerOf, parse, samplesOf, toRgba, withPixels } from './index';

const bytes = (...parts) => new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part))));
const chunk = (type, data = []) => printChunk(type, bytes(data));
const head = (header?) =>
  chunk('IHDR', printHeader({ width: 2, height: 2, bitDepth: 8, colorType: 'grey', interlaced: false, ...header }));
const pixels = (...rows) => chunk('IDAT', deflateSync(bytes(...rows), { level: 0 }));
const file = (...chunks) => bytes(SIGNATURE, ...chunks, chunk('IEND'));
const typesOf = (document) => [...document.pieces()].map(({ kind }) => kind).join(' ');
const problemsOf = (input, options?) =>
  parse(input, options).diagnostics.map(({ severity, code }) => `${severity} ${code}`);

const PIXELS = pixels([0, 1, 2], [0, 3, 4]);
const GAMMA = chunk('gAMA', [0, 0, 0xb1, 0x8f]);
const NOTE = chunk('tEXt', 'Title\0Front');

describe('reading', () => {
  it.each([
    ['sub', [1, 10, 250], [1, 1, 1], [10, 4, 1, 2]],
    ['up', [2, 10, 250], [2, 1, 10], [10, 250, 11, 4]],
    ['average', [3, 10, 20], [3, 1, 1], [10, 25, 6, 16]],
    ['Paeth', [4, 10, 20], [4, 1, 1], [10, 30, 11, 31]],
  ])('undoes the %s filter, and ignores gamma', (_, first, second, samples) => {
    expect([...parse(file(head(), GAMMA, pixels(first, second))).value.samples]).toEqual(samples);
  });

  it('breaks ties in the Paeth filter as the standard does', () => {
    const levels = [0, 1, 2, 3, 4, 6, 127, 128, 254, 255];
    const triples = levels.flatMap((left) => levels.flatMap((above) => levels.map((corner) => [left, above, corner])));
    const rows = triples.flatMap(([left, above, corner]) => [
      [0, corner, above],
      [4, left - corner, 0],
    ]);
    const samples = samplesOf(parse(file(head({ height: rows.length }), pixels(...rows))));
    const nearest = ([a, b, c]) => [a, b, c].toSorted((x, y) => Math.abs(a + b - c - x) - Math.abs(a + b - c - y))[0];
    expect(triples.map((_, index) => samples[4 * index + 3])).toEqual(triples.map(nearest));
  });

  it.each([1, 7, 4096, 4097])('undoes any mix of filters on 16-bit rows of %d as fast-png does', (width) => {
    const row = fc.tuple(fc.nat(4), fc.uint8Array({ minLength: 1, maxLength: 40, size: 'max' }));
    const property = fc.property(fc.array(row, { minLength: 7, maxLength: 7 }), (rows) => {
      const stored = rows.map(([filter, noise]) => bytes([filter], Buffer.alloc(2 * width, noise)));
      const input = file(head({ bitDepth: 16, width, height: rows.length }), pixels(...stored));
      expect(bytes(samplesOf(parse(input)).buffer).join()).toBe(
        bytes(Uint16Array.from(decode(input).data).buffer).join(),
      );
    });
    fc.assert(property, { seed: 1, numRuns: width > 100 ? 3 : 100 });
  });

  it('unpacks narrow samples unscaled, and wide ones high byte first', () => {
    expect(samplesOf(parse(file(head({ bitDepth: 2, width: 3, height: 1 }), pixels([0, 0b11_01_10_11]))))).toEqual(
      Uint8Array.of(3, 1, 2),
    );
    expect(samplesOf(parse(file(head({ bitDepth: 16, height: 1 }), pixels([0, 1, 2, 255, 0]))))).toEqual(
      Uint16Array.of(258, 65_280),
    );
  });

  it('inflates nothing for the header, and keeps samples only for the value', () => {
    const document = parse(file(head(), PIXELS));
    const inflate = vi.spyOn(process.getBuiltinModule('node:zlib'), 'inflateSync');
    expect(headerOf(document)).toMatchObject({ width: 2, colorType: 'grey' });
    expect(inflate).not.toHaveBeenCalled();
    expect(document.ok).toBe(true);
    expect(samplesOf(document)).not.toBe(samplesOf(document));
    expect(document.value.samples).toBe(samplesOf(document));
    expect(inflate).toHaveBeenCalledTimes(4);
    inflate.mockRestore();
  });

  it('applies the palette and transparency only in toRgba', () => {
    const indexed = file(
      head({ colorType: 'palette', height: 1 }),
      chunk('PLTE', [1, 2, 3, 4, 5, 6]),
      chunk('tRNS', [9]),
      pixels([0, 1, 0]),
    );
    expect([...toRgba(parse(indexed).value)]).toEqual([4, 5, 6, 255, 1, 2, 3, 9]);
    const keyed = file(head({ bitDepth: 4, height: 1 }), chunk('tRNS', [0, 1]), pixels([0, 0x1f]));
    expect([...toRgba(parse(keyed).value)]).toEqual([17, 17, 17, 0, 255, 255, 255, 255]);
  });
});

describe('damage', () => {
  it.each([
    ['a huge size', file(head({ width: 2 ** 31 - 1, height: 2 ** 31 - 1 }), PIXELS), 'error limit/exceeded'],
    ['a large size and little data', file(head({ width: 30_000, height: 30_000 }), PIXELS), 'error png/bad-pixels'],
    ['a bomb', file(head(), chunk('IDAT', deflateSync(new Uint8Array(2 ** 24)))), 'error png/bad-pixels'],
    ['a spare row', file(head({ height: 1 }), PIXELS), 'warning png/bad-pixels'],
    ['an unknown filter', file(head(), pixels([0, 1, 2], [5, 3, 4])), 'error png/bad-pixels'],
    ['no pixels', file(head()), 'error png/bad-pixels'],
    ['interrupted pixels', file(head(), PIXELS, NOTE, chunk('IDAT')), 'error png/bad-chunk'],
    ['no palette', file(head({ colorType: 'palette' }), PIXELS), 'error png/bad-palette'],
    ['a damaged note', file(head(), NOTE.with(9, 0), PIXELS), 'warning png/bad-checksum'],
  ])('reports %s', (_, input, problem) => expect(problemsOf(input)).toEqual([problem]));

  it('reports a file that is cut short anywhere, once', () => {
    const whole = file(head(), PIXELS, NOTE);
    for (let size = 8; size < whole.length; size++)
      expect(problemsOf(whole.subarray(0, size))).toEqual(['error png/truncated']);
  });

  it('offers to correct a checksum', () => {
    const document = parse(file(head(), PIXELS.with(-1, 0)));
    expect(document.apply(document.diagnostics[0].fix.edits).bytes()).toEqual(file(head(), PIXELS));
  });
});

describe('editing', () => {
  it('keeps every other chunk through a pixel edit, even a damaged one', () => {
    const before = bytes(SIGNATURE, head(), GAMMA.with(-1, 0));
    const after = bytes(NOTE, chunk('IEND'), 'tail');
    const edited = parse(bytes(before, PIXELS, after)).edit(({ samples }) => samples.fill(9));
    expect([...edited.value.samples]).toEqual([9, 9, 9, 9]);
    expect([edited.bytes().slice(0, before.length), edited.bytes().slice(-after.length)]).toEqual([before, after]);
  });

  it('does not recompress pixels that stay', () => {
    const edited = parse(file(head(), GAMMA, PIXELS)).edit((image) => {
      image.samples[0] = 1;
      image.chunks = [];
      image.trailingChunks = [{ type: 'tEXt', data: bytes('Title\0Front') }];
    });
    expect(edited.bytes()).toEqual(file(head(), PIXELS, NOTE));
  });

  it('splits new pixel data as the old was', () => {
    const data = PIXELS.subarray(8, -4);
    const split = parse(file(head(), chunk('IDAT', data.subarray(0, 10)), chunk('IDAT', data.subarray(10))));
    expect(typesOf(split.edit(({ samples }) => samples.reverse()))).toBe('signature IHDR IDAT IDAT IEND');
  });

  it('drops the chunks that a new kind of pixel makes wrong', () => {
    const indexed = parse(
      file(head({ colorType: 'palette' }), GAMMA, chunk('PLTE', new Uint8Array(15)), chunk('tRNS', [0]), PIXELS, NOTE),
    );
    const grey = indexed.update(
      withPixels(indexed.value, { width: 1, height: 1, colorType: 'grey', samples: Uint8Array.of(7) }),
    );
    expect(typesOf(grey)).toBe('signature IHDR gAMA IDAT tEXt IEND');
    expect(grey.diagnostics).toEqual([]);
  });

  it.each([
    [{ width: 3 }, 'Cannot write samples: 3 × 2 pixels of 8-bit greyscale need a Uint8Array of 6'],
    [{ bitDepth: 2 }, 'pixel (1, 1) is 4, but 2 bits can store at most 3'],
    [{ bitDepth: 3 }, 'Cannot write bitDepth'],
    [{ colorType: 'palette' }, 'needs a PLTE chunk'],
    [{ chunks: [{ type: 'IEND', data: bytes() }] }, 'generated from the image'],
    [{ gamma: 2.2 }, 'no such key'],
  ])('refuses %j', (change, message) => {
    const document = parse(file(head(), PIXELS));
    expect(() => document.update({ ...document.value, ...change })).toThrow(message);
  });

  it('encodes at the depth of the samples', () => {
    const image = { width: 1, height: 1, colorType: 'rgba', samples: Uint16Array.of(1, 2, 3, 65_535) };
    expect(parse(encodePng(image)).value).toEqual({ ...image, bitDepth: 16, interlaced: false });
  });
});
