// Writes the frontlines and terrain of the Fighters Legacy sample pack, and their reference JSON.
// It uses none of the packages, so that the references say what went in and not what a parser made of it.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

function write(path, contents) {
  const target = join(import.meta.dirname, path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, contents);
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function greyImage(source, { width, height, bitDepth, isCounted }, sampleAt) {
  const samples = Array.from({ length: width * height }, (_, at) => sampleAt(at % width, Math.floor(at / width)));
  const raw = Buffer.from(samples.flatMap((sample) => (bitDepth === 16 ? [sample >> 8, sample & 255] : [sample])));
  const stride = raw.length / height;
  // Filter 2: each byte less the one above it.
  const filtered = [...raw].flatMap((byte, at) => [...(at % stride === 0 ? [2] : []), byte - (raw[at - stride] ?? 0)]);
  const header = Buffer.from([0, 0, 0, width, 0, 0, 0, height, bitDepth, 0, 0, 0, 0]);
  const file = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.from(filtered), { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  const histogram = {};
  for (const sample of samples) histogram[sample] = (histogram[sample] ?? 0) + 1;
  const reference = {
    source,
    bytes: file.length,
    fileSha256: sha256(file),
    format: 'png',
    width,
    height,
    bitDepth,
    colorType: 0,
    rowFilters: [2],
    min: Math.min(...samples),
    max: Math.max(...samples),
    sum: samples.reduce((sum, sample) => sum + sample),
    samplesSha256: sha256(raw),
    corners: [samples[0], samples[width - 1], samples.at(-width), samples.at(-1)],
    ...(isCounted && { histogram }),
  };
  write(`fighters-legacy/${source}`, file);
  write(`reference/fighters-legacy/${source}.json`, `${JSON.stringify(reference, null, 2)}\n`);
}

/** Side A holds the south and side B the north, more firmly away from a wavy line. The south-west is open sea. */
function frontline(name, frontRow) {
  greyImage(`frontlines/${name}.png`, { width: 24, height: 20, bitDepth: 8, isCounted: true }, (col, row) => {
    if (col + (19 - row) < 5) return 0;
    const south = row - Math.round(frontRow + 2 * Math.sin(col / 3.5));
    const strength = Math.min(127, 20 * Math.abs(south));
    return south === 0 ? 255 : south > 0 ? strength : 127 + strength;
  });
}

/** Ridges that fall to the sea in the west. */
function elevation(lat, lon) {
  const ridges = 260 * Math.sin(9 * lon + 2 * Math.sin(5 * lat)) + 120 * Math.cos(13 * lat);
  const inland = lon + 116.45 + 0.12 * Math.sin(7 * lat);
  return Math.round(inland < 0 ? 150 * inland : Math.min(1, inland) * (700 + ridges));
}

/** On face 1, which looks along -x, columns advance along z and rows along y. */
function tile(level, i, j, suffix, sampleOf) {
  const shape = { width: 129, height: 129, bitDepth: 16, isCounted: suffix === '_lc' };
  greyImage(`terrain/world/f1/l${level}/tile_${i}_${j}${suffix}.png`, shape, (col, row) => {
    const [z, y] = [i + col / 128, j + row / 128].map((at) => Math.tan(((2 * at) / 2 ** level - 1) * (Math.PI / 4)));
    const [lat, lon] = [Math.atan2(y, Math.hypot(1, z)), Math.atan2(-1, z)].map((angle) => (angle * 180) / Math.PI);
    return sampleOf(elevation(lat, lon));
  });
}

const height = (metres) => metres + 32768;
const cover = (metres) => (metres < 0 ? 80 : metres < 250 ? 30 : metres < 700 ? 20 : 60);

frontline('coast_start', 11);
frontline('coast_won', 5);
tile(6, 12, 60, '', height);
tile(6, 13, 60, '', height);
tile(7, 27, 120, '', height);
tile(6, 13, 60, '_lc', cover);
