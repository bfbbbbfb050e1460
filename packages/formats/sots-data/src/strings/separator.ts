import type { Reporter } from '@fl/core/format';
import { type Cell, readCsv, type Separator, spellCell } from '@fl/csv';
import type { Code } from '../codes';

const NAMES = { ';': 'semicolons', '\t': 'tabs' };
type WrongSeparator = keyof typeof NAMES;

/** A key and what follows it. Tabs that only pad a key before its comma are not a separator. */
const KEY_THEN_SEPARATOR = /^[^;\t]+(;|\t(?=\s*\S))/;

function wrongSeparatorOf([first]: readonly Cell[]): WrongSeparator | undefined {
  const isCommentedOut = first?.text.startsWith('//');
  return isCommentedOut ? undefined : (KEY_THEN_SEPARATOR.exec(first?.text ?? '')?.[1] as WrongSeparator | undefined);
}

/** The key that a first cell was meant to hold, so that a wrong separator does not make every key missing too. */
export function intendedKey(cell: string): string {
  const key = cell.trim();
  const separator = key.search(/[;\t]/);
  return separator < 0 ? key : key.slice(0, separator).trimEnd();
}

function withCommas(text: string, separator: Separator) {
  return readCsv(text, { separator }).rows.map((row) => ({
    start: row[0]?.start ?? 0,
    end: row.at(-1)?.end ?? 0,
    text: row.map((cell, at) => (at === 0 && cell.text.startsWith('#') ? cell.text : spellCell(cell.text, ','))).join(),
  }));
}

/** Reports, once, the rows whose cells are separated by something other than commas. */
export function checkSeparator(text: string, rows: readonly Cell[][], report: Reporter<Code>): void {
  const wrong = rows.filter(wrongSeparatorOf);
  const [row = []] = wrong;
  const separator = wrongSeparatorOf(row);
  if (!separator) return;
  const where = { start: row[0]?.start, end: row.at(-1)?.end };
  const name = NAMES[separator];
  if (wrong.length * 2 <= rows.length) {
    const which = wrong.length === 1 ? 'This row has' : `${wrong.length} rows, starting with this one, have`;
    report.warning(
      'sots/wrong-separator',
      where,
      `${which} ${name} instead of commas, so the text is read as part of the key.`,
      {
        hint: 'Put a comma between the key and its text.',
      },
    );
    return;
  }
  const message = `The file was saved with ${name} between its cells. The game needs commas, so it finds none of these strings.`;
  report.error('sots/wrong-separator', where, message, {
    hint: 'Save it with commas as the separator. In many languages, spreadsheets use semicolons by default.',
    hidesOthers: true,
    fix: {
      title: `Change the ${name} between cells to commas`,
      safe: false,
      get edits() {
        return withCommas(text, separator);
      },
    },
  });
}
