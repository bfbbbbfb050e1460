import type { Severity, Span, TextEdit } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import type { Code } from '../codes';
import { type Cell, unquote, withQuotes } from './cells';
import { isText } from './layout';
import type { Row, Rows } from './read';

/** Something that a program or an author does to many lines. A file gets one diagnostic for each, whose fix corrects them all. */
interface FormattingProblem {
  code: Code;
  severity: Severity;
  message: string;
  remedy: string;
  /** Whether there is one right answer. There is by default. */
  safe?: boolean;
  /** The edits that fix a row. There are none if the row is not affected. */
  edits(row: Row, text: string): TextEdit[];
}

function toSingleTabs({ tag, cells }: Row, text: string): TextEdit[] {
  const spans = cells.map(withQuotes);
  return spans.flatMap(({ start: end }, index) => {
    const start = (spans[index - 1] ?? tag).end;
    return start === end || text.slice(start, end) === '\t' ? [] : { start, end, text: '\t' };
  });
}

function hasSpaceAfterTag({ tag }: Row, text: string): boolean {
  return text[tag.end] === ' ';
}

/** A space before a TO line's last field, or after a D, is how the format's own description prints them. */
function isSpacedAsInPrint(row: Row, text: string): boolean {
  if (row.kind.tag === 'D') return hasSpaceAfterTag(row, text);
  const [only, other] = row.kind.tag === 'TO' && row.separatedBy === 'spaces' ? toSingleTabs(row, text) : [];
  return only !== undefined && other === undefined && only.end === row.cells.at(-1)?.start;
}

function isSpaced(row: Row, text: string): boolean {
  return (row.separatedBy === 'spaces' || hasSpaceAfterTag(row, text)) && !isSpacedAsInPrint(row, text);
}

function padding({ cells, extra, end }: Row, text: string): TextEdit[] {
  const start = (extra ?? withQuotes(cells.at(-1) as Cell)).end;
  return text.slice(start, end).includes('\t') ? [{ start, end, text: '' }] : [];
}

function addedQuotes({ tag, cells, kind }: Row, text: string): TextEdit[] {
  const quoted = cells.filter(({ quoted }) => quoted).map((cell) => ({ ...withQuotes(cell), text: cell.text }));
  return text[tag.start] === '"' ? [{ ...tag, text: kind.tag }, ...quoted] : quoted;
}

/** Text in quotes, which a spreadsheet may have added, or the author. */
function textQuotes({ layout, cells }: Row): TextEdit[] {
  return cells.flatMap(({ start, end, text, quoted }, index) => {
    const inner = !quoted && isText(layout.columns[index]) ? unquote(text) : undefined;
    return inner === undefined ? [] : { start, end, text: inner };
  });
}

/** Whether the file shows signs of a spreadsheet: most rows padded, quotes around numbers, a time without its zero. */
export function isFromSpreadsheet({ rows, text }: Rows): boolean {
  const padded = rows.filter((row) => padding(row, text).length > 0).length;
  const hasShortTime = ({ keys, cells }: Row): boolean =>
    typeof keys.time === 'string' && !cells.some((cell) => cell.text === keys.time);
  return padded * 2 > rows.length || rows.some((row) => hasShortTime(row) || addedQuotes(row, text).length > 0);
}

const SPACES = 'Fields are separated by spaces, but the game needs tabs. An editor may have replaced the tabs.';

/** What a spreadsheet seems to have done to a file. */
interface Damage {
  isSheet: boolean;
  lostZeros: boolean;
}

function formattingProblems({ isSheet, lostZeros }: Damage): FormattingProblem[] {
  const isFromSheet = ({ text }: TextEdit): boolean => (isSheet ? /[",;]/.test(text) : text.includes('"'));
  return [
    {
      code: 'enigma/spaces-for-tabs',
      severity: 'error',
      message: SPACES,
      remedy: 'Put one tab between fields',
      edits: (row, text) => (isSpaced(row, text) && !row.isAmbiguous ? toSingleTabs(row, text) : []),
    },
    {
      code: 'enigma/spaces-for-tabs',
      severity: 'error',
      message: `${SPACES} The text seems to end in a number, which could also be the next field.`,
      remedy: 'Put one tab between fields',
      safe: false,
      edits: (row, text) => (row.isAmbiguous ? toSingleTabs(row, text) : []),
    },
    {
      code: 'enigma/spaces-for-tabs',
      severity: 'warning',
      message: 'There is a space instead of a tab. The game may not accept it as a separator.',
      remedy: 'Replace the space with a tab',
      edits: (row, text) => (isSpacedAsInPrint(row, text) ? toSingleTabs(row, text) : []),
    },
    {
      code: 'enigma/doubled-tabs',
      severity: 'error',
      message:
        'There are several tabs between two fields. Each tab starts a new field, so the game may read the rest of the line incorrectly.',
      remedy: 'Leave one tab between fields',
      edits: (row, text) => (row.separatedBy === 'doubledTabs' ? toSingleTabs(row, text) : []),
    },
    {
      code: 'enigma/padded-row',
      severity: 'warning',
      message:
        'There are tabs after the last field, probably added by a spreadsheet. The game may read them as fields or as text.',
      remedy: 'Remove the tabs at the ends of lines',
      // The padding is what shows that the distances were cut short, so it stays until they are typed again.
      safe: !lostZeros,
      edits: padding,
    },
    {
      code: 'enigma/quoted-cell',
      severity: 'error',
      message:
        'Tags or numbers are in quotes, probably added by a spreadsheet. The format has no quoting, so they are not valid.',
      remedy: 'Remove the quotes',
      edits: addedQuotes,
    },
    {
      code: 'enigma/quoted-cell',
      severity: 'warning',
      message:
        'Text is in quotes, probably added by a spreadsheet. The format has no quoting, so the player will see them.',
      remedy: 'Remove the quotes',
      edits: (row) => textQuotes(row).filter(isFromSheet),
    },
    {
      code: 'enigma/quoted-cell',
      severity: 'info',
      message: 'Text is in quotes, which the player will see. A spreadsheet may have added them.',
      remedy: 'Remove the quotes, unless they are intended',
      safe: false,
      edits: (row) => textQuotes(row).filter((edit) => !isFromSheet(edit)),
    },
    {
      code: 'enigma/tag-spelling',
      severity: 'warning',
      message: 'A tag is indented or not in capitals. The game may not recognise it.',
      remedy: 'Start the line with the tag in capitals',
      edits: ({ start, tag, kind }, text) =>
        start < tag.start || /[a-z]/.test(text.slice(start, tag.end)) ? [{ start, end: tag.end, text: kind.tag }] : [],
    },
  ];
}

/** Reports what spreadsheets and editors do to a file. fl reads such rows as intended, but the game may not. */
export function checkFormatting({ rows, text }: Rows, damage: Damage, report: Reporter<Code>): void {
  for (const { code, severity, message, remedy, safe = true, edits } of formattingProblems(damage)) {
    const byRow = rows.map((row) => edits(row, text)).filter(({ length }) => length > 0);
    const first: Span | undefined = byRow[0]?.[0];
    if (!first) continue;
    const others = byRow.length > 1 ? ` This also affects ${counted(byRow.length - 1, 'more line')}.` : '';
    const fix = { title: remedy, safe, edits: byRow.flat() };
    report[severity](code, { start: first.start, end: first.end }, message + others, { hint: `${remedy}.`, fix });
  }
}
