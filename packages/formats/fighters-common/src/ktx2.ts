// The KTX2 container format, used for a pack's textures and its satellite images.
import type { Span } from '@fl/core';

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

/** The positions of the parts of a KTX2 file, according to its index. */
export interface Ktx2Layout {
  header: Ktx2Header;
  /** The table of the other parts, which follows the header. */
  index: Span;
  /** The mipmap levels, largest first. */
  levels: Span[];
  /** Whether the format descriptor, the key/value data and the BasisLZ tables each fit their place. */
  hasWholeMetadata: boolean;
}

/** What could be read of a KTX2 file. */
export interface Ktx2File {
  /** The size that the file must have. A smaller file is truncated. */
  size: number;
  /** Missing when the file ends before its index does. */
  layout?: Ktx2Layout;
}

export const KTX2_IDENTIFIER = [0xab, 0x4b, 0x54, 0x58, 0x20, 0x32, 0x30, 0xbb, 0x0d, 0x0a, 0x1a, 0x0a];
/** The size of the header, including the fixed part of the index. */
export const KTX2_HEADER_SIZE = 80;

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
const INDEX_AT = 48;
const LEVEL_ENTRY = 24;
/** The descriptor's own size, and a basic block without samples. */
const SMALLEST_DESCRIPTOR = 28;
/** The size of the head of the BasisLZ data, and of its entry for each image. */
const BASIS_RECORD = 20;

const sizeOf = ({ start, end }: Span): number => end - start;

/** The byte range of a header field, or `undefined` if there is no field with that name. */
export function ktx2FieldSpan(name: unknown): Span | undefined {
  const index = FIELDS.indexOf(name as keyof Ktx2Header);
  const start = KTX2_IDENTIFIER.length + 4 * index;
  return index < 0 ? undefined : { start, end: start + 4 };
}

function shortSpan(view: DataView, at: number): Span {
  const start = view.getUint32(at, true);
  return { start, end: start + view.getUint32(at + 4, true) };
}

function longSpan(view: DataView, at: number): Span {
  const start = view.getBigUint64(at, true);
  return { start: Number(start), end: Number(start + view.getBigUint64(at + 8, true)) };
}

function descriptorFits(view: DataView, span: Span): boolean {
  return sizeOf(span) >= SMALLEST_DESCRIPTOR && 4 + view.getUint16(span.start + 10, true) <= sizeOf(span);
}

/** Each pair is a length, that many bytes, and padding to a multiple of four. */
function pairsFit(view: DataView, { start, end }: Span): boolean {
  let at = start;
  while (at < end) {
    const length = at + 4 <= end ? view.getUint32(at, true) : 0;
    if (length === 0 || at + 4 + length > end) return false;
    at += 4 + 4 * Math.ceil(length / 4);
  }
  return true;
}

function basisTablesFit(view: DataView, span: Span, levelCount: number): boolean {
  if (sizeOf(span) === 0) return true;
  const records = BASIS_RECORD * (1 + levelCount);
  if (sizeOf(span) < records) return false;
  const tables = [4, 8, 12, 16].reduce((sum, at) => sum + view.getUint32(span.start + at, true), 0);
  return records + tables <= sizeOf(span);
}

/** Reads the header and the index, and leaves the pixels undecoded. Returns `undefined` for a file of another format. */
export function readKtx2(bytes: Uint8Array): Ktx2File | undefined {
  if (KTX2_IDENTIFIER.some((byte, at) => bytes[at] !== byte)) return undefined;
  if (bytes.length < KTX2_HEADER_SIZE) return { size: KTX2_HEADER_SIZE };

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const header = {} as Ktx2Header;
  for (const [index, name] of FIELDS.entries()) header[name] = view.getUint32(KTX2_IDENTIFIER.length + 4 * index, true);
  const levelCount = Math.max(1, header.levelCount);
  const index = { start: INDEX_AT, end: KTX2_HEADER_SIZE + LEVEL_ENTRY * levelCount };
  if (bytes.length < index.end) return { size: index.end };

  const descriptor = shortSpan(view, INDEX_AT);
  const pairs = shortSpan(view, INDEX_AT + 8);
  const basis = longSpan(view, INDEX_AT + 16);
  const levels = Array.from({ length: levelCount }, (_, level) =>
    longSpan(view, KTX2_HEADER_SIZE + LEVEL_ENTRY * level),
  );
  const size = [descriptor, pairs, basis, ...levels].reduce((last, { end }) => Math.max(last, end), index.end);
  const hasWholeMetadata =
    size <= bytes.length &&
    descriptorFits(view, descriptor) &&
    pairsFit(view, pairs) &&
    basisTablesFit(view, basis, levelCount);
  return { size, layout: { header, index, levels, hasWholeMetadata } };
}
