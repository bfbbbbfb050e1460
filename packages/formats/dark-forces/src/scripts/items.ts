// The items of an INF as lines of words. They come from its text, where there is one, because the game also reads
// lines that are in no value, such as a CLASS without its colon.
import { type Frozen, type Path, type Value, valueAt } from '@fl/core';
import { isList, type Subject } from '@fl/core/format';
import type { LineReading } from '@fl/tfem/internal';
import type { LevelScripts } from '../schema';
import { contains, INF_COMMENTS, type Line, lineOf, linesIn, type Word, wordAt, wordsIn } from './words';

export interface Item {
  kind: Word;
  name: Word | undefined;
  wall: Word | undefined;
  /** Its SEQ line, which the game looks for directly below the ITEM line. */
  opener: Line | undefined;
  body: Line[];
  /** Its SEQEND line. */
  closer: Line | undefined;
}

const ITEM_LINE = /^ITEM: *([^ ]+)(?: *NAME: *([^ ]+)(?: *NUM: *([-+]?\d+))?)?/di;

function itemAt({ words }: Line): Item | undefined {
  const [{ start = 0, upper }] = words;
  if (!upper.startsWith('ITEM:')) return undefined;
  let text = '';
  for (const word of words.slice(0, 6)) text = text.padEnd((word.start ?? 0) - start) + word.text;
  const [, kind, name, wall] = Array.from(
    ITEM_LINE.exec(text)?.indices ?? [],
    (range) => range && wordAt(text.slice(...range), start + range[0]),
  );
  return kind && { kind, name, wall, opener: undefined, body: [], closer: undefined };
}

export function itemsInLines(lines: readonly Line[]): Item[] {
  const items: Item[] = [];
  for (const line of lines) {
    const next = itemAt(line);
    const item = items.at(-1);
    if (next) items.push(next);
    else if (!item || item.closer) continue;
    else if (!item.opener && item.body.length === 0 && contains(line, 'SEQ')) item.opener = line;
    else if (line.words[0].upper === 'SEQEND') item.closer = line;
    else item.body.push(line);
  }
  return items;
}

/** Tells each word that is in the value where it is there. */
function addPaths(items: readonly Item[], reading: LineReading): void {
  const cells = new Map<number | undefined, { path: Path; start: number; end: number }>();
  const note = (...path: Path): void => {
    const place = reading.locate(path);
    if (place) cells.set(place.start, { path, start: place.start, end: place.end });
  };
  for (const [index, { sequence = [] }] of (reading.whole as Frozen<LevelScripts>).items.entries()) {
    for (const key of ['kind', 'name', 'wall']) note('items', index, key);
    for (const at of sequence.keys()) note('items', index, 'sequence', at, 'value');
  }
  for (const { kind, name, wall, body } of items) {
    for (const word of [kind, name, wall]) {
      const cell = cells.get(word?.start);
      if (word && cell) word.path = cell.path;
    }
    for (const line of body) {
      const cell = cells.get(line.arguments[0]?.start);
      for (const word of line.arguments) {
        const { start = 0, end = 0 } = word;
        if (cell && end <= cell.end)
          Object.assign(word, { path: cell.path, within: [start - cell.start, end - cell.start] });
      }
    }
  }
}

const known = new WeakMap<object, readonly Item[]>();

/** The items of a document. Each word has its place in the text, and in the value if it is there. */
export function itemsOf({ document, reading }: Subject<LevelScripts, LineReading>): readonly Item[] {
  if (!reading) return [];
  const remembered = known.get(reading);
  if (remembered) return remembered;
  const items = itemsInLines(linesIn(document.text, INF_COMMENTS));
  addPaths(items, reading);
  known.set(reading, items);
  return items;
}

function wordOf(value: Value | undefined, path: Path): Word | undefined {
  return value === undefined ? undefined : { text: String(value), upper: String(value).toUpperCase(), path };
}

function settingOf(setting: Value, path: Path): Line {
  const key = wordOf(`${valueAt(setting, ['key'])}:`, path) as Word;
  const rest = wordsIn(String(valueAt(setting, ['value']))).map(
    ({ text, upper, start = 0, end = 0 }): Word => ({ text, upper, path: [...path, 'value'], within: [start, end] }),
  );
  return lineOf([key, ...rest]);
}

/** The items of a value, which may be one that an edit has yet to write. The path of a key is that of its line. */
export function itemsInValue(file: unknown): Item[] {
  const items = valueAt(file, ['items']);
  return (isList(items) ? items : []).map((item, index) => {
    const field = (key: string) => wordOf(valueAt(item, [key]), ['items', index, key]);
    const sequence = valueAt(item, ['sequence']);
    return {
      kind: field('kind') ?? { text: '', upper: '' },
      name: field('name'),
      wall: field('wall'),
      opener: undefined,
      body: (isList(sequence) ? sequence : []).map((line, at) => settingOf(line, ['items', index, 'sequence', at])),
      closer: undefined,
    };
  });
}
