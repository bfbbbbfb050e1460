import { formatPath, type Path, type Value } from '@fl/core';
import { isList, isRecord, nearest, type Reporter, show, typingHint } from '@fl/core/format';
import type { Code } from '../codes';
import { type CellType, readInteger } from './cell-types';
import type { Cell } from './cells';
import { typeOf } from './layout';
import { keyPath } from './print';
import type { Row, Rows } from './read';

interface Entry {
  type: CellType;
  text: string;
  value: Value;
  where: { path: Path; start: number; end: number };
}

const AS_TEXT = 'If you use a spreadsheet, import all columns as text.';
const FORMATTED = /^-?\d+(\.00?|(\.\d+)?E\+\d+|(,\d{3})+|%)$/;
const AS_FORMATTED = 'Write digits only. A spreadsheet may have applied a number format.';

function* entriesOf({ kind, path, layout, cells, keys }: Row): Generator<Entry> {
  for (const [index, column] of layout.columns.entries()) {
    if (!('key' in column)) continue;
    const { start, end, text } = cells[index] as Cell;
    const where = { path: keyPath(kind, path, column.key), start, end };
    yield { type: typeOf(column, keys), text, value: keys[column.key] as Value, where };
  }
}

/** Whether a stray tab may have moved a row's cells into other columns, so that a fix could overwrite the wrong one. */
export function mayBeShifted(row: Row): boolean {
  if (row.extra) return true;
  const isLongerForm = row.layout.selector === undefined && row.layout !== row.kind.layouts[0];
  const isMismatch = ({ type, text, value }: Entry): boolean =>
    type.kind === 'integer' ? readInteger(text) === undefined : !!type.names && typeof value === 'number';
  return isLongerForm && [...entriesOf(row)].some(isMismatch);
}

function mustBe({ where, text }: Entry, expected: string): string {
  return `${formatPath(where.path)} must be ${expected}, but is ${text === '' ? 'empty' : show(text)}.`;
}

function checkNumber(entry: Entry, isSure: boolean, report: Reporter<Code>): void {
  const { type, text, value, where } = entry;
  const { names = [] } = type;
  const isNumber = readInteger(text) !== undefined;
  if (isNumber && (type.kind === 'integer' || typeof value !== 'number')) return;
  const options =
    names.length > 0 ? `Write ${names.map((name, index) => `${index} for ${name}`).join(', ')}.` : undefined;
  if (isNumber) {
    report.error('enigma/unknown-number', where, mustBe(entry, `from 0 to ${names.length - 1}`), { hint: options });
    return;
  }
  const exact = names.findIndex((name) => name.toLowerCase() === text.toLowerCase());
  const index = exact >= 0 ? exact : names.indexOf(nearest(text, names) ?? '');
  const fix =
    index < 0
      ? undefined
      : { title: `Change to ${index} (${names[index]})`, safe: isSure && exact >= 0, replacement: String(index) };
  const hint = (FORMATTED.test(text) ? AS_FORMATTED : typingHint(text)) ?? options ?? 'Write digits only.';
  report.error('enigma/not-a-number', where, mustBe(entry, 'a whole number'), { hint, fix });
}

function checkCourse(entry: Entry, lostZeros: boolean, report: Reporter<Code>): void {
  const { text, value, where } = entry;
  if (!isRecord(value)) {
    const isBare = readInteger(text) !== undefined;
    const cause = isBare
      ? `Write ${text}.0 if the distance is 0. A spreadsheet reads the field as one decimal number and drops the .0.`
      : typingHint(text);
    report.error(
      'enigma/bad-course',
      where,
      mustBe(entry, 'a heading and a distance joined by a dot, such as 225.2000'),
      {
        hint: cause ?? 'Write whole degrees, a dot, and whole metres.',
        fix: isBare ? { title: `Change to ${text}.0`, safe: false, replacement: `${text}.0` } : undefined,
      },
    );
    return;
  }
  const distance = Number(value.distance);
  if (distance <= 0 || text.endsWith('0') || (distance >= 100 && !lostZeros)) return;
  const message = `${text} means ${distance} m on heading ${value.heading}. Spreadsheets drop the zeros at the end of a decimal number, so it may have been ${text}0, ${text}00 or more.`;
  report[lostZeros ? 'error' : 'warning']('enigma/shortened-distance', where, message, {
    hint: `Type the complete distance again. ${AS_TEXT}`,
  });
}

