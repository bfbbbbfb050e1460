import type { Span } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import type { Code } from '../codes';

const NAMES = { ';': 'semicolons', ',': 'commas' };

/** Whether a line is a row of so many values, as a spreadsheet saves it. It pads short rows with empty cells. */
function isRowWith(separator: string, line: string, width: number): boolean {
  const [values = ''] = line.split('//', 1);
  const cells = values.split(separator);
  return cells.length >= width && cells.slice(width).every((cell) => cell.trim() === '');
}

/** Reports, once, a table of which most lines would be rows if spaces stood between their values. */
export function checkSeparator(
  text: string,
  table: { unread: readonly Span[]; values: readonly unknown[] },
  width: number,
  report: Reporter<Code>,
): void {
  for (const [separator, name] of Object.entries(NAMES)) {
    const wrong = table.unread.filter(({ start, end }) => isRowWith(separator, text.slice(start, end), width));
    if (!wrong[0] || wrong.length * 2 <= table.unread.length + table.values.length) continue;
    const message = `The file was saved with ${name} between its values. The game needs spaces or tabs, so it cannot read these rows.`;
    report.error('sots/wrong-separator', wrong[0], message, {
      hint: `Replace the ${name} with spaces. Edit this file in a text editor, not in a spreadsheet.`,
      hidesOthers: true,
    });
    return;
  }
}
