import { EditError } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import { hasMagic } from '../bytes';
import type { Code } from '../code';
import { type Container, type Dialect, reportBadIndex, tile } from '../container';
import { findDirectory } from './directory';
import { contentsOf, readEntry, rejectOverlaps, type ZipEntry } from './entry';
import { rebuildZip, type ZipPiece } from './rebuild';
import { CENTRAL, DESCRIPTOR_MAGIC, END, FULL_16 } from './records';

/** An entry, the end of an empty archive, and the two marks of one that was made to span disks. */
const OPENINGS = ['PK\x03\x04', 'PK\x05\x06', DESCRIPTOR_MAGIC, 'PK00PK'];

function read(bytes: Uint8Array, report: Reporter<Code>): Container<ZipEntry> | undefined {
  const directory = findDirectory(bytes);
  if (!directory) {
    const message =
      'The directory at the end of the zip is missing or damaged, so nothing can be read. The archive is probably incomplete.';
    return reportBadIndex(report, { start: bytes.length, end: bytes.length }, message);
  }
  if (directory.isSplit) {
    const hint = 'Make the archive again as a single file.';
    report.error('archive/unsupported', directory.closing, 'This is one part of a split zip, which fl cannot read.', {
      hint,
    });
    return undefined;
  }
  const entries: ZipEntry[] = [];
  let start = directory.start;
  while (CENTRAL.isAt(bytes, start)) {
    const { nameSize, extraSize, commentSize } = CENTRAL.read(bytes, start);
    const end = start + CENTRAL.size + nameSize + extraSize + commentSize;
    if (end > directory.end) break;
    entries.push(readEntry(bytes, { start, end }, directory));
    start = end;
  }
  // Writers without zip64 let the count wrap round.
  const { count } = END.read(bytes, directory.closing.start);
  const isWhole = start === directory.end && (count === FULL_16 || count === (entries.length & FULL_16));
  if (!isWhole) {
    reportBadIndex(
      report,
      { start, end: directory.end },
      `The directory is damaged. It should list ${count} entries, but ${entries.length} can be read.`,
    );
  }
  rejectOverlaps(entries);
  const pieces = tile<ZipPiece>(
    [
      ...entries.flatMap((entry) => (entry.body ? [{ kind: 'entry', ...entry.body, entry }] : [])),
      { kind: 'append', start: directory.start, end: directory.start },
      { kind: 'directory', start: directory.start, end: directory.end },
      { kind: 'zip64-end', ...directory.end64 },
      { kind: 'end', ...directory.closing },
    ],
    bytes.length,
  );
  return {
    entries,
    pieces,
    contents: (entry, limits) => contentsOf(bytes, entry, limits),
    rebuild(plan) {
      if (!isWhole)
        throw new EditError([], 'its directory is damaged. Extract the files that can be read, and pack them again.');
      return rebuildZip(bytes, directory, pieces, plan);
    },
  };
}

export const zipDialect: Dialect = {
  kind: 'zip',
  name: 'zip',
  hasMagic: (bytes) => OPENINGS.some((magic) => hasMagic(bytes, magic)),
  empty: () => END.print({}),
  read,
};
