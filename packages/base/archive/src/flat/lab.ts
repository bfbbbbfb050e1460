import type { Span } from '@fl/core';
import { concatBytes, foldCase, type Reporter } from '@fl/core/format';
import { hasMagic, readUint, withMagic, writeUint } from '../bytes';
import type { Code } from '../code';
import { type Container, type Dialect, type Entry, type Planned, reportBadIndex } from '../container';
import { flatContainer, type Placement, storedAt } from './flat-container';
import { printName, readName } from './names';

// "LABN", a version, a count and the name pool's size; each entry's name offset, offset, size and type; the pool of
// NUL-ended names; the contents.
const MAGIC = 'LABN';
const VERSION = '\0\0\x01\0';
const HEADER_SIZE = 16;
const RECORD_SIZE = 16;
const TYPE_AT = 12;

/** Bounds the search for a NUL, which a hostile index could have every entry repeat over the whole pool. */
const LONGEST_NAME = 255;

const TYPES = new Map(
  Object.entries({
    lvt: 'FTVL',
    obt: 'FTBO',
    inf: 'FFNI',
    pcx: 'MTXT',
    itm: 'METI',
    atx: 'FXTA',
    nwx: 'FXAW',
    wav: 'DVAW',
    phy: 'SYHP',
    rcs: 'BPCR',
    msc: 'BCSM',
    laf: 'TNFN',
  }),
);

/** Whether the pool holds each name once, in the order of the index, and nothing else. */
function isTidy(bytes: Uint8Array, entries: readonly Entry[], pool: Span): boolean {
  let expected = 0;
  for (const { name, record } of entries) {
    if (readUint(bytes, record.start, 4) !== expected) return false;
    expected += name.length + 1;
  }
  return expected === pool.end - pool.start;
}

/** `keptPool` is the old pool, where that has to stay as it is; new names then follow it. */
function printTables(
  bytes: Uint8Array,
  keptPool: Span | undefined,
  plan: readonly Planned[],
  placement: Placement,
): Record<string, Uint8Array> {
  const names = keptPool ? [bytes.subarray(keptPool.start, keptPool.end)] : [];
  let poolSize = names[0]?.length ?? 0;
  const index = new Uint8Array(RECORD_SIZE * plan.length);
  for (const [position, planned] of plan.entries()) {
    const { name, type = '', source, data } = planned;
    const at = RECORD_SIZE * position;
    if (keptPool && name === source?.name) writeUint(index, at, 4, readUint(bytes, source.record.start, 4));
    else {
      writeUint(index, at, 4, poolSize);
      names.push(printName(name, LONGEST_NAME, ['entries', position, 'name']), Uint8Array.of(0));
      poolSize += name.length + 1;
    }
    writeUint(index, at + 4, 4, placement.entry(planned));
    writeUint(index, at + 8, 4, data?.length ?? source?.size ?? 0);
    const tag =
      type === source?.type
        ? bytes.subarray(source.record.start + TYPE_AT, source.record.end)
        : printName(type, RECORD_SIZE - TYPE_AT, ['entries', position, 'type']);
    index.set(tag, at + TYPE_AT);
  }
  const header = bytes.slice(0, HEADER_SIZE);
  writeUint(header, 8, 4, plan.length);
  writeUint(header, 12, 4, poolSize);
  return { header, index, names: concatBytes(names) };
}

function read(bytes: Uint8Array, report: Reporter<Code>): Container | undefined {
  const count = readUint(bytes, 8, 4);
  const poolAt = HEADER_SIZE + RECORD_SIZE * count;
  const pool = { start: poolAt, end: poolAt + readUint(bytes, 12, 4) };
  if (pool.end > bytes.length) {
    const message = `The index of ${count} entries needs ${pool.end} bytes, but the archive has ${bytes.length}. The archive is incomplete or damaged, so nothing can be read.`;
    return reportBadIndex(report, { start: 0, end: Math.min(HEADER_SIZE, bytes.length) }, message);
  }
  const entries: Entry[] = [];
  for (let start = HEADER_SIZE; start < poolAt; start += RECORD_SIZE) {
    const record = { start, end: start + RECORD_SIZE };
    const nameAt = poolAt + readUint(bytes, start, 4);
    const field = bytes.subarray(nameAt, Math.min(pool.end, nameAt + LONGEST_NAME + 1));
    if (!field.includes(0))
      return reportBadIndex(
        report,
        record,
        `The name of entry ${entries.length + 1} is not in the list of names, so the archive cannot be read.`,
      );
    const type = readName(bytes.subarray(start + TYPE_AT, record.end));
    entries.push({
      name: readName(field),
      type,
      record,
      ...storedAt(readUint(bytes, start + 4, 4), readUint(bytes, start + 8, 4), bytes),
    });
  }
  return flatContainer(bytes, {
    entries,
    tables: [
      { kind: 'header', start: 0, end: HEADER_SIZE },
      { kind: 'index', start: HEADER_SIZE, end: poolAt },
      { kind: 'names', ...pool },
    ],
    print: (plan, placement) => printTables(bytes, isTidy(bytes, entries, pool) ? undefined : pool, plan, placement),
  });
}

export const labDialect: Dialect = {
  kind: 'lab',
  name: 'Outlaws LAB',
  hasMagic: (bytes) => hasMagic(bytes, MAGIC),
  empty: () => withMagic(MAGIC + VERSION, HEADER_SIZE),
  read,
  typeFor: (name) => TYPES.get(foldCase(name.slice(name.lastIndexOf('.') + 1))) ?? '',
};
