import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { crc32 } from '@fl/archive/compression';

export const MIB = 2 ** 20;

/** Little-endian fields, each a size in bytes and a value. */
function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([size, value]) => Buffer.from(Array.from({ length: size }, (_, at) => value / 256 ** at))),
  );
}

const unfinished = (bytes) => deflateRawSync(bytes, { finishFlush: constants.Z_FULL_FLUSH });

/** Raw deflate of `head` and then so many MiB of zeros, made without ever holding them. */
export function deflateBomb(head, mebibytes) {
  const zeros = unfinished(Buffer.alloc(MIB));
  return Buffer.concat([unfinished(head), ...Array(mebibytes).fill(zeros), deflateRawSync('')]);
}

/** Its checksum is wrong, which a reader learns only after inflating all of it. */
export function gzipBomb(head, mebibytes, declared = head.length + mebibytes * MIB) {
  return Buffer.concat([gzipSync('').subarray(0, 10), deflateBomb(head, mebibytes), fields([4, 0], [4, declared])]);
}

/** A frame that declares no size, with blocks that each repeat one byte. */
export function zstdBomb(head, mebibytes) {
  const run = (isLast) => fields([3, ((2 ** 17) << 3) | 2 | Number(isLast)], [1, 0]);
  const header = fields([4, 0xfd2fb528], [1, 0], [1, 7 << 3], [3, head.length << 3]);
  return Buffer.concat([header, Buffer.from(head), ...Array(mebibytes * 8 - 1).fill(run(false)), run(true)]);
}

/** A zip that says whatever it is told to. An entry has `text`, or else `deflated` and the `size` to declare. */
export function zipOf(entries) {
  const bodies = [];
  const records = [];
  let offset = 0;
  for (const { name, text = '', deflated, size = text.length } of entries) {
    const spelled = Buffer.from(name);
    const stored = deflated ?? Buffer.from(text);
    const shared = Buffer.concat([
      fields([2, 20], [2, 0], [2, deflated ? 8 : 0], [4, 0x210000], [4, crc32(Buffer.from(text))]),
      fields([4, stored.length], [4, size], [2, spelled.length], [2, 0]),
    ]);
    bodies.push(Buffer.concat([fields([4, 0x04034b50]), shared, spelled, stored]));
    records.push(Buffer.concat([fields([4, 0x02014b50], [2, 20]), shared, fields([10, 0], [4, offset]), spelled]));
    offset += bodies.at(-1).length;
  }
  const directory = Buffer.concat(records);
  const count = [2, entries.length];
  const end = fields([4, 0x06054b50], [4, 0], count, count, [4, directory.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, directory, end]);
}

/** An 8-bit grey PNG of any declared size, around any raw deflate. */
export function pngOf(width, height, deflated) {
  const word = (value) => fields([4, value]).reverse();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(width), word(height), fields([5, 8])),
    chunk('IDAT', fields([2, 0x9c78]), deflated, word(0)),
    chunk('IEND'),
  ]);
}
