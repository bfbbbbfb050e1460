// Detects changes that a spreadsheet makes automatically when it opens or saves a CSV file. They are not edits.
import { decode, show } from '@fl/core/format';
import { whyUnencodable } from '@fl/core/internal';
import { hasStrayBytes } from '../convert/stray-bytes';
import { looksGrouped } from './cells';
import type { Comparison, Difference } from './compare-row';
import type { Row, Sheet } from './read-sheet';
import { hasCellDigests } from './stamp';

/** Cells that a spreadsheet seems to have changed. */
export interface Damage {
  message: string;
  /** If false, it may just as well be an edit, and fl only warns. */
  isLikely: boolean;
}

type Suspect = Difference & { row: Row };

const MOST_NAMED = 5;

/** The first few of some things, and how many more there are. */
export function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join('; ') + (rest > 0 ? `; and ${rest} more` : '');
}

function listOf(suspects: readonly Suspect[]): string {
  return someOf(
    suspects.map(
      ({ row, column, old, value }) => `row ${row.number} (${row.file}), ${column}: ${show(old)} → ${show(value)}`,
    ),
  );
}

function lostItsPoint({ old, text }: Difference): boolean {
  return looksGrouped(old) && /^-?\d+$/.test(text.trim()) && Number(text) === Number(String(old).replace('.', ''));
}

/**
 * A locale that groups thousands with a point misreads every number with three decimals, and a person changes a
 * few.
 */
function lostDecimalPoints(
  edits: readonly Suspect[],
  comparisons: readonly Comparison[],
  { isChosen }: Sheet,
): Damage[] {
  const suspects = edits.filter(lostItsPoint);
  if (suspects.length === 0) return [];
  const intact = comparisons
    .flatMap(({ cells }) => cells)
    .filter(({ old, value, text }) => looksGrouped(old) && value === old && text.includes('.'));
  // A sheet with such stamps was written with a fourth decimal, which is lost only by saving in another locale.
  const hasLongStamp = ({ row }: Suspect): boolean => (isChosen ? row.stamp !== '' : hasCellDigests(row.stamp));
  const isLoneEdit = suspects.length === 1 && suspects.every(hasLongStamp);
  return [
    {
      isLikely: suspects.length >= intact.length && !isLoneEdit,
      message: `a number with three decimals became 1,000 times as large: ${listOf(suspects)}. A spreadsheet that uses decimal commas does this when it opens a CSV file. Correct these cells, or make a new sheet as .xlsx.`,
    },
  ];
}

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const PLACEHOLDER = /[?\ufffd]/g;
const NOT_ASCII = /[^\0-\x7f]/gu;

/**
 * Whether a character is what a code page makes of another: a placeholder, the letter without its accent, or a
 * wrong one.
 */
function standsFor(char: string, original: string, isUnicode: boolean): boolean {
  if (char === original) return true;
  if (original < '\x80') return false;
  if (char === '?' || char === '\ufffd') return true;
  if (isUnicode || whyUnencodable(original, 'windows-1252') === undefined) return false;
  return char >= '\x80' || original.normalize('NFD').startsWith(char);
}

function lostCharacters({ old, value }: Difference, isUnicode: boolean): boolean {
  if (typeof old !== 'string' || typeof value !== 'string') return false;
  if (value === decode(new TextEncoder().encode(old), 'windows-1252')) return true;
  const before = [...old];
  const after = [...value];
  if (before.length === after.length && after.every((char, at) => standsFor(char, before[at] ?? '', isUnicode)))
    return true;
  // The cell may have been edited as well.
  return (
    !isUnicode &&
    whyUnencodable(old, 'windows-1252') !== undefined &&
    countOf(value, PLACEHOLDER) > countOf(old, PLACEHOLDER) &&
    countOf(value, NOT_ASCII) < countOf(old, NOT_ASCII)
  );
}

/** Newly typed text has no original to compare with, but a real question mark ends a word. */
function hasStrayQuestionMark({ old, value }: Difference): boolean {
  const stray = /^\?|\?[\p{L}\d?-]/gu;
  return typeof value === 'string' && countOf(value, stray) > countOf(String(old ?? ''), stray);
}

function wrongEncoding(edits: readonly Suspect[], { isUnicode }: Sheet): Damage[] {
  const lost = new Set(edits.filter((edit) => lostCharacters(edit, isUnicode)));
  const doubtful = isUnicode ? [] : edits.filter((edit) => !lost.has(edit) && hasStrayQuestionMark(edit));
  const advice =
    'A spreadsheet does this when it saves in an encoding such as Windows-1252. Type the text again, and save as "CSV UTF-8" or .xlsx.';
  const damage: Damage[] = [];
  if (lost.size > 0) damage.push({ isLikely: true, message: `characters were lost: ${listOf([...lost])}. ${advice}` });
  if (doubtful.length > 0)
    damage.push({ isLikely: false, message: `characters may have become "?": ${listOf(doubtful)}. ${advice}` });
  return damage;
}

/** The sheet shows a byte that is not UTF-8 as U+FFFD, and an edited cell would put that in its place. */
function strayBytes(edits: readonly Suspect[]): Damage[] {
  const lost = edits.filter(({ old, value }) => hasStrayBytes(String(old)) && String(value).includes('\ufffd'));
  if (lost.length === 0) return [];
  const message = `an edited cell still contains \ufffd, which replaces a byte of its file that is not UTF-8: ${listOf(lost)}. Type the correct character.`;
  return [{ isLikely: true, message }];
}

export function damageIn(sheet: Sheet, comparisons: readonly Comparison[]): Damage[] {
  const edits = comparisons.flatMap(({ row, edits }) => edits.map((edit) => ({ ...edit, row })));
  return [...lostDecimalPoints(edits, comparisons, sheet), ...wrongEncoding(edits, sheet), ...strayBytes(edits)];
}
