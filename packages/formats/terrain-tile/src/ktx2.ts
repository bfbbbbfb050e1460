import { EditError, type Piece } from '@fl/core';
import { type Reading, type Reporter, rawBytes, type Syntax } from '@fl/core/format';
import type { Code } from './codes';

/** The header of a KTX2 texture. The pixels are left undecoded. */
export interface Ktx2Header {
  /** The Vulkan format; 0 for Basis Universal. */
  vkFormat: number;
  typeSize: number;
  pixelWidth: number;
  pixelHeight: number;
  pixelDepth: number;
  layerCount: number;
  faceCount: number;
  levelCount: number;
  /** 0 for none, 1 for BasisLZ, 2 for Zstandard, 3 for zlib. */
  supercompressionScheme: number;
}

export const IDENTIFIER = [0xab, 0x4b, 0x54, 0x58, 0x20, 0x32, 0x30, 0xbb, 0x0d, 0x0a, 0x1a, 0x0a];
const FIELDS: readonly (keyof Ktx2Header)[] = [
  'vkFormat',
  'typeSize',
  'pixelWidth',
  'pixelHeight',
  'pixelDepth',
  'layerCount',
  'faceCount',
  'levelCount',
  'supercompressionScheme',
];
const SECTIONS_AT = 48;
const LEVELS_AT = 80;
const LEVEL_ENTRY = 24;

const fieldAt = (index: number): number => IDENTIFIER.length + 4 * index;

/** Where the file's last section ends, by its index. */
function declaredEnd(view: DataView, indexEnd: number): number {
  const short = (at: number) => view.getUint32(at, true) + view.getUint32(at + 4, true);
  const long = (at: number) => Number(view.getBigUint64(at, true) + view.getBigUint64(at + 8, true));
  let end = Math.max(short(SECTIONS_AT), short(SECTIONS_AT + 8), long(SECTIONS_AT + 16));
  for (let entry = LEVELS_AT; entry < indexEnd; entry += LEVEL_ENTRY) end = Math.max(end, long(entry));
  return end;
}

function read(bytes: Uint8Array, report: Reporter<Code>): Reading | undefined {
  if (IDENTIFIER.some((byte, at) => bytes[at] !== byte)) {
    report.error('terrain/bad-ktx2', [], 'The file is not a KTX2 texture, so the tile gets no satellite picture.', {
      hint: 'Renaming an image does not convert it. Encode it with a tool such as ktx create or basisu.',
    });
    return undefined;
  }
  const cutShort = (needed: number): undefined => {
    const message = `The texture needs ${needed} bytes and has ${bytes.length}, so the tile gets no satellite picture.`;
    report.error('terrain/bad-ktx2', { start: bytes.length }, message, { hint: 'Copy or encode it again.' });
  };
  if (bytes.length < LEVELS_AT) return cutShort(LEVELS_AT);

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const value = Object.fromEntries(FIELDS.map((name, index) => [name, view.getUint32(fieldAt(index), true)]));
  const indexEnd = LEVELS_AT + LEVEL_ENTRY * Math.max(1, value.levelCount ?? 0);
  if (bytes.length < indexEnd) return cutShort(indexEnd);
  const end = declaredEnd(view, indexEnd);
  if (bytes.length < end) cutShort(end);

  const pieces: Piece[] = [
    { kind: 'header', start: 0, end: SECTIONS_AT },
    { kind: 'index', start: SECTIONS_AT, end: indexEnd },
    { kind: 'data', start: indexEnd, end: bytes.length },
  ];
  return {
    value,
    unread: [],
    locate(path) {
      if (path.length === 0) return { kind: 'texture', start: 0, end: bytes.length };
      const index = path.length === 1 ? FIELDS.indexOf(path[0] as keyof Ktx2Header) : -1;
      return index < 0
        ? undefined
        : { kind: 'integer', start: fieldAt(index), end: fieldAt(index + 1), location: FIELDS[index] };
    },
    pieces: () => pieces.filter((piece) => piece.end > piece.start),
    write({ path }) {
      throw new EditError(path, 'the header describes pixels that fl does not encode. Encode the texture again.');
    },
  };
}

export const ktx2Syntax: Syntax<Uint8Array> = { codec: rawBytes, read: (bytes, { report }) => read(bytes, report) };
