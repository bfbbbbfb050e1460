// Inside a sequence the game has no grammar: it takes out comments, and cuts each line at its spaces.
import type { Path } from '@fl/core';

/** A word, and where it is: in the text, in the value, or in both. It serves as the place of a diagnostic. */
export interface Word {
  text: string;
  /** In capitals, as the game compares it. */
  upper: string;
  start?: number;
  end?: number;
  path?: Path;
  within?: readonly [start: number, end: number] | undefined;
}

/** A line with something on it. */
export interface Line {
  words: readonly [Word, ...Word[]];
  /** What comes before the colon of a setting, in capitals. */
  key: string | undefined;
  /** The words after the key, or else after the first. */
  arguments: readonly Word[];
  /** No space follows the colon, so the game does not know the key. */
  isMissingSpace: boolean;
}

/** A block comment opens even inside a line comment. */
export const INF_COMMENTS = /\/\*.*?(?:\*\/|$)|\/\/(?:\/\*.*?(?:\*\/|$)|[^\r\n/]+|\/)*/gs;
export const O_COMMENTS = /\/\*.*?(?:\*\/|$)|(?:\/\/|#)(?:\/\*.*?(?:\*\/|$)|[^\r\n/]+|\/)*/gs;

/** Every character above the space is part of a word. */
const WORD = /[!-\uffff]+/g;

export function wordAt(text: string, start: number): Word {
  return { text, upper: text.toUpperCase(), start, end: start + text.length };
}

export function wordsIn(text: string, offset = 0): Word[] {
  return Array.from(text.matchAll(WORD), (match) => wordAt(match[0], offset + match.index));
}

/** A part of a word, such as the name in `name(3)`. */
export function partOf(word: Word, from: number, to = word.text.length): Word {
  const text = word.text.slice(from, to);
  const part: Word = { ...word, text, upper: text.toUpperCase() };
  if (word.start !== undefined) Object.assign(part, { start: word.start + from, end: word.start + to });
  if (word.within) part.within = [word.within[0] + from, word.within[0] + to];
  return part;
}

export function lineOf(words: Line['words']): Line {
  const [first, ...rest] = words;
  const [head, key] = /^([A-Z_]\w*):/.exec(first.upper) ?? [];
  const isMissingSpace = head !== undefined && head.length < first.text.length;
  return { words, key, arguments: isMissingSpace ? [partOf(first, head.length), ...rest] : rest, isMissingSpace };
}

/** The lines that the game sees in a text. */
export function linesIn(text: string, comments: RegExp): Line[] {
  const bare = text.replace(comments, (comment) => comment.replace(/[^\r\n]/g, ' '));
  const lines: Line[] = [];
  for (const { 0: line, index } of bare.matchAll(/[^\r\n]+/g)) {
    const [first, ...rest] = /[!-~]/.test(line) ? wordsIn(line, index) : [];
    if (first) lines.push(lineOf([first, ...rest]));
  }
  return lines;
}

/** The game finds SEQ and CLASS anywhere on a line, even inside a name. */
export function contains(line: Line | undefined, keyword: string): boolean {
  return line?.words.some(({ upper }) => upper.includes(keyword)) ?? false;
}

export const startOf = ({ words: [first] }: Line): number => first.start ?? 0;

/** A number ends at its first bad character, and a word with no number in it is 0. */
export function numberIn(word: Word | undefined): number {
  const number = Number.parseFloat(word?.text ?? '');
  return Number.isFinite(number) ? number + 0 : 0;
}

export function integerIn(word: Word | undefined): number {
  const integer = Number.parseInt(word?.text ?? '', 10);
  return Number.isFinite(integer) ? integer + 0 : 0;
}

/** A keyword in the letter case of the word that it would replace or follow. */
export function inCaseOf(model: Word | undefined, keyword: string): string {
  return model && model.text !== model.upper ? keyword.toLowerCase() : keyword;
}
