import { type Reporter, show } from '@fl/core/format';
import type { Code } from '../codes';
import { integer, readInteger } from './cell-types';
import type { Cell } from './cells';
import { mayBeShifted } from './check-cells';
import type { CountColumn } from './layout';
import type { Block, RowList, Rows } from './read';
import { counted } from './unread';

/** The headers with an unknown line among or just after their rows. It may be one of those rows, with a slip in its tag. */
function nearUnknownLines({ blocks, unknownLines }: Rows): Set<Block> {
  const inOrder = [...blocks.values()].flat().sort((a, b) => a.header.start - b.header.start);
  const near = new Set<Block>();
  let at = -1;
  for (const line of unknownLines) {
    while ((inOrder[at + 1]?.header.start ?? line.end) < line.start) at++;
    if (at >= 0) near.add(inOrder[at] as Block);
  }
  return near;
}

/** `doubt` is what to try first, where the count may not be the real fault. */
function checkCount(
  block: Block,
  column: CountColumn,
  cell: Cell,
  doubt: string | undefined,
  report: Reporter<Code>,
): void {
  const { kind, path, rows, unread } = block.lists.get(column.counts) as RowList;
  const [written, found] = [readInteger(cell.text), rows.length + unread.length];
  if (written === found) return;
  const where = { path, start: cell.start, end: cell.end };
  const said =
    written === undefined
      ? `has ${show(cell.text)} as its number of ${kind.tag} lines`
      : `counts ${counted(written, `${kind.tag} line`)}`;
  const fault = `This ${block.header.kind.tag} line ${said}, but it has ${found}.`;
  const fix = {
    title: `Change the count to ${found}`,
    safe: doubt === undefined,
    replacement: integer.spell(found, cell.text) as string,
  };
  if (column.mayBeLower && written !== undefined && written >= 0 && written < found) {
    const hint = `No change is needed if this is intended. Otherwise, change the count to ${found}.`;
    report.warning('enigma/wrong-count', where, `${fault} ${column.mayBeLower}`, {
      hint,
      fix: { ...fix, safe: false },
    });
  } else {
    const hint = doubt === undefined ? `Change the count to ${found}.` : `${doubt}, or change the count to ${found}.`;
    report.error('enigma/wrong-count', where, `${fault} A wrong count breaks the file.`, { hint, fix });
  }
}

/** Compares each count in a header with the rows that are there. */
export function checkCounts(rows: Rows, report: Reporter<Code>): void {
  const doubtful = nearUnknownLines(rows);
  for (const block of [...rows.blocks.values()].flat()) {
    const { layout, cells } = block.header;
    const doubt = mayBeShifted(block.header)
      ? 'Look for an extra tab in this line'
      : doubtful.has(block)
        ? 'Fix the unknown line below it'
        : undefined;
    for (const [index, column] of layout.columns.entries()) {
      if ('counts' in column) checkCount(block, column, cells[index] as Cell, doubt, report);
    }
  }
}
