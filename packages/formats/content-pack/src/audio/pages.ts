import type { Span } from '@fl/core';
import { hasMagic, viewOf } from '../bytes';

/** One page of an Ogg stream. */
export interface Page extends Span {
  /** Where its data starts, after the header and the table of segments. */
  body: number;
  serial: number;
  /** Samples decoded by the end of the page; negative when no packet ends on it. */
  granule: number;
  isLast: boolean;
}

const HEADER_SIZE = 27;
export const CHECKSUM_OFFSET = 22;

let table: Int32Array | undefined;

function tableEntry(byte: number): number {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  return crc;
}

/** The CRC of a page, with its own checksum field taken as zero. Unlike zip's, it is not reflected. */
export function pageChecksum(page: Uint8Array): number {
  table ??= Int32Array.from({ length: 256 }, (_, byte) => tableEntry(byte));
  const entries = table;
  let crc = 0;
  for (let at = 0; at < page.length; at++) {
    const byte = at >= CHECKSUM_OFFSET + 4 || at < CHECKSUM_OFFSET ? (page[at] as number) : 0;
    crc = (crc << 8) ^ (entries[(crc >>> 24) ^ byte] as number);
  }
  return crc >>> 0;
}

/** The whole pages at the start of a file, up to the first thing that is not one. */
export function readPages(bytes: Uint8Array): Page[] {
  const view = viewOf(bytes);
  const pages: Page[] = [];
  for (let start = 0; start + HEADER_SIZE <= bytes.length && hasMagic(bytes, 'OggS\0', start); ) {
    const body = start + HEADER_SIZE + view.getUint8(start + 26);
    const end = bytes.subarray(start + HEADER_SIZE, body).reduce((sum, size) => sum + size, body);
    if (end > bytes.length) break;
    const granule = Number(view.getBigInt64(start + 6, true));
    pages.push({
      start,
      body,
      end,
      granule,
      serial: view.getUint32(start + 14, true),
      isLast: (view.getUint8(start + 5) & 4) !== 0,
    });
    start = end;
  }
  return pages;
}

/** Whether no packet of sound is longer than a byte. That is too short for a floor curve, and without one Vorbis is silent. */
export function isSilentVorbis(bytes: Uint8Array): boolean {
  const withSound = readPages(bytes).filter(({ granule }) => granule > 0);
  return withSound.every(({ start, body }) => bytes.subarray(start + HEADER_SIZE, body).every((size) => size <= 1));
}
