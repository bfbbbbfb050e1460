import type { Reporter } from '@fl/core/format';
import type { Code } from '../codes';
import { checkCells, lacksFinalZeros } from './check-cells';
import { checkCounts } from './check-counts';
import { checkSpelling, isFromSpreadsheet } from './check-spelling';
import type { Rows } from './read';

/** The checks that hold for any file of rows, whatever its records mean. */
export function checkRows(rows: Rows, report: Reporter<Code>): void {
  const isSheet = isFromSpreadsheet(rows);
  const lostZeros = isSheet && lacksFinalZeros(rows);
  checkSpelling(rows, { isSheet, lostZeros }, report);
  checkCells(rows, lostZeros, report);
  checkCounts(rows, report);
}
