import type { Span } from '@fl/core';
import { CENTRAL, END, END_64, FULL_16, LOCAL, LOCATOR } from './records';

/** Where a zip's directory and the records that close it are. */
export interface Directory extends Span {
  /** Bytes that were put before the archive, such as a self-extractor, and that its offsets do not count. */
  shift: number;
  isSplit: boolean;
  /** The zip64 end record with its locator. Empty when there is none. */
  end64: Span;
  closing: Span;
}

function findEnd64(bytes: Uint8Array, locatorAt: number): number | undefined {
  if (locatorAt < 0 || !LOCATOR.isAt(bytes, locatorAt)) return undefined;
  const places = [LOCATOR.read(bytes, locatorAt).endAt, locatorAt - END_64.size];
  return places.find((at) => at + END_64.size <= locatorAt && END_64.isAt(bytes, at));
}

function directoryFor(bytes: Uint8Array, endAt: number): Directory | undefined {
  const closing = { start: endAt, end: Math.min(bytes.length, endAt + END.size + END.read(bytes, endAt).commentSize) };
  const wideAt = findEnd64(bytes, endAt - LOCATOR.size);
  const { disk, directorySize, directoryAt } =
    wideAt === undefined ? END.read(bytes, endAt) : END_64.read(bytes, wideAt);
  const end64 = { start: wideAt ?? endAt, end: endAt };
  const start = [end64.start - directorySize, directoryAt].find(
    (at) => at >= directoryAt && at + directorySize <= end64.start && (directorySize === 0 || CENTRAL.isAt(bytes, at)),
  );
  const isSplit = disk !== 0;
  if (start === undefined) return isSplit ? { start: endAt, end: endAt, shift: 0, isSplit, end64, closing } : undefined;
  return { start, end: start + directorySize, shift: start - directoryAt, isSplit, end64, closing };
}

/** Searches from the back. The comment, or a zip stored inside, may hold what looks like an end record. */
export function findDirectory(bytes: Uint8Array): Directory | undefined {
  let fallback: Directory | undefined;
  for (let at = bytes.length - END.size; at >= Math.max(0, bytes.length - END.size - FULL_16); at--) {
    const directory = END.isAt(bytes, at) ? directoryFor(bytes, at) : undefined;
    if (!directory) continue;
    // In a truncated zip, the last end record may be that of a zip stored inside it.
    if (directory.shift > 0 && LOCAL.isAt(bytes, 0)) continue;
    if (!directory.isSplit && at + END.size + END.read(bytes, at).commentSize === bytes.length) return directory;
    if (!fallback || fallback.isSplit) fallback = directory;
  }
  return fallback;
}
