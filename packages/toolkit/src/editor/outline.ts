import type { Document, Span } from '@fl/core';
import { isList, isRecord } from '@fl/core/format';
import { idOf } from '@fl/core/internal';
import { type Entry, entriesIn, extentOf, isGroup, rootOf } from './places';

/** One line of a file's outline. */
export interface OutlineItem {
  name: string;
  /** A scalar's value, or how many items a list has. */
  detail: string;
  kind: 'record' | 'list' | 'text' | 'number' | 'flag';
  range: Span;
  /** The part of `range` to put the cursor on. */
  head: Span;
  children: OutlineItem[];
}

/** A level has a hundred thousand values, and its outline should stop at its sectors. */
const MOST_ITEMS = 3000;
/** So many levels are given whatever their size. */
const LEAST_DEPTH = 2;
const LONGEST_TEXT = 60;

function brief(value: unknown): string {
  const text = String(value).replace(/\s+/g, ' ').trim();
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function kindOf({ value }: Entry): OutlineItem['kind'] {
  if (isGroup(value)) return isList(value) ? 'list' : 'record';
  if (typeof value === 'boolean') return 'flag';
  return typeof value === 'number' || typeof value === 'bigint' ? 'number' : 'text';
}

function itemOf({ format }: Document, entry: Entry): OutlineItem {
  const { path, value, node } = entry;
  const step = path.at(-1);
  const own = typeof step === 'number' ? (isGroup(value) ? idOf(value, format.idKeys)?.[1] : value) : step;
  const isNamedByValue = typeof step === 'number' && !isGroup(value);
  const { start, end } = node.key ?? { start: node.start, end: isGroup(value) ? node.start : node.end };
  return {
    name: brief(own ?? '') || (typeof step === 'number' ? `[${step}]` : '""'),
    detail: isList(value) ? `(${value.length})` : isRecord(value) || isNamedByValue ? '' : brief(value),
    kind: kindOf(entry),
    range: extentOf(node),
    head: { start, end },
    children: [],
  };
}

function sizeOf({ value }: Pick<Entry, 'value'>): number {
  if (isRecord(value)) return Object.keys(value).length;
  // The numbers of a position or of a table say nothing one by one.
  return isList(value) && value.some((item) => typeof item !== 'number') ? value.length : 0;
}

/** Puts items in file order, and widens each to hold its children, as editors expect. */
function tidy(items: OutlineItem[]): OutlineItem[] {
  for (const item of items) {
    for (const { range } of tidy(item.children))
      item.range = { start: Math.min(item.range.start, range.start), end: Math.max(item.range.end, range.end) };
  }
  return items.sort((a, b) => a.range.start - b.range.start);
}

/** A file's keys and items as a tree, to as many levels as stay readable. A list item goes by its id. */
export function outlineOf(document: Document): OutlineItem[] {
  const top: OutlineItem[] = [];
  let level = [{ entry: rootOf(document), children: top }];
  for (let depth = 1, count = 0; level.length > 0; depth++) {
    count += level.reduce((sum, { entry }) => sum + sizeOf(entry), 0);
    if (depth > LEAST_DEPTH && count > MOST_ITEMS) break;
    level = level.flatMap(({ entry: parent, children }) =>
      (sizeOf(parent) > 0 ? entriesIn(document, parent) : []).map((entry) => {
        const item = itemOf(document, entry);
        children.push(item);
        return { entry, children: item.children };
      }),
    );
  }
  return tidy(top);
}
