import { type Reporter, show } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import type { Code } from '../codes';
import { integer, readInteger } from './cell-types';
import type { Cell } from './cells';
import { mayBeShifted } from './check-cells';
import type { CountColumn } from './layout';
import type { Block, RowList, Rows } from './read';

/** The headers with an unknown line among or just after their rows. It may be one of those rows, with a typo in its tag. */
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

/** What to try first, if a wrong count may only be a symptom of another problem. */
function firstAdviceFor(block: Block, nearUnknown: ReadonlySet<Block>): string | undefined {
  if (mayBeShifted(block.header)) return 'Look for an extra tab in this line';
  return nearUnknown.has(block) ? 'Fix the unknown line below it' : undefined;
}

function checkCount(
  block: Block,
  column: CountColumn,
  cell: Cell,
  firstAdvice: string | undefined,
  report: Reporter<Code>,
): void {
  const { kind, path, rows, unread } = block.lists.get(column.counts) as RowList;
  const written = readInteger(cell.text);
  const found = rows.length + unread.length;
  if (written === found) return;
  const where = { path, start: cell.start, end: cell.end };
  const said =
    written === undefined
      ? `has ${show(cell.text)} as its number of ${kind.tag} lines`
      : `counts ${counted(written, `${kind.tag} line`)}`;
  const problem = `This ${block.header.kind.tag} line ${said}, but it has ${found}.`;
  const fix = {
    title: `Change the count to ${found}`,
    safe: firstAdvice === undefined,
    replacement: integer.spell(found, cell.text) as string,
  };
  if (column.mayBeLower && written !== undefined && written >= 0 && written < found) {
    const hint = `No change is needed if this is intended. Otherwise, change the count to ${found}.`;
    report.warning('enigma/wrong-count', where, `${problem} ${column.mayBeLower}`, {
      hint,
      fix: { ...fix, safe: false },
    });
  } else {
    const hint =
      firstAdvice === undefined ? `Change the count to ${found}.` : `${firstAdvice}, or change the count to ${found}.`;
    report.error('enigma/wrong-count', where, `${problem} A wrong count breaks the file.`, { hint, fix });
  }
}

/** Compares each count in a header with the rows that are there. */
export function checkCounts(rows: Rows, report: Reporter<Code>): void {
  const nearUnknown = nearUnknownLines(rows);
  for (const block of [...rows.blocks.values()].flat()) {
    const { layout, cells } = block.header;
    const firstAdvice = firstAdviceFor(block, nearUnknown);
    for (const [index, column] of layout.columns.entries()) {
      if ('counts' in column) checkCount(block, column, cells[index] as Cell, firstAdvice, report);
    }
  }
}
