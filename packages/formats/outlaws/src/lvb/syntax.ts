import { type Edit, equal, type Path } from '@fl/core';
import { concatBytes, decode, type Place, type Reporter, rawBytes, type Syntax } from '@fl/core/format';
import type { LineReading } from '@fl/tfem/internal';
import type { Code } from '../code';
import { type Group, gather } from './gather';
import { LEVEL, MAGIC, RECORD_HEAD } from './layout';
import { type LvbRecord, nameRecord, readRecords } from './records';
import { printLevel, Rewriter } from './write';

/** Whether bytes start as an Outlaws LVB does. */
export function isLvb(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, at) => bytes[at] === byte);
}

function checkStart(bytes: Uint8Array, report: Reporter<Code>): boolean {
  const where = { start: 0, end: Math.min(bytes.length, MAGIC.length), location: 'byte 0' };
  if (decode(bytes.subarray(0, 3), 'windows-1252') === 'LVB') {
    const message =
      'This file is in an early binary format of Dark Forces, not the Outlaws LVB format, so fl cannot read it.';
    report.error('outlaws/early-lvb', where, message, {
      hint: 'Use the LEV of this level instead. The released game does not use this format either.',
    });
  } else if (!isLvb(bytes)) {
    const message = 'The file does not start with four zero bytes and ".LVT", so it is not an Outlaws LVB.';
    report.error('outlaws/not-lvb', where, message, { hint: 'If it is a text level, change its extension to .LVT.' });
  } else if (bytes.length === MAGIC.length) {
    report.error('outlaws/bad-record', where, 'The file ends before its first record, so it contains no level.', {
      hint: 'Replace it with a complete copy.',
    });
  } else return true;
  return false;
}

function locate(group: Group, path: Path): Place | undefined {
  const [key, index, ...rest] = path;
  const found =
    group.parts.length === 1 ? group.parts[0] : group.parts.find(({ part }) => part.keys.includes(key as string));
  const { record, part, items } = found ?? group.parts[0] ?? {};
  if (!record || !part || !items) return undefined;
  const location = nameRecord(record);
  if (key === undefined) return { kind: found ? 'record' : 'block', start: group.start, end: group.end, location };
  if (!found) return undefined;
  if (part.item) {
    if (index === undefined) return { kind: 'list', start: found.start, end: found.end, location };
    const item = typeof index === 'number' ? items[index] : undefined;
    return item && locate(item, rest);
  }
  const indices = [...part.fields.keys()].filter((at) =>
    path.every((step, depth) => part.fields[at]?.path[depth] === step),
  );
  const first = record.fields[indices[0] ?? -1];
  const last = record.fields[indices.at(-1) ?? -1];
  const field = part.fields[indices[0] ?? -1];
  const kind = field && equal(field.path, path) ? field.type.kind : 'fields';
  return first && last && { kind, start: first.start, end: last.end, location };
}

function* piecesOf(records: readonly LvbRecord[]): Generator<Place> {
  yield { kind: 'magic', start: 0, end: MAGIC.length };
  for (const { layout, start, fields } of records) {
    yield { kind: 'head', start, end: start + RECORD_HEAD };
    for (const [index, { start, end }] of fields.entries())
      yield { kind: layout.fields[index]?.type.kind ?? '', start, end };
  }
}

/** The one edit that turns some bytes into others, as short as it can be. */
function editBetween(before: Uint8Array, after: Uint8Array): Edit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { start: head, end: before.length - tail, bytes: after.subarray(head, after.length - tail) };
}

/** A record does not store its types, so after one that is not as expected nothing is certain: the file is refused. */
export const lvbSyntax: Syntax<Uint8Array, LineReading> = {
  codec: rawBytes,
  print: printLevel,
  read(bytes, { report }) {
    const records = checkStart(bytes, report) ? readRecords(bytes, report) : undefined;
    const level = records && gather(records, report);
    if (!records || !level) return undefined;
    return {
      value: level.value,
      whole: level.value,
      unread: [],
      isDamaged: () => false,
      locate: (path) => (path.length === 0 ? { kind: 'file', start: 0, end: bytes.length } : locate(level, path)),
      pieces: () => piecesOf(records),
      write: (change) => [editBetween(bytes, concatBytes([MAGIC, new Rewriter(bytes).group(LEVEL, level, change)]))],
    };
  },
};
