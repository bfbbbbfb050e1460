import type { Reporter, Where } from '../diagnostics/findings';
import { foldCase } from '../text/characters';
import { lineEnd, lineStart } from '../text/lines';
import { OPENING_QUOTES, SPECIAL_SPACES, typingHint } from '../text/lookalikes';
import type { Span } from '../text/span';
import { isList, isRecord, show, type Value } from '../value/value';
import type { Reading } from './syntax';

/** How far from a problem its cause is sought, so that one enormous line is not searched for each problem in it. */
const REACH = 240;
/** How much of a list is searched for a decimal comma. */
const LONGEST_LIST = 4000;

/** Quoted text and comments, in which any character is at home. */
const FREE_TEXT = /"[^"]*"|(^|[ \t])(#|\/\/).*/g;

const SUSPECT = new RegExp(`[${SPECIAL_SPACES}${OPENING_QUOTES}]`);
const SPECIAL_SPACE = new RegExp(`[${SPECIAL_SPACES}]`);
const ODD_INDENT = new RegExp(`^[ \\t]*[${SPECIAL_SPACES}]`, 'm');
const STRAY_EDGE = new RegExp(`^[${SPECIAL_SPACES}${OPENING_QUOTES}]|[${SPECIAL_SPACES}]$`);
const QUOTATION = /^[“„‘].*[”“’]/s;

/** Some commas have a space after them and one has none: `40,5, 32`. */
const UNEVEN_COMMAS = /\d,\d+, +[-\d]|, +-?\d+,\d/;

function codeHint(lines: string): string | undefined {
  for (const line of lines.split(/[\r\n]+/)) {
    const hint = typingHint(line.replace(FREE_TEXT, ' '));
    if (hint) return hint;
  }
  return undefined;
}

/** How a problem's line was mistyped, or else the list that it is about, if either was. */
export function lookalikeHint(text: string, { start }: Span, list: Span | undefined): string | undefined {
  const from = Math.max(0, start - REACH);
  const around = text.slice(from, start + REACH);
  const line = around.slice(lineStart(around, start - from), lineEnd(around, start - from));
  return codeHint(line) ?? (list && codeHint(text.slice(list.start, Math.min(list.end, list.start + LONGEST_LIST))));
}

/** Among sentences, only a special space at the problem itself is a likely cause. */
export function proseHint(text: string, { start, end }: Span): string | undefined {
  return typingHint(SPECIAL_SPACE.exec(text.slice(start, Math.min(end + 1, start + REACH)))?.[0] ?? '');
}

/** Indenting with a special space breaks the lines around it, so no other problem may be on its own line. */
export function checkIndentation(text: string, report: Reporter): void {
  const found = ODD_INDENT.exec(text);
  if (!found) return;
  const end = found.index + found[0].length;
  const message = 'This line is indented with a special space, which does not count as indentation.';
  report.warning('text/lookalike', { start: end - 1, end }, message, {
    hint: typingHint(found[0].slice(-1)),
  });
}

/** One comma without a space among others that have one. Two or more may be a way to group numbers. */
function hasOddComma(list: string): boolean {
  return list.match(/\d,\d/g)?.length === 1 && UNEVEN_COMMAS.test(list);
}

/** With `isProse`, a value is likely to be a sentence, which may well be a quotation. */
function isMistyped(word: string, isProse: boolean): boolean {
  return STRAY_EDGE.test(word) && !(isProse && QUOTATION.test(word));
}

/**
 * Reports the typos that are valid syntax and so silently change a value: a curly quote or a special space
 * that became part of an unquoted word, and a decimal comma that makes two numbers of one.
 */
export function checkLookalikes(text: string, reading: Reading, isProse: boolean, report: Reporter): void {
  const hasSuspects = SUSPECT.test(text);
  const hasUnevenCommas = UNEVEN_COMMAS.test(text);
  if (!hasSuspects && !hasUnevenCommas) return;
  const path: (string | number)[] = [];
  const spelled = (span: Span | undefined): string => (span ? text.slice(span.start, span.end) : '');
  const isBare = (span: Span | undefined, word: string): boolean => foldCase(spelled(span)) === foldCase(word);
  const warnOfCharacter = (where: Where, word: string, part: 'key' | 'value'): void => {
    const character = SUSPECT.exec(word)?.[0] ?? '';
    const name = SPECIAL_SPACE.test(character) ? 'a special space' : 'a curly quote';
    const message = `${show(word)} contains ${name}, which becomes part of the ${part}.`;
    report.warning('text/lookalike', where, message, { hint: typingHint(character) });
  };
  const warnOfComma = (list: string): void => {
    const message = `${show(list)} seems to contain a decimal comma, which splits one number into two.`;
    report.warning('text/lookalike', [...path], message, { hint: typingHint(list) });
  };

  const visitEntry = (step: string | number, child: Value | undefined): void => {
    path.push(step);
    if (hasSuspects && typeof step === 'string' && SUSPECT.test(step) && isBare(reading.locate(path)?.key, step))
      warnOfCharacter({ path: [...path], key: true }, step, 'key');
    visit(child);
    path.pop();
  };
  const visit = (value: Value | undefined): void => {
    if (typeof value === 'string') {
      if (hasSuspects && isMistyped(value, isProse) && isBare(reading.locate(path), value))
        warnOfCharacter([...path], value, 'value');
    } else if (isList(value)) {
      if (hasUnevenCommas && value.every((item) => typeof item === 'number')) {
        const spelling = spelled(reading.locate(path));
        if (hasOddComma(spelling) && typingHint(spelling)) warnOfComma(spelling);
      }
      for (let index = 0; index < value.length; index++) visitEntry(index, value[index]);
    } else if (isRecord(value)) for (const key in value) visitEntry(key, value[key]);
  };
  visit(reading.value);
}
