import type { Reporter } from '@fl/core/format';
import type { Code } from '../codes';
import { checkCells, hasNoFinalZeros } from './check-cells';
import { checkCounts } from './check-counts';
import { checkFormatting, isFromSpreadsheet } from './check-formatting';
import type { Rows } from './read';

/** The checks that apply to any file of rows, whatever its records mean. */
export function checkRows(rows: Rows, report: Reporter<Code>): void {
  const isSheet = isFromSpreadsheet(rows);
  const lostZeros = isSheet && hasNoFinalZeros(rows);
  checkFormatting(rows, { isSheet, lostZeros }, report);
  checkCells(rows, lostZeros, report);
  checkCounts(rows, report);
}
