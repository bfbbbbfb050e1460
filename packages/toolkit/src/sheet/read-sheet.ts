import type { Path } from '@fl/core';
import { decode, peekText, show } from '@fl/core/format';
import { readCsv, type Separator } from '@fl/csv';
import { RefusalError, UsageError } from '../errors';
import { parseSelector } from '../set/value-path';
import { decimalMarkOf, unguard } from './cells';
import { FILE_COLUMN, STAMP_COLUMN } from './columns';

/** One file's row. */
export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  file: string;
  stamp: string;
  cells: { path: Path; text: string }[];
}

export interface Sheet {
  rows: Row[];
  decimalMark: '.' | ',';
}

function textOf(bytes: Uint8Array): string {
  const text = peekText(bytes, bytes.length);
  // Bytes that are not UTF-8 come out as lone surrogates. Excel's plain "CSV" is in the system's code page.
  const decoded = /[\ud800-\udfff]/u.test(text) ? decode(bytes, 'windows-1252') : text;
  return decoded.replace(/^"?sep=."?(\r\n|\n|\r)/i, '');
}

const headingOf = (cell: string): string => unguard(cell.trim());

function separatorOf(text: string): Separator | undefined {
  const [header = ''] = text.trimStart().split(/[\r\n]/, 1);
  return ([',', ';', '\t'] as const).find((separator) => {
    const [cells = []] = readCsv(header, { separator }).rows;
    return cells.length > 1 && cells.some((cell) => headingOf(cell.text).toLowerCase() === FILE_COLUMN);
  });
}

/** Whether a file has the headings of a sheet. */
export function isSheet(bytes: Uint8Array): boolean {
  return separatorOf(textOf(bytes)) !== undefined;
}

/** The value that a column holds; `undefined` for the sheet's own columns and for the user's notes. */
function pathOf(heading: string, name: string): Path | undefined {
  if (/^fl:\d+$/.test(heading) && heading !== STAMP_COLUMN) {
    throw new UsageError(
      `${name} is version ${heading.slice(3)} of the sheet layout, and this fl reads version 1. Update fl.`,
    );
  }
  if (heading === '' || heading.startsWith('#') || heading === STAMP_COLUMN || heading.toLowerCase() === FILE_COLUMN)
    return undefined;
  const refusal = new RefusalError(
    `${name}: the heading ${show(heading)} is not the path of one value. Start a column of your own with #.`,
  );
  try {
    return parseSelector(heading).steps.map((step) => {
      if (step.kind === 'key') return step.key;
      if (step.kind === 'index' && step.index >= 0) return step.index;
      throw refusal;
    });
  } catch (error) {
    throw error instanceof UsageError ? refusal : error;
  }
}

function firstRepeat(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}

/** Reads a sheet however a spreadsheet saved it. `name` is for messages. */
export function readSheet(bytes: Uint8Array, name: string): Sheet {
  const text = textOf(bytes);
  const separator = separatorOf(text);
  if (!separator)
    throw new UsageError(`${name} is not a sheet as fl convert writes them: it has no column named ${FILE_COLUMN}.`);
  const table = readCsv(text, { separator }).rows;
  const broken = table.findIndex((row) => row.some(({ kind }) => kind === 'unclosed' || kind === 'misquoted'));
  if (broken >= 0)
    throw new RefusalError(
      `${name}, row ${broken + 1}: a quote is out of place. Save the sheet again from a spreadsheet.`,
    );

  const [header = [], ...body] = table.map((row) => row.map((cell) => cell.text));
  const headings = header.map(headingOf);
  const paths = headings.map((heading) => pathOf(heading, name));
  const twice = firstRepeat(headings.filter((heading) => heading !== '' && !heading.startsWith('#')));
  if (twice !== undefined) throw new RefusalError(`${name} has two columns named ${show(twice)}. Delete one.`);
  const [fileAt, stampAt] = [
    headings.findIndex((heading) => heading.toLowerCase() === FILE_COLUMN),
    headings.indexOf(STAMP_COLUMN),
  ];

  const rows = body.flatMap((cells, index): Row[] => {
    const file = unguard(cells[fileAt] ?? '');
    // A row without a file is the user's own: a blank, or a total.
    if (file.trim() === '') return [];
    if (cells.length < header.length || cells.slice(header.length).some(Boolean)) {
      throw new RefusalError(
        `${name}, row ${index + 2}: it has ${cells.length} cells under ${header.length} headings, so its values may have shifted. Save the sheet again from a spreadsheet.`,
      );
    }
    const values = paths.flatMap((path, at) => (path ? { path, text: cells[at] ?? '' } : []));
    return [{ number: index + 2, file, stamp: cells[stampAt] ?? '', cells: values }];
  });
  const again = firstRepeat(rows.map(({ file }) => file));
  if (again !== undefined) throw new RefusalError(`${name} has two rows for ${show(again)}. Delete one.`);
  return {
    rows,
    decimalMark: decimalMarkOf(
      rows.map(({ cells }) => cells.map((cell) => cell.text)),
      separator,
    ),
  };
}
