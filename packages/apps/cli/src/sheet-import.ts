import type { Json } from '@fl/core';
import { printable } from '@fl/core/internal';
import type { ConversionPlan } from '@fl/toolkit/node';
import type { Terminal } from './terminal';

const shown = (value: Json): string => (value === null ? '(none)' : JSON.stringify(value));

/** Lists the cells that a sheet changes, unless they go out as JSON, and then its warnings. */
export function showSheetImport(
  terminal: Terminal,
  { cells, warnings }: NonNullable<ConversionPlan['sheet']>,
  format: string,
): void {
  for (const cell of format === 'json' ? [] : cells)
    terminal.print(printable(`${cell.file}: ${cell.column}: ${shown(cell.old)} → ${shown(cell.new)}`));
  for (const warning of warnings) terminal.note(`warning: ${warning}`);
}
