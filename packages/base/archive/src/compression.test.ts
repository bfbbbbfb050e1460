import * as node from 'node:zlib';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { crc32, deflateRaw, gunzip, gzip, inflateRaw, isZstd, unzlib, unzstd, zlib } from './compression';
import { join, uints } from './lay-out';

const TEXT = join('the quick brown fox '.repeat(20));
const BOMB = new Uint8Array(2 ** 24);

describe.each(['with', 'without'])('%s Node', (mode) => {
  beforeEach(() => {
    if (mode === 'without') vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
  });
  afterEach(() => vi.restoreAllMocks());

  it('computes CRC-32, in parts too', () => {
    expect(crc32(join('123456789'))).toBe(0xcbf43926);
    expect(crc32(TEXT.subarray(9), crc32(TEXT.subarray(0, 9)))).toBe(node.crc32(TEXT));
  });

  describe.each([
    ['raw deflate', deflateRaw, inflateRaw, node.deflateRawSync, node.inflateRawSync],
    ['zlib', zlib, unzlib, node.deflateSync, node.inflateSync],
    ['gzip', gzip, gunzip, node.gzipSync, node.gunzipSync],
  ])('%s', (name, compress, decompress, theirCompress, theirDecompress) => {
    it('agrees with zlib both ways, up to exactly the limit', () => {
      const property = fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => {
        expect(new Uint8Array(theirDecompress(compress(bytes)))).toEqual(bytes);
        expect(decompress(theirCompress(bytes), bytes.length)).toEqual({ ok: true, bytes });
        if (bytes.length > 0) expect(decompress(theirCompress(bytes), bytes.length - 1).failure).toBe('too-large');
      });
      fc.assert(property, { seed: 1, numRuns: 30 });
    });

    it('stops a bomb', () => expect(decompress(theirCompress(BOMB), 1000).failure).toBe('too-large'));

    it('accepts no stream that is cut short', () => {
      const whole = compress(TEXT);
      for (let size = 0; size < whole.length; size++) expect(decompress(whole.subarray(0, size), 1000).ok).toBe(false);
    });

    if (name === 'raw deflate') return;
    it('verifies the checksum', () => {
      const bytes = compress(TEXT);
      bytes[bytes.length - (name === 'gzip' ? 5 : 1)] ^= 1;
      expect(decompress(bytes, 1000).failure).toBe('corrupt');
    });
  });

  it('joins the members of a gzip file', () => {
    expect(gunzip(join(gzip(TEXT), gzip(join('!'))), 1000)).toEqual({ ok: true, bytes: join(TEXT, '!') });
  });
});

describe('zstd', () => {
  const MAGIC = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd);
  const run = (size, isLast) => join(uints(3, (size << 3) | 2 | Number(isLast)), 'a');
  const HUGE_WINDOW = uints(1, 0, 0xff);
  // TEXT and three NULs, as the zstd command writes them from a pipe and with a declared size.
  const streamed = Buffer.from(
    '28b52ffd0458f50000b874686520717569636b2062726f776e20666f78200000000100f24e9d4c231aab8b',
    'hex',
  );
  const sized = Buffer.from(
    '28b52ffd649300f50000b874686520717569636b2062726f776e20666f78200000000100f24e9d4c231aab8b',
    'hex',
  );
  const content = join(TEXT, '\0\0\0');

  it('decodes frames with and without a size, and skips skippable ones', () => {
    const skippable = join(uints(4, 0x184d2a5e, 2), '..');
    const bytes = join(skippable, streamed, sized, streamed, skippable);
    expect(isZstd(bytes)).toBe(true);
    expect(unzstd(bytes, 2 ** 30)).toEqual({ ok: true, bytes: join(content, content, content) });
  });

  it.each([streamed, sized])('decodes up to exactly the limit', (bytes) => {
    expect(unzstd(bytes, content.length)).toEqual({ ok: true, bytes: content });
    expect(unzstd(bytes, content.length - 1).failure).toBe('too-large');
  });

  it('takes no notice of a window of terabytes', () => {
    const blocks = Array.from({ length: 5000 }, (_, index) => run(1, index === 4999));
    expect(unzstd(join(MAGIC, HUGE_WINDOW, ...blocks), 5000)).toEqual({ ok: true, bytes: join('a'.repeat(5000)) });
  });

  it('stops a bomb that declares no size', () => {
    const blocks = Array.from({ length: 20_000 }, (_, index) => run(2 ** 17, index === 19_999));
    expect(unzstd(join(MAGIC, HUGE_WINDOW, ...blocks), 2 ** 20).failure).toBe('too-large');
  });

  it.each([2 ** 40, 2 ** 29, 4])('rejects a frame of 5 bytes that declares %d', (size) => {
    expect(unzstd(join(MAGIC, uints(1, 0xe0), uints(8, size), run(5, true)), 2 ** 30).failure).toBe('corrupt');
  });

  it('accepts no frame that is cut short', () => {
    for (let size = 0; size < sized.length; size++)
      expect(unzstd(sized.subarray(0, size), 1000).failure).toBe('truncated');
  });
});
