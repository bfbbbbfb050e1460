import type { Path } from '@fl/core';
import { show } from '@fl/core/format';
import { RefusalError, UsageError } from '../errors';
import { parseSelector } from '../set/value-path';
import { decimalMarkOf, unguard } from './cells';
import { columnFor, FILE_COLUMN, STAMP_COLUMN } from './columns';
import { type Grid, headingOf, headingRowOf, isFileHeading } from './grid';

/** One file's row. */
export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  file: string;
  /** Empty where the row has none. */
  stamp: string;
  cells: { path: Path; column: string; text: string }[];
}

export interface Sheet {
  /** For messages. */
  name: string;
  rows: Row[];
  decimalMark: '.' | ',';
  isUnicode: boolean;
  /** What the user added that belongs to no file, such as `the column "# notes"`. */
  additions: string[];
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

const isFilled = (cell: string | undefined): boolean => !!cell?.trim();

/** Finds the files' rows among a grid's. `name` is for messages. */
export function readSheet(grid: Grid | undefined, name: string): Sheet {
  const header = grid && headingRowOf(grid.rows);
  if (!header)
    throw new UsageError(`${name} is not a sheet as fl convert writes them: it has no column named ${FILE_COLUMN}.`);
  const body = grid.rows.filter(({ number }) => number > header.number);
  const broken = [header, ...body].find(({ isMisquoted }) => isMisquoted);
  if (broken)
    throw new RefusalError(
      `${name}, row ${broken.number}: a quote is out of place. Save the sheet again from a spreadsheet.`,
    );

  const headings = header.cells.map(headingOf);
  const columns = headings.flatMap((heading, at) => {
    const path = pathOf(heading, name);
    return path ? [{ path, column: columnFor(path), at }] : [];
  });
  const twice = firstRepeat(headings.filter((heading) => heading !== '' && !heading.startsWith('#')));
  if (twice !== undefined) throw new RefusalError(`${name} has two columns named ${show(twice)}. Delete one.`);
  const fileAt = header.cells.findIndex(isFileHeading);
  const stampAt = headings.indexOf(STAMP_COLUMN);

  const fileOf = (cells: readonly string[]): string => unguard(cells[fileAt] ?? '');
  // A row without a file is the user's own: a blank, or a total.
  const fileRows = new Set(body.filter(({ cells }) => isFilled(fileOf(cells))));
  const rows = [...fileRows].map(({ number, cells }): Row => {
    if (cells.length < headings.length || cells.slice(headings.length).some(Boolean)) {
      throw new RefusalError(
        `${name}, row ${number}: it has ${cells.length} cells under ${headings.length} headings, so its values may have shifted. Save the sheet again from a spreadsheet.`,
      );
    }
    return {
      number,
      file: fileOf(cells),
      stamp: unguard(cells[stampAt] ?? '').trim(),
      cells: columns.map(({ path, column, at }) => ({ path, column, text: cells[at] ?? '' })),
    };
  });
  const again = firstRepeat(rows.map(({ file }) => file));
  if (again !== undefined) throw new RefusalError(`${name} has two rows for ${show(again)}. Delete one.`);

  const ownColumns = headings.flatMap((heading, at) => {
    if (heading.startsWith('#')) return [`the column ${show(heading)}`];
    return heading === '' && body.some(({ cells }) => isFilled(cells[at])) ? [`column ${at + 1}`] : [];
  });
  const ownRows = grid.rows.filter((row) => row !== header && !fileRows.has(row) && row.cells.some(isFilled));
  const texts = rows.map(({ cells }) => cells.map(({ text }) => text));
  return {
    name,
    rows,
    decimalMark: grid.separator ? decimalMarkOf(texts, grid.separator) : '.',
    isUnicode: grid.isUnicode,
    additions: [
      ...ownColumns,
      ...ownRows.map(({ number }) => `row ${number}`),
      ...grid.otherTabs.map((tab) => `the tab ${show(tab)}`),
    ],
  };
}
