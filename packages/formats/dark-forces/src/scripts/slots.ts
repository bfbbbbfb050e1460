// What may be written at a place in an INF or an O, for completion and hover. The line there may be half typed.
import type { Slot, Span, Term } from '@fl/core';
import { lineStart } from '@fl/core/format';
import { isHeader, scriptsOf } from './classes';
import { CLASS_LINE, ITEM_KINDS, SETTINGS } from './inf-words';
import { itemsInLines } from './items';
import { DIFFICULTY_CODES, LOGIC_SETTINGS, OBJECT_CLASSES, OBJECT_SETTINGS } from './o-words';
import { logicOn, settingUnder } from './sequences';
import { bind, type Entry, entryFor, formOf, type Vocabulary } from './vocabulary';
import { INF_COMMENTS, inCaseOf, type Line, linesIn, O_COMMENTS, startOf, type Word } from './words';

interface Cursor {
  above: Line[];
  line: Line | undefined;
  /** The word that it is on, which may be empty, and how many come before that on the line. */
  range: Span;
  position: number;
  /** A keyword nearby, whose letter case new ones take. */
  model: Word | undefined;
}

function cursorAt(text: string, offset: number, comments: RegExp): Cursor | undefined {
  for (const { 0: comment, index } of text.matchAll(comments)) {
    const end = index + comment.length;
    if (index < offset && (comment.endsWith('*/') ? offset < end : offset <= end)) return undefined;
  }
  const start = lineStart(text, offset);
  const lines = linesIn(text.slice(0, offset + text.slice(offset).search(/[\r\n]|$/)), comments);
  const above = lines.filter((line) => startOf(line) < start);
  const line = lines[above.length];
  const position = line?.words.filter(({ end = 0 }) => end < offset).length ?? 0;
  const { start: from = Infinity, end = offset } = line?.words[position] ?? {};
  const range = from <= offset ? { start: from, end } : { start: offset, end: offset };
  return { above, line, range, position, model: (position > 0 ? line : above.at(-1))?.words[0] };
}

function termsOf(known: Iterable<[string, Entry]>, { model }: Cursor, suffix = ''): Term[] {
  return Array.from(known, ([name, entry]) => ({
    word: inCaseOf(model, name) + suffix,
    meaning: entry.meaning,
    ...(entry.arguments && { form: formOf(name + suffix, entry.arguments) }),
  }));
}

function choiceSlot(cursor: Cursor, name: string, meaning: string, choices: Vocabulary | undefined): Slot {
  return { range: cursor.range, name, meaning, terms: termsOf(choices ?? [], cursor) };
}

function keySlot(cursor: Cursor, keys: Iterable<[string, Entry]>): Slot {
  const end = termsOf([['SEQEND', { meaning: 'Ends the sequence.' }]], cursor);
  return { range: cursor.range, name: 'setting', meaning: '', terms: [...termsOf(keys, cursor, ':'), ...end] };
}

function argumentSlot(cursor: Cursor, entry: Entry | undefined): Slot | undefined {
  const { argument } = bind(entry, cursor.line?.words.slice(1) ?? [])[cursor.position - 1] ?? {};
  return argument && choiceSlot(cursor, argument.name, argument.meaning, argument.choices);
}

const wordBefore = ({ line, position }: Cursor): string | undefined => line?.words[position - 1]?.upper;

export function slotInScripts(text: string, offset: number): Slot | undefined {
  const cursor = cursorAt(text, offset, INF_COMMENTS);
  if (!cursor) return undefined;
  const { above, line, position } = cursor;
  if (wordBefore(cursor) === 'ITEM:') return choiceSlot(cursor, 'kind', 'What the script belongs to.', ITEM_KINDS);
  const item = itemsInLines(above).at(-1);
  if (!item?.opener || item.closer) return undefined;
  const kind = scriptsOf(item).at(-1)?.kind;
  const settings = kind && SETTINGS[kind];
  if (!line || position === 0) return keySlot(cursor, [...(settings ?? []), ['CLASS', CLASS_LINE]]);
  return argumentSlot(cursor, isHeader(line) ? CLASS_LINE : entryFor(settings, line));
}

export function slotInObjects(text: string, offset: number): Slot | undefined {
  const cursor = cursorAt(text, offset, O_COMMENTS);
  if (!cursor) return undefined;
  const { above, line, position } = cursor;
  if (wordBefore(cursor) === 'CLASS:') return choiceSlot(cursor, 'class', 'The kind of object.', OBJECT_CLASSES);
  if (wordBefore(cursor) === 'DIFF:') return choiceSlot(cursor, 'difficulty', 'When it appears.', DIFFICULTY_CODES);
  const opener = above.findLastIndex(({ words, key }) => words[0].upper.startsWith('SEQ') || key === 'CLASS');
  if (above[opener]?.words[0].upper !== 'SEQ') return undefined;
  const logic = above.slice(opener).map(logicOn).findLast(Boolean);
  if (!line || position === 0) return keySlot(cursor, [...(LOGIC_SETTINGS.get(logic ?? '') ?? []), ...OBJECT_SETTINGS]);
  return argumentSlot(cursor, settingUnder(logic, line));
}
