// The stamp of a sheet with chosen rows or columns: `w`, a digest of the item's identity, a digest of its content, then
// `-` and a digest of each cell. Empty cells have one too, which distinguishes a column that the user added from one
// that they emptied.

import { type Document, formatPath, type Path, type Scalar, toJson, type Value, valueAt } from '@fl/core';
import { idOf } from '@fl/core/internal';
import { isGroup } from '../children';
import { childrenOf } from '../query/select';
import { cellsOf } from './columns';
import { shortDigest } from './stamp';

const PART_DIGITS = 8;
const COLUMN_DIGITS = 5;
const VALUE_DIGITS = 6;
const SHAPE = /^w([\da-z]{8})([\da-z]{8})-((?:[\da-z]{11})*)$/;

/** With more, the stamp would not fit into a spreadsheet's cell. */
export const MOST_CHOSEN_COLUMNS = 2900;

/** The list items that a path goes through or ends at. */
function itemsAlong({ value }: Document, path: Path): (Value | undefined)[] {
  return path.flatMap((step, depth) => (typeof step === 'number' ? [valueAt(value, path.slice(0, depth + 1))] : []));
}

function identityDigest(document: Document, path: Path): string {
  const ids = itemsAlong(document, path).map((item) => idOf(item ?? null, document.format.idKeys));
  return shortDigest(JSON.stringify([formatPath(path), ids]), PART_DIGITS);
}

/** An item with no id is known only by what it holds, and by the plain values of the items around it. */
function contentDigest(document: Document, path: Path): string {
  const around = itemsAlong(document, path.slice(0, -1))
    .filter((item) => !idOf(item ?? null, document.format.idKeys))
    .map((value) => childrenOf({ path: [], value }).map((place) => (isGroup(place.value) ? 0 : toJson(place.value))));
  const cells = [...cellsOf(valueAt(document.value, path) ?? {})].map(([column, value]) => `${column}=${value}`);
  return shortDigest(JSON.stringify([around, cells.sort()]), PART_DIGITS);
}

function valueDigest(column: string, value: Scalar | undefined): string {
  return shortDigest(JSON.stringify(value === undefined ? [column] : [column, String(value)]), VALUE_DIGITS);
}

export function chosenStampOf(document: Document, path: Path, cells: ReadonlyMap<string, Scalar | undefined>): string {
  const digests = [...cells].map(([column, value]) => shortDigest(column, COLUMN_DIGITS) + valueDigest(column, value));
  return `w${identityDigest(document, path)}${contentDigest(document, path)}-${digests.join('')}`;
}

/** What a stamp says. A damaged one matches nothing. */
export function readChosenStamp(stamp: string) {
  const [, identity, content, cells = ''] = SHAPE.exec(stamp) ?? [];
  const digests = cells.match(/.{11}/g) ?? [];
  const byColumn = new Map(digests.map((digest) => [digest.slice(0, COLUMN_DIGITS), digest.slice(COLUMN_DIGITS)]));
  const digestOf = (column: string): string | undefined => byColumn.get(shortDigest(column, COLUMN_DIGITS));
  return {
    hasColumn: (column: string): boolean => digestOf(column) !== undefined,
    wasExported: (column: string, value: Scalar | undefined): boolean =>
      digestOf(column) === valueDigest(column, value),
    isSameItem: (document: Document, path: Path): boolean => identity === identityDigest(document, path),
    isUnchanged: (document: Document, path: Path): boolean => content === contentDigest(document, path),
  };
}
