import type { Document, Span } from '@fl/core';
import { isList, isRecord } from '@fl/core/format';
import { idOf } from '@fl/core/internal';
import { isGroup } from '../children';
import { type Entry, entriesIn, extentOf, rootOf } from './places';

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
/** This many levels are always included, regardless of their size. */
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

/** A key is named by itself, and a list item by its id, its value or its index. */
function nameOf({ path, value }: Entry, idKeys: readonly string[]): string {
  const step = path.at(-1);
  if (typeof step !== 'number') return brief(step ?? '') || '""';
  const own = isGroup(value) ? idOf(value, idKeys)?.[1] : value;
  return brief(own ?? '') || `[${step}]`;
}

function detailOf({ path, value }: Entry): string {
  if (isList(value)) return `(${value.length})`;
  const isListItem = typeof path.at(-1) === 'number';
  return isRecord(value) || isListItem ? '' : brief(value);
}

function itemOf({ format }: Document, entry: Entry): OutlineItem {
  const { value, node } = entry;
  const { start, end } = node.key ?? { start: node.start, end: isGroup(value) ? node.start : node.end };
  return {
    name: nameOf(entry, format.idKeys),
    detail: detailOf(entry),
    kind: kindOf(entry),
    range: extentOf(node),
    head: { start, end },
    children: [],
  };
}

function sizeOf({ value }: Pick<Entry, 'value'>): number {
  if (isRecord(value)) return Object.keys(value).length;
  // The single numbers of a position or a table are not worth listing.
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

/** A file's keys and items as a tree, to a depth that stays readable. A list item is named by its id. */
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
