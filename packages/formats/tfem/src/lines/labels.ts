// The labels that may be written at a place in a file of keyword lines, for completion and hover.
import type { Slot, Term } from '@fl/core';
import { type CommentStyle, lineEnd, lineStart } from '@fl/core/format';
import { type Field, fieldAt } from '@fl/core/schema';
import { type Block, type Cell, describeLine, isBlock, isListPart, type Line } from './layout';

/** The words of one kind of line, in order. `undefined` stands for a value. */
type Pattern = (Term | undefined)[];

/** A label needs no space after its colon. */
const WORD = /[A-Z_]+:(?![\\/])|\S+/gi;

function meaningOf(owner: Field, { path: [key] }: Pick<Cell, 'path'>): string {
  return ((typeof key === 'string' && fieldAt(owner, [key])) || owner).description;
}

function patternOf(line: Line, owner: Field): Pattern {
  const form = describeLine(line);
  const labelsIn = (text: string, meaning: string): Term[] =>
    (text.match(WORD) ?? []).map((word) => ({ word, meaning, form }));
  return [
    ...line.cells.flatMap((cell) => [...labelsIn(cell.lead, meaningOf(owner, cell)), undefined]),
    ...labelsIn(line.tail, owner.description),
  ];
}

function patternsOf(block: Block, owner: Field): Pattern[] {
  return block.parts.flatMap((part) => {
    if (!isListPart(part)) return [patternOf(part, owner)];
    const list = fieldAt(owner, [part.key]) ?? owner;
    const item = list.item ?? list;
    return [
      patternOf(part.header, list),
      ...(isBlock(part.item) ? patternsOf(part.item, item) : [patternOf(part.item, item)]),
      ...(part.closer ? [patternOf(part.closer, list)] : []),
    ];
  });
}

function isInComment(text: string, offset: number, { markers, block }: CommentStyle): boolean {
  const before = text.slice(lineStart(text, offset), offset);
  if (markers.some((marker) => before.includes(marker))) return true;
  return block !== undefined && text.lastIndexOf(block[0], offset - 1) > text.lastIndexOf(block[1], offset - 1);
}

function startsWith(pattern: Pattern, words: readonly string[]): boolean {
  return words.every((word, at) => !pattern[at] || pattern[at].word === word.toUpperCase());
}

/** Makes the function that returns the labels which can follow the words before an offset on its line. */
export function labelFinder(block: Block, schema: Field, comments: CommentStyle) {
  let patterns: Pattern[] | undefined;
  return (text: string, offset: number): Slot | undefined => {
    if (isInComment(text, offset, comments)) return undefined;
    patterns ??= patternsOf(block, schema).filter(([first]) => first !== undefined);
    const start = lineStart(text, offset);
    const words = Array.from(text.slice(start, lineEnd(text, offset)).matchAll(WORD), ({ 0: word, index }) => ({
      word,
      start: start + index,
      end: start + index + word.length,
    }));
    const current = words.findLast((word) => word.start <= offset && offset <= word.end);
    const range = { start: current?.start ?? offset, end: current?.end ?? offset };
    const before = words.filter(({ end }) => end <= range.start).map(({ word }) => word);
    const terms = patterns.flatMap((pattern) => (startsWith(pattern, before) && pattern[before.length]) || []);
    return terms.length > 0 ? { range, name: 'label', meaning: '', terms } : undefined;
  };
}
