import { EditError } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import { hasMagic, readUint, withMagic, writeUint } from '../bytes';
import type { Code } from '../code';
import { type Container, type Dialect, type Entry, type Planned, reportBadIndex } from '../container';
import { flatContainer, type Placement, storedAt } from './flat-container';
import { printName, readName } from './names';

// "GOB\n", the index's offset, the contents; at the index a count, then each entry's offset, size and name.
const MAGIC = 'GOB\n';
const HEADER_SIZE = 8;
const COUNT_SIZE = 4;
const RECORD_SIZE = 21;
const NAME_AT = 8;

function printTables(bytes: Uint8Array, plan: readonly Planned[], placement: Placement): Record<string, Uint8Array> {
  const header = withMagic(MAGIC, HEADER_SIZE);
  writeUint(header, 4, 4, placement.table('index'));
  const index = new Uint8Array(COUNT_SIZE + RECORD_SIZE * plan.length);
  writeUint(index, 0, 4, plan.length);
  for (const [position, planned] of plan.entries()) {
    const { name, source, data } = planned;
    const at = COUNT_SIZE + RECORD_SIZE * position;
    writeUint(index, at, 4, placement.entry(planned));
    writeUint(index, at + 4, 4, data?.length ?? source?.size ?? 0);
    // Most tools leave stray bytes after the name's NUL, and those are kept.
    const field =
      name === source?.name
        ? bytes.subarray(source.record.start + NAME_AT, source.record.end)
        : printName(name, RECORD_SIZE - NAME_AT, ['entries', position, 'name']);
    index.set(field, at + NAME_AT);
  }
  return { header, index };
}

function read(bytes: Uint8Array, report: Reporter<Code>): Container | undefined {
  const indexAt = readUint(bytes, 4, 4);
  const first = indexAt + COUNT_SIZE;
  if (indexAt < HEADER_SIZE || first > bytes.length) {
    const message = `The index should start at byte ${indexAt}, but the archive has ${bytes.length} bytes. The archive is incomplete or damaged, so nothing can be read.`;
    return reportBadIndex(report, { start: 0, end: Math.min(HEADER_SIZE, bytes.length) }, message);
  }
  const declared = readUint(bytes, indexAt, 4);
  const count = Math.min(declared, Math.floor((bytes.length - first) / RECORD_SIZE));
  if (count < declared) {
    reportBadIndex(
      report,
      { start: indexAt, end: first },
      `The index should list ${declared} entries, but the archive ends after ${count}. The others cannot be read.`,
    );
  }
  const entries = Array.from({ length: count }, (_, position): Entry => {
    const start = first + RECORD_SIZE * position;
    const end = start + RECORD_SIZE;
    const name = readName(bytes.subarray(start + NAME_AT, end));
    return {
      name,
      record: { start, end },
      ...storedAt(readUint(bytes, start, 4), readUint(bytes, start + 4, 4), bytes),
    };
  });
  return flatContainer(bytes, {
    entries,
    tables: [
      { kind: 'header', start: 0, end: HEADER_SIZE },
      { kind: 'index', start: indexAt, end: first + RECORD_SIZE * count },
    ],
    appendAt: indexAt,
    print(plan, placement) {
      if (count < declared)
        throw new EditError(
          [],
          'part of its index is missing. Extract the files that can be read, and pack them again.',
        );
      return printTables(bytes, plan, placement);
    },
  });
}

export const gobDialect: Dialect = {
  kind: 'gob',
  name: 'Dark Forces GOB',
  hasMagic: (bytes) => hasMagic(bytes, MAGIC),
  empty: () => withMagic(MAGIC + String.fromCharCode(HEADER_SIZE), HEADER_SIZE + COUNT_SIZE),
  read,
};