function checkAmmo(entry: Entry, report: Reporter<Code>): void {
  const { type, text, value, where } = entry;
  const slots = type.names?.length;
  if (isList(value)) {
    const message = `${formatPath(where.path)} should have ${slots} quantities, but has ${value.length}. Some may go into the wrong slot.`;
    report.warning('enigma/ammo-length', where, message, {
      hint: `Write one quantity for each slot: ${type.names?.join(', ')}.`,
    });
  } else if (!isRecord(value)) {
    const hint = typingHint(text) ?? 'Write 0 for an empty slot.';
    report.error('enigma/not-a-number', where, mustBe(entry, `${slots} whole numbers joined by dots`), { hint });
  }
}

function checkTime(entry: Entry, isSure: boolean, report: Reporter<Code>): void {
  const { text, value, where } = entry;
  if (!/^\d+$/.test(text)) {
    const [, hour, minute] = /^(\d\d?):(\d\d)(?::00)?$/.exec(text) ?? [];
    const digits = hour && `${hour}${minute}`.padStart(4, '0');
    const fix = digits ? { title: `Change to ${digits}`, safe: isSure, replacement: digits } : undefined;
    report.error('enigma/not-a-number', where, mustBe(entry, 'four digits, such as 0600'), {
      hint: 'Write digits only.',
      fix,
    });
  } else if (!/^([01]\d|2[0-3])[0-5]\d$/.test(String(value))) {
    report.warning(
      'enigma/bad-time',
      where,
      `${show(text)} is not a time of day, so the mission may start at the wrong time.`,
      {
        hint: 'Write the hour, 00 to 23, then the minute, 00 to 59.',
      },
    );
  } else if (text !== value) {
    const message = `The time ${text} has no leading zero, which spreadsheets often drop. fl reads it as ${value}, but the format needs four digits.`;
    const fix = {
      title: `Change to ${value}`,
      safe: isSure,
      edits: [{ start: where.start, end: where.end, text: String(value) }],
    };
    report.warning('enigma/bad-time', where, message, { hint: `Write ${value}. ${AS_TEXT}`, fix });
  }
}

/** Whether the file has distances and none ends in a zero, which is how a spreadsheet that took them for decimals leaves it. */
export function hasNoFinalZeros({ rows }: Rows): boolean {
  const courses = rows.flatMap((row) =>
    [...entriesOf(row)].filter(({ type, value }) => type.kind === 'course' && isRecord(value)),
  );
  return courses.length > 0 && !courses.some(({ text }) => text.endsWith('0'));
}

/** Reports each cell that does not fit its column, in the terms of the file: numbers, where the value has names. */
export function checkCells(rows: Rows, lostZeros: boolean, report: Reporter<Code>): void {
  for (const row of rows.rows) {
    if (row.extra) {
      const message = `This ${row.kind.tag} line has more than ${row.cells.length} fields. fl keeps the extra fields, but does not read them.`;
      report.warning('enigma/extra-fields', row.extra, message, {
        hint: 'Delete the extra fields, or look for an extra field earlier in the line.',
      });
    }
    const isSure = !mayBeShifted(row);
    for (const entry of entriesOf(row)) {
      const { kind } = entry.type;
      if (kind === 'course') checkCourse(entry, lostZeros, report);
      else if (kind === 'ammo') checkAmmo(entry, report);
      else if (kind === 'time') checkTime(entry, isSure, report);
      else if (kind !== 'text' && kind !== 'word') checkNumber(entry, isSure, report);
    }
  }
}
