import type { Piece } from '@fl/core';
import { concatBytes } from '@fl/core/format';
import { type Planned, type Rebuilt, requireAddressable } from '../container';
import type { Directory } from './directory';
import type { ZipEntry } from './entry';
import { END, END_64, FULL_16, FULL_32, LOCATOR } from './records';
import { type PrintedEntry, pointingAt, printEntry } from './write-entry';

export type ZipPiece = Piece & { entry?: ZipEntry };

interface Totals {
  count: number;
  directoryAt: number;
  directorySize: number;
}

const ZIP64_VERSION = 45;

/** The zip64 end record and its locator, if the archive had them or now needs them. */
function printEnd64(old: Uint8Array, totals: Totals, endAt: number): Uint8Array {
  if (old.length === 0 && totals.count <= FULL_16) return old;
  const fresh = END_64.print({ restSize: END_64.size - 12, madeBy: ZIP64_VERSION, version: ZIP64_VERSION });
  const record = old.length > 0 ? old.subarray(0, -LOCATOR.size) : fresh;
  const locator = old.length > 0 ? old.subarray(-LOCATOR.size) : LOCATOR.print({ disks: 1 });
  return concatBytes([END_64.print({ ...totals, countHere: totals.count }, record), LOCATOR.print({ endAt }, locator)]);
}

/** Fields that deferred to the zip64 record go on doing so. */
function printEnd(old: Uint8Array, totals: Totals, hadEnd64: boolean): Uint8Array {
  const before = END.read(old);
  const field = (name: keyof Totals, full: number) =>
    hadEnd64 && before[name] === full ? full : Math.min(full, totals[name]);
  const count = field('count', FULL_16);
  return END.print(
    {
      count,
      countHere: count,
      directoryAt: field('directoryAt', FULL_32),
      directorySize: field('directorySize', FULL_32),
    },
    old,
  );
}

/** Entries stay where they are, and new ones go just before the directory. */
export function rebuildZip(
  bytes: Uint8Array,
  directory: Directory,
  pieces: readonly ZipPiece[],
  plan: readonly Planned<ZipEntry>[],
): Rebuilt[] {
  const printed = plan.map((planned, position) => printEntry(bytes, planned, position));
  const bySource = new Map(plan.map(({ source }, position) => [source, printed[position]]));
  const totals = { count: plan.length, directoryAt: 0, directorySize: 0 };
  let offset = -directory.shift;

  const place = (entries: readonly (PrintedEntry | undefined)[]): Uint8Array => {
    const bodies: Uint8Array[] = [];
    let at = offset;
    for (const entry of entries) {
      if (!entry?.body) continue;
      entry.record = pointingAt(entry.record, at);
      bodies.push(entry.body);
      at += entry.body.length;
    }
    requireAddressable(at);
    return bodies.length === 1 && bodies[0] ? bodies[0] : concatBytes(bodies);
  };
  const print = ({ kind, start, end, entry }: ZipPiece): Uint8Array => {
    const old = bytes.subarray(start, end);
    if (entry) return place([bySource.get(entry)]);
    if (kind === 'append') return place(printed.filter((_, position) => !plan[position]?.source?.body));
    if (kind === 'zip64-end') return printEnd64(old, totals, offset);
    if (kind === 'end') return printEnd(old, totals, directory.end64.end > directory.end64.start);
    if (kind !== 'directory') return old;
    const records = concatBytes(printed.map(({ record }) => record));
    Object.assign(totals, { directoryAt: offset, directorySize: records.length });
    return records;
  };
  return pieces.map((piece) => {
    const rebuilt = { start: piece.start, end: piece.end, bytes: print(piece) };
    offset += rebuilt.bytes.length;
    requireAddressable(offset);
    return rebuilt;
  });
}
