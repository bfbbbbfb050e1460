import type { Span } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import type { Code } from '../code';
import type { Scalar } from './fields';
import { BY_TAG, MAGIC, RECORD_HEAD, type RecordLayout } from './layout';

/** A record as it was found. */
export interface LvbRecord extends Span {
  layout: RecordLayout;
  /** As its layout's fields. */
  fields: (Span & { value: Scalar })[];
}

/** No level has a speed or an angle this large, and the bits of any everyday float are larger. */
const FLOAT_BITS = 2 ** 24;

const DAMAGED_OR_UNKNOWN =
  'Use the LVT if you have one. LVB support is experimental, so the file may be valid even though fl cannot read it.';

export function nameRecord({ layout, start }: Pick<LvbRecord, 'layout' | 'start'>): string {
  return `${layout.keyword} record at byte ${start}`;
}

/** Reports a record that makes the file unreadable. */
export function refuse(report: Reporter<Code>, record: Omit<LvbRecord, 'fields'>, cause: string): undefined {
  const where = { start: record.start, end: record.end, location: nameRecord(record) };
  report.error('outlaws/bad-record', where, `${cause}, so the file was not read.`, { hint: DAMAGED_OR_UNKNOWN });
}

function readRecord(bytes: Uint8Array, view: DataView, start: number, report: Reporter<Code>): LvbRecord | undefined {
  const where = { start, end: Math.min(bytes.length, start + RECORD_HEAD), location: `byte ${start}` };
  if (start + RECORD_HEAD > bytes.length) {
    const message = 'The file ends inside a record header, so it was not read.';
    report.error('outlaws/bad-record', where, message, { hint: DAMAGED_OR_UNKNOWN });
    return undefined;
  }
  const tag = view.getUint32(start, true);
  const count = view.getUint8(start + RECORD_HEAD - 1);
  const layout = BY_TAG.get(tag);
  if (!layout) {
    const message = `Unknown record tag 0x${tag.toString(16).toUpperCase()}. A record does not store its length, so the file cannot be read.`;
    report.error('outlaws/unknown-record', where, message, { hint: DAMAGED_OR_UNKNOWN });
    return undefined;
  }
  const record: LvbRecord = { layout, start, end: where.end, fields: [] };
  if (count === 0 && layout.fields[0]?.type.omitsEmpty) {
    return { ...record, fields: [{ start: record.end, end: record.end, value: '' }] };
  }
  const expected = layout.fields.reduce((sum, { type }) => sum + type.width, 0);
  if (count !== expected) return refuse(report, record, `The record has ${count} fields instead of ${expected}`);
  for (const { type } of layout.fields) {
    const at = record.end;
    const end = type.endOf(bytes, record.end);
    if (end > bytes.length) return refuse(report, record, 'The file ends inside the record');
    const value = type.read(view, at, end);
    record.end = end;
    if (typeof value === 'number' && !Number.isFinite(value))
      return refuse(report, record, `A number in the record is ${value}`);
    record.fields.push({ start: at, end, value });
    if (type.isDoubtful && Math.abs(Number(value)) > FLOAT_BITS) {
      const message = `This field is read as the integer ${value}, but it may be the float ${Number(view.getFloat32(at, true).toPrecision(7))}.`;
      const hint =
        'Correct the value after you convert the level. The real type of the field is not known, so fl does not change it.';
      report.warning('outlaws/doubtful-field', { start: at, end, location: nameRecord(record) }, message, { hint });
    }
  }
  return record;
}

/** The records after the magic number; `undefined` once one cannot be read. */
export function readRecords(bytes: Uint8Array, report: Reporter<Code>): LvbRecord[] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const records: LvbRecord[] = [];
  for (let at = MAGIC.length; at < bytes.length; ) {
    const record = readRecord(bytes, view, at, report);
    if (!record) return undefined;
    records.push(record);
    at = record.end;
  }
  return records;
}
