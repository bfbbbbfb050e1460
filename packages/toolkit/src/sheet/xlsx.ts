// A sheet as an Excel workbook. Import this module on use, since it brings two libraries with it.
import { createArchive, openArchive } from '@fl/archive';
import { FileError, type ParseOptions, type Scalar } from '@fl/core';
import readXlsxFile from 'read-excel-file/universal';
import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import { asSaved } from '../convert/stray-bytes';
import { UsageError } from '../errors';
import { guard, isErrorValue, isExactNumber } from './cells';
import { type Grid, type GridRow, hasStampHeading, headingRowOf, type Table } from './grid';

/** Excel's own limits. */
const LONGEST_TEXT = 32_767;
const LAST_ROW = 1_048_576;
/** The reader fills in every cell up to the farthest, so a tiny file could ask for billions. */
const MOST_CELLS = 20_000_000;
const MOST_TABS = 256;
const MOST_XML_BYTES = 128 * 2 ** 20;

/** Writes as `_x000D_` what XML cannot hold or would change, and text that only looks like such an escape. */
function escapeText(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\ufdd0-\ufdef\ufffd-\uffff]/giu,
    (char) => `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

function typedCell(value: Scalar | undefined, isHeading: boolean): Cell {
  if (value === undefined) return null;
  if (typeof value === 'boolean' || isExactNumber(value)) return value;
  const text = asSaved(String(value));
  if (text.length > LONGEST_TEXT) {
    throw new UsageError(
      `A text has ${text.length} characters, but a cell can contain at most ${LONGEST_TEXT}. Convert these files to JSON instead.`,
    );
  }
  const needsApostrophe = text === '' || text.startsWith("'") || isErrorValue(text);
  return {
    type: String,
    value: escapeText(needsApostrophe ? `'${text}` : text),
    // The text format keeps `=Tank` from becoming a formula when someone edits the cell.
    format: '@',
    ...(isHeading && { fontWeight: 'bold' }),
  };
}

export async function writeXlsx(table: Table): Promise<Uint8Array> {
  const [headings = []] = table;
  const cells = table.map((row) => row.map((value) => typedCell(value, row === headings)));
  const blob = await writeXlsxFile(cells, {
    sheet: 'fl',
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    columns: headings.map((heading, at) => ({ width: at === 0 ? 32 : Math.max(12, String(heading).length + 2) })),
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** How many cells a worksheet spans from A1 to its farthest value. */
function areaOf(xml: string): number {
  let rows = 0;
  let columns = 0;
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const address = /\sr\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? '1';
    const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (digits === undefined || Number(digits) > LAST_ROW) return Number.POSITIVE_INFINITY;
    if (tag.endsWith('/>')) continue;
    rows = Math.max(rows, letters === '' ? 0 : Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** The reader returns nothing for a failed or uncalculated formula, which would delete the key. So make it text. */
function exposeFailedFormulas(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"')
    .replace(
      /<((?:\w+:)?)c(\s[^<>]*)>\s*<\1f\b[^<>]*>(?:[^<]*<\/\1f>)?\s*(<\1v\s*\/>|<\1v><\/\1v>)?\s*<\/\1c>/g,
      (cell, prefix: string, attributes: string, emptyValue: string | undefined) => {
        const givesEmptyText = emptyValue !== undefined && /\st=["']str["']/.test(attributes);
        if (givesEmptyText) return cell;
        const untyped = attributes.replace(/\st=["']\w+["']/, '');
        return `<${prefix}c${untyped} t="str"><${prefix}v>#UNCALCULATED!</${prefix}v></${prefix}c>`;
      },
    );
}

/** A copy of a workbook that is safe to hand to the reader: it was inflated within limits, and its size is known. */
async function boundedCopy(bytes: Uint8Array, path: string, options: ParseOptions): Promise<Uint8Array<ArrayBuffer>> {
  const archive = openArchive(bytes, { path, limits: { inflatedBytes: MOST_XML_BYTES, ...options.limits } });
  const parts = new Map<string, Uint8Array>();
  let area = 0;
  for (const name of await archive.list()) {
    if (!/\.xml(\.rels)?$/.test(name)) continue;
    const xml = new TextDecoder().decode(await archive.read(name));
    if (xml.includes('sheetData')) area += areaOf(xml);
    const tabs = xml.match(/<(?:\w+:)?sheet\s/g)?.length ?? 0;
    if (area > MOST_CELLS || tabs > MOST_TABS) {
      throw new UsageError(
        `${path} is too large: fl reads at most ${MOST_TABS} tabs and ${MOST_CELLS} cells, counted from A1 to the farthest value. Delete everything outside the table.`,
      );
    }
    parts.set(name, new TextEncoder().encode(exposeFailedFormulas(xml)));
  }
  return createArchive('zip', parts).slice();
}

function cellText(value: unknown): string {
  if (value === null) return '';
  // A spreadsheet shows 15 digits, and stores the noise of its arithmetic beyond them.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (value instanceof Date) return value.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
  if (typeof value !== 'string') return String(value);
  return value.startsWith("'") || isErrorValue(value) ? value : guard(value);
}

async function readTabs(bytes: Uint8Array, path: string, options: ParseOptions): Promise<Map<string, GridRow[]>> {
  try {
    const tabs = await readXlsxFile((await boundedCopy(bytes, path, options)).buffer, { trim: false });
    return new Map(
      tabs.map(({ sheet, data }) => [sheet, data.map((row, at) => ({ number: at + 1, cells: row.map(cellText) }))]),
    );
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (error instanceof FileError) throw new UsageError(`${path} cannot be read. ${error.message}`);
    throw new UsageError(
      `${path} is damaged, has a password, or is not an .xlsx workbook. Save it again from a spreadsheet, as .xlsx.`,
    );
  }
}

/** Reads the tab that has the headings of a sheet. Returns `undefined` if none has. */
export async function readXlsxGrid(bytes: Uint8Array, path: string, options: ParseOptions): Promise<Grid | undefined> {
  const tabs = [...(await readTabs(bytes, path, options))].map(([name, rows]) => ({
    name,
    rows,
    header: headingRowOf(rows),
  }));
  const stamped = tabs.filter(({ header }) => header && hasStampHeading(header));
  const [tab, second] = stamped.length > 0 ? stamped : tabs.filter(({ header }) => header);
  if (!tab) return undefined;
  if (second) {
    throw new UsageError(
      `${path} has two tabs that look like the sheet: ${tab.name} and ${second.name}. Delete one, or rename its file column.`,
    );
  }
  const otherTabs = tabs.filter((other) => other !== tab && other.rows.length > 0).map(({ name }) => name);
  return { rows: tab.rows, isUnicode: true, otherTabs };
}
