import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBm } from './bitmap';
import { animatedBm, compressedBm, pal, rawBm } from './files.fixture';
import { decodePal } from './palette';

const raw = rawBm(
  [
    [1, 2, 3],
    [4, 5, 6],
  ],
  { isTransparent: true },
);
const runs = compressedBm(1, 4, [
  [131, 7, 1, 9],
  [4, 1, 2, 3, 4],
]);
const zeros = compressedBm(2, 4, [[130, 2, 8, 9], [200]]);
const animated = animatedBm(5, [[[1, 2]], [[3], [4]]]);
const pixelsOf = (bytes) => decodeBm(bytes).bitmap?.frames.map(({ pixels }) => [...pixels]);

describe('decodeBm', () => {
  it('reads raw pixels', () => {
    expect(decodeBm(raw).bitmap).toEqual({
      compression: 0,
      frames: [{ width: 2, height: 3, isTransparent: true, pixels: Uint8Array.of(1, 2, 3, 4, 5, 6) }],
    });
  });

  it('expands both kinds of run, and cuts one at the top of its column', () => {
    expect(pixelsOf(runs)).toEqual([[7, 7, 7, 9, 1, 2, 3, 4]]);
    expect(pixelsOf(zeros)).toEqual([[0, 0, 8, 9, 0, 0, 0, 0]]);
  });

  it('reads frames of different sizes', () => {
    expect(decodeBm(animated).bitmap).toMatchObject({
      framesPerSecond: 5,
      frames: [
        { width: 1, height: 2 },
        { width: 2, height: 1 },
      ],
    });
    expect(pixelsOf(animated)).toEqual([
      [1, 2],
      [3, 4],
    ]);
  });

  it.each([
    [new Uint8Array(), 'it is empty'],
    [Buffer.from('BM6\0\0\0'), 'it is a Windows bitmap, not a BM'],
    [raw.subarray(0, 36), 'it ends after 4 of its 6 pixels'],
    [compressedBm(3, 1, [[1, 1]]), 'its compression type is 3, not 0, 1 or 2'],
    [compressedBm(1, 200, [[100, 1]]), 'the data of column 0 is incomplete'],
    [animatedBm(0, []), 'it has 0 frames'],
  ])('says what is damaged: %#', (bytes, reason) => {
    expect(decodeBm(bytes).damage?.reason).toBe(reason);
  });

  it('finds every file that was cut short', () => {
    for (const bytes of [raw, runs, zeros, animated]) {
      for (let end = 0; end < bytes.length; end++) expect(decodeBm(bytes.subarray(0, end)).damage).toBeDefined();
    }
  });

  it('stays within its limit, whatever byte is changed', () => {
    fc.assert(
      fc.property(fc.constantFrom(raw, runs, zeros, animated), fc.nat(), fc.nat(255), (bytes, at, byte) => {
        const { bitmap, damage } = decodeBm(bytes.with(at % bytes.length, byte), 64);
        expect(damage ?? bitmap).toBeDefined();
        expect(bitmap?.frames.flatMap(({ pixels }) => [...pixels]).length ?? 0).toBeLessThanOrEqual(64);
      }),
      { seed: 1 },
    );
    expect(decodeBm(runs, 7).damage?.isTooLarge).toBe(true);
  });
});

describe('decodePal', () => {
  it('scales six bits to eight', () => {
    expect([...decodePal(pal(63, 0, 21)).palette.subarray(0, 3)]).toEqual([255, 0, 85]);
  });

  it('says what is damaged', () => {
    expect(decodePal(new Uint8Array(10)).damage?.reason).toBe('it has 10 bytes, but a palette needs 768');
    expect(decodePal(pal(0, 0, 0, 200)).damage?.reason).toBe('colour 1 has the value 200, but the maximum is 63');
  });
});
