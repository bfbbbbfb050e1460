// The tables in inf-words.ts and o-words.ts drive the checks, the symbols, completion and hover.
import { nearest } from '@fl/core/format';
import { inCaseOf, type Line, type Word } from './words';

/** A key or a keyword, and the arguments that follow it. */
export interface Entry {
  meaning: string;
  arguments?: readonly Argument[];
}

/** Entries by their words in capitals. */
export type Vocabulary = ReadonlyMap<string, Entry>;

export interface Argument {
  /** What a line's form calls it. */
  name: string;
  type:
    | 'number'
    | 'integer'
    | 'mask'
    | 'choice'
    | 'message'
    | 'position'
    | 'wait'
    | 'stop'
    | 'receiverStop'
    | 'sector'
    | 'target'
    | 'wall'
    | 'sound'
    | 'motion'
    | 'text'
    | 'goal'
    | 'any';
  meaning: string;
  isOptional?: boolean;
  /** The keywords that it may be. Each may bring arguments of its own. */
  choices?: Vocabulary;
  /** What the game does with any other word, as a sentence. */
  otherwise?: string;
}

/** An argument with the word that a line gives for it, if any. */
export interface Bound {
  argument: Argument;
  word: Word | undefined;
}

export function vocabulary(entries: Readonly<Record<string, Entry | string>>): Vocabulary {
  return new Map(
    Object.entries(entries).map(([word, entry]) => [word, typeof entry === 'string' ? { meaning: entry } : entry]),
  );
}

export function argument(name: string, type: Argument['type'], meaning: string, rest?: Partial<Argument>): Argument {
  return { name, type, meaning, ...rest };
}

export const optional = (required: Argument): Argument => ({ ...required, isOptional: true });

export const takes = (meaning: string, ...all: Argument[]): Entry => ({ meaning, arguments: all });

/** Pairs the arguments of a setting with the words of its line. */
export function bind(entry: Entry | undefined, words: readonly Word[]): Bound[] {
  const bound: Bound[] = [];
  const waiting = [...(entry?.arguments ?? [])];
  for (let argument = waiting.shift(); argument; argument = waiting.shift()) {
    const word = words[bound.length];
    bound.push({ argument, word });
    waiting.unshift(...(argument.choices?.get(word?.upper ?? '')?.arguments ?? []));
  }
  return bound;
}

export function entryFor(known: Vocabulary | undefined, { key }: Line): Entry | undefined {
  return key === undefined ? undefined : known?.get(key);
}

/** A line's form, for a hint: `STOP: position [wait]`. */
export function formOf(head: string, all: readonly Argument[] = []): string {
  return [head, ...all.map(({ name, isOptional }) => (isOptional ? `[${name}]` : name))].join(' ');
}

/** The keyword that a word is most likely a typo for, in the word's letter case. */
export function keywordNear(word: Word, keywords: Iterable<string>): string | undefined {
  const keyword = nearest(word.upper, keywords);
  return keyword && inCaseOf(word, keyword);
}
