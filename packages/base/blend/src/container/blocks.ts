import type { Span } from '@fl/core';
import type { Header } from './header';

/** What a block says about itself. */
export interface BlockLabel {
  code: string;
  /** Where it was in Blender's memory: the key by which pointers find it. */
  address: bigint;
  /** Its struct's index in the SDNA; 0 for raw bytes. */
  struct: number;
  count: number;
}

/** One block of the file, from the start of its header to the end of its body. */
export interface Block extends BlockLabel, Span {
  body: number;
}

function offsetsFor({ isWide, pointerSize }: Header): Record<'length' | 'struct' | 'count' | 'body', number> {
  if (isWide) return { struct: 4, length: 16, count: 24, body: 32 };
  return { length: 4, struct: 8 + pointerSize, count: 12 + pointerSize, body: 16 + pointerSize };
}

const ADDRESS_OFFSET = 8;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function getAddress(view: DataView, at: number, { pointerSize, littleEndian }: Header): bigint {
  return pointerSize === 8 ? view.getBigUint64(at, littleEndian) : BigInt(view.getUint32(at, littleEndian));
}

export function setAddress(view: DataView, at: number, address: bigint, { pointerSize, littleEndian }: Header): void {
  if (pointerSize === 8) view.setBigUint64(at, address, littleEndian);
  else view.setUint32(at, Number(address), littleEndian);
}

/** `ENDB`, read as a big-endian number. */
const END_CODE = 0x454e4442;

function getSize(view: DataView, at: number, { isWide, littleEndian }: Header): number {
  return isWide ? Number(view.getBigInt64(at, true)) : view.getInt32(at, littleEndian);
}

/** Visits every block up to `ENDB`, or up to the first one that has no code or does not fit in the file. */
function eachBlock(view: DataView, header: Header, visit: (start: number, body: number, end: number) => void): void {
  const offsets = offsetsFor(header);
  const { byteLength } = view;
  for (let start = header.size; start + offsets.body <= byteLength; ) {
    const code = view.getUint32(start);
    const body = start + offsets.body;
    const end = code === END_CODE ? body : body + getSize(view, start + offsets.length, header);
    if (code === 0 || end < body || end > byteLength) return;
    visit(start, body, end);
    if (code === END_CODE) return;
    start = end;
  }
}

/** How many blocks `readBlocks` would make, without making them. */
export function countBlocks(bytes: Uint8Array, header: Header): number {
  let count = 0;
  eachBlock(viewOf(bytes), header, () => count++);
  return count;
}

export function readBlocks(bytes: Uint8Array, header: Header): Block[] {
  const view = viewOf(bytes);
  const offsets = offsetsFor(header);
  const blocks: Block[] = [];
  eachBlock(view, header, (start, body, end) => {
    let code = '';
    for (let at = start; at < start + 4; at++) if (bytes[at]) code += String.fromCharCode(view.getUint8(at));
    const address = getAddress(view, start + ADDRESS_OFFSET, header);
    const struct = view.getInt32(start + offsets.struct, header.littleEndian);
    blocks.push({ code, address, struct, count: getSize(view, start + offsets.count, header), start, body, end });
  });
  return blocks;
}

/** A block's header and body. Before Blender 5, bodies are padded to four bytes. */
export function printBlock({ code, address, struct, count }: BlockLabel, body: Uint8Array, header: Header): Uint8Array {
  const offsets = offsetsFor(header);
  const length = header.isWide ? body.length : Math.ceil(body.length / 4) * 4;
  const bytes = new Uint8Array(offsets.body + length);
  const view = viewOf(bytes);
  const setSize = (at: number, size: number): void =>
    header.isWide ? view.setBigInt64(at, BigInt(size), true) : view.setInt32(at, size, header.littleEndian);
  bytes.set(new TextEncoder().encode(code));
  setAddress(view, ADDRESS_OFFSET, address, header);
  view.setInt32(offsets.struct, struct, header.littleEndian);
  setSize(offsets.length, length);
  setSize(offsets.count, count);
  bytes.set(body, offsets.body);
  return bytes;
}
