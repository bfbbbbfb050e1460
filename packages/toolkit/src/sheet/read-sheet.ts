import { formatPath, type Path } from '@fl/core';
import { show } from '@fl/core/format';
import { RefusalError, UsageError } from '../errors';
import { parseSelector } from '../query/parse';
import { decimalMarkOf, unguard } from './cells';
import { CHOSEN_STAMP_COLUMN, columnFor, FILE_COLUMN, isReadOnlyHeading, ROW_COLUMN, STAMP_COLUMN } from './columns';
import { type Grid, headingOf, headingRowOf, isFileHeading } from './grid';

/** The row of one file, or of one value in it. */
export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  file: string;
  /** Where it is in the file. Its cells' paths start there. */
  path: Path;
  /** Empty where the row has none. */
  stamp: string;
  cells: { path: Path; column: string; text: string }[];
}

export interface Sheet {
  /** For messages. */
  name: string;
  /** It has the layout for chosen rows or columns. */
  isChosen: boolean;
  rows: Row[];
  decimalMark: '.' | ',';
  isUnicode: boolean;
  /** What the user added that belongs to no file, such as `the column "# notes"`. */
  additions: string[];
}

/** The one place that a text names, if it does. It is never a selector, so a star in it is a key. */
function literalPath(text: string): Path | undefined {
  try {
    const path = parseSelector(text).steps.map((step) => {
      if (step.kind === 'key' || step.kind === 'wildcard') return step.key;
      return step.kind === 'index' && step.index >= 0 ? step.index : undefined;
    });
    return path.every((step) => step !== undefined) ? path : undefined;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

const isStampHeading = (heading: string): boolean => heading === STAMP_COLUMN || heading === CHOSEN_STAMP_COLUMN;

/** The value that a column holds; `undefined` for the sheet's own columns and for the user's notes. */
function pathOf(heading: string, name: string): Path | undefined {
  if (/^fl:\d+$/.test(heading) && !isStampHeading(heading)) {
    throw new UsageError(
      `${name} is version ${heading.slice(3)} of the sheet layout, and this fl reads versions 1 and 2. Update fl.`,
    );
  }
  if (heading === '' || heading.startsWith('#') || isStampHeading(heading) || heading.toLowerCase() === FILE_COLUMN)
    return undefined;
  const path = literalPath(heading);
  if (path) return path;
  throw new RefusalError(
    `${name}: the heading ${show(heading)} is not the path of a single value. Start the heading of your own column with #.`,
  );
}

function placeOf(cell: string | undefined, row: string): Path {
  if (cell === undefined) return [];
  const text = unguard(cell).trim();
  const path = text === '' ? undefined : literalPath(text);
  if (path) return path;
  throw new RefusalError(
    `${row}: ${show(text)} under ${ROW_COLUMN} is not the path of a single value. In a row of your own, leave the file cell empty.`,
  );
}

/** A row's file, and its place there. */
export function nameOf({ file, path }: Row): string {
  return path.length > 0 ? `${file}: ${formatPath(path)}` : file;
}

function firstRepeat(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}

const isFilled = (cell: string | undefined): boolean => !!cell?.trim();

/** Finds the files' rows among a grid's. `name` is for messages. */
export function readSheet(grid: Grid | undefined, name: string): Sheet {
  const header = grid && headingRowOf(grid.rows);
  if (!header) throw new UsageError(`${name} is not a sheet from fl convert: it has no column named ${FILE_COLUMN}.`);
  const body = grid.rows.filter(({ number }) => number > header.number);
  const broken = [header, ...body].find(({ isMisquoted }) => isMisquoted);
  if (broken)
    throw new RefusalError(
      `${name}, row ${broken.number}: a quote is out of place. Save the sheet again from a spreadsheet.`,
    );

  const headings = header.cells.map(headingOf);
  // In the first layout, that heading is a key like any other.
  const placeAt = headings.includes(STAMP_COLUMN) ? -1 : headings.indexOf(ROW_COLUMN);
  const isChosen = placeAt >= 0 || headings.includes(CHOSEN_STAMP_COLUMN);
  const columns = headings.flatMap((heading, at) => {
    const path = at === placeAt ? undefined : pathOf(heading, name);
    return path ? [{ path, column: columnFor(path), at }] : [];
  });
  const twice = firstRepeat(headings.filter((heading) => heading !== '' && !heading.startsWith('#')));
  if (twice !== undefined) throw new RefusalError(`${name} has two columns named ${show(twice)}. Delete one.`);
  const fileAt = header.cells.findIndex(isFileHeading);
  const stampAt = headings.indexOf(isChosen ? CHOSEN_STAMP_COLUMN : STAMP_COLUMN);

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
      path: placeOf(cells[placeAt], `${name}, row ${number}`),
      stamp: unguard(cells[stampAt] ?? '').trim(),
      cells: columns.map(({ path, column, at }) => ({ path, column, text: cells[at] ?? '' })),
    };
  });
  const again = firstRepeat(rows.map(nameOf));
  if (again !== undefined) throw new RefusalError(`${name} has two rows for ${show(again)}. Delete one.`);

  const ownColumns = headings.flatMap((heading, at) => {
    if (isChosen && isReadOnlyHeading(heading)) return [];
    if (heading.startsWith('#')) return [`the column ${show(heading)}`];
    return heading === '' && body.some(({ cells }) => isFilled(cells[at])) ? [`column ${at + 1}`] : [];
  });
  const ownRows = grid.rows.filter((row) => row !== header && !fileRows.has(row) && row.cells.some(isFilled));
  const texts = rows.map(({ cells }) => cells.map(({ text }) => text));
  return {
    name,
    isChosen,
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
