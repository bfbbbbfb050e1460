import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const TYPES = { short: [3, Uint16Array], long: [4, Uint32Array], double: [12, Float64Array], text: [2, Uint8Array] };

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'fl-terrain-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Writes `surface(lat, lon)` as an uncompressed GeoTIFF in one strip: floats, or 8-bit bands if it gives arrays. `tags`
 * replace or remove the usual ones.
 */
export function writeGeoTiff(path, { west, north, width, height, step, surface, noData, tags = {} }) {
  const values = Array.from({ length: width * height }, (_, at) =>
    surface(north - (Math.floor(at / width) + 0.5) * step, west + ((at % width) + 0.5) * step),
  );
  const bands = values[0].length;
  const pixels = bands ? Uint8Array.from(values.flat()) : Float32Array.from(values);
  const entries = Object.entries({
    256: ['long', width],
    257: ['long', height],
    258: ['short', 32],
    273: ['long', 8],
    279: ['long', pixels.byteLength],
    339: ['short', 3],
    33550: ['double', step, step, 0],
    33922: ['double', 0, 0, 0, west, north, 0],
    34735: ['short', 1, 1, 0, 1, 1024, 0, 1, 2],
    42113: noData === undefined ? undefined : ['text', ...Buffer.from(`${noData}\0`)],
    ...(bands && { 258: ['short', ...Array(bands).fill(8)], 277: ['short', bands], 339: undefined }),
    ...tags,
  }).filter(([, entry]) => entry);
  const directory = Buffer.alloc(2 + 12 * entries.length + 4);
  const long = [];
  directory.writeUInt16LE(entries.length);
  entries.forEach(([tag, [type, ...numbers]], index) => {
    const at = 2 + 12 * index;
    const data = Buffer.from(TYPES[type][1].from(numbers).buffer);
    directory.writeUInt16LE(Number(tag), at);
    directory.writeUInt16LE(TYPES[type][0], at + 2);
    directory.writeUInt32LE(numbers.length, at + 4);
    if (data.length <= 4) data.copy(directory, at + 8);
    else {
      directory.writeUInt32LE(8 + pixels.byteLength + directory.length + Buffer.concat(long).length, at + 8);
      long.push(data);
    }
  });
  const head = Buffer.from('II*\0\0\0\0\0');
  head.writeUInt32LE(8 + pixels.byteLength, 4);
  writeFileSync(path, Buffer.concat([head, Buffer.from(pixels.buffer), directory, ...long]));
  return path;
}
