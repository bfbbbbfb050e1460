// What a file contains besides its value and its comments, so that a conversion can carry it and put it back.
import { type Edit, type Path, type Span, type Value, valueAt } from '@fl/core';
import { indentAt, lineEnd, lineStart, nextLineStart, startsLine, type Tree } from '@fl/core/format';
import { type Anchor, anchorsOf, END } from './anchors';
import { declaredBy } from './counted';
import type { Gathered, Layout } from './gather';
import { cellNode } from './placed';

/** The text around one line that a fresh file would not have. */
export interface Verbatim {
  /** The line's path, or that of a list or record with `end` after it. It is empty for the start of the file. */
  line: Path;
  /** What is written in the line's place. */
  instead?: string | undefined;
  /** What follows its last field. */
  trailing?: string | undefined;
  /** The lines below it. */
  below?: string[] | undefined;
  /** For a header: its count, and the number of items that followed it. */
  count?: readonly number[] | undefined;
}

/** All of a file's verbatim text. */
export interface Verbatims {
  kept: readonly Verbatim[];
  /** The unread text that is not among it, because the game does not skip that. */
  lost: readonly Span[];
}

const LINE_ENDING = '\r\n';
const SIGN_BIT = 2 ** 31;

/** A fresh file writes flags with a sign. */
function hasUnsignedWord(tree: Tree, { node, line }: Anchor): boolean {
  return (line?.cells ?? []).some(({ type }, index) => {
    const cell = type === 'bits' ? cellNode(tree, node, index) : undefined;
    return cell !== undefined && Number(tree.spelling(cell)) >= SIGN_BIT;
  });
}

/** A count that differs from a fresh file's, where correcting it would change what the game reads of a file that loads. */
function keptCount(tree: Tree, anchor: Anchor, value: Value): number[] | undefined {
  if (!anchor.counts) return undefined;
  const { node, path } = anchor;
  const { list, found, printed } = anchor.counts;
  const declared = declaredBy(tree, node);
  if (declared === printed || declared > found || declared < 0) return undefined;
  const [severity] = list.miscount?.(declared, found, valueAt(value, path) as Value[]) ?? [];
  return declared === found || severity === 'warning' ? [declared, printed] : undefined;
}

/** The line comment after a node. One that opens a block comment would hide the lines that it is put back above. */
function commentAfter({ text }: Tree, end: number, markers: readonly string[]): string {
  const rest = text.slice(end, lineEnd(text, end));
  return markers.some((marker) => rest.trimStart().startsWith(marker)) && !rest.includes('/*') ? rest : '';
}

/** Finds a file's verbatim text. */
export function verbatimOf(tree: Tree, layout: Layout, gathered: Gathered): Verbatims {
  const { text } = tree;
  const { kinds, skipsUnknownLines, comments } = layout.dialect;
  const { leftovers = tree.after(0), loaded, unread } = gathered;
  const anchors = new Map<number, Anchor>();
  for (const anchor of anchorsOf(layout, gathered)) anchors.set(anchor.node, anchor);
  const entries = new Map<string, Verbatim>();
  const at = (line: Path): Verbatim => {
    const entry = entries.get(line.join('.')) ?? { line };
    entries.set(line.join('.'), entry);
    return entry;
  };
  let above: Anchor | undefined;
  /** The unread lines since `above`. */
  let below: string[] | undefined;
  let previousEnd: number | undefined;
  for (let node = 1; node < leftovers; node = tree.after(node)) {
    const { start, end } = tree.span(node);
    const anchor = anchors.get(node);
    if (anchor) {
      const count = keptCount(tree, anchor, loaded.root.value);
      if (count) at(anchor.path).count = count;
      if (!anchor.line || hasUnsignedWord(tree, anchor)) at(anchor.path).instead = tree.spelling(node);
      above = anchor;
      below = undefined;
    } else if (
      previousEnd !== undefined &&
      (tree.kind(node) === kinds.ignored || !/[\r\n]/.test(text.slice(previousEnd, start)))
    ) {
      const more = text.slice(previousEnd, end);
      if (below) below[below.length - 1] += more;
      else if (above) at(above.path).trailing = (at(above.path).trailing ?? '') + more;
    } else {
      below ??= [];
      below.push((startsLine(text, start) ? indentAt(text, start) : '') + tree.spelling(node));
      if (skipsUnknownLines) at(above?.ends ? [...above.ends, END] : (above?.path ?? [])).below = below;
      // For the game the list goes on to here, so a fresh file must not close it earlier.
      if (tree.kind(node) === above?.unclosed?.closer.kind) at([...above.unclosed.path, END]).instead = '';
    }
    if (below) below[below.length - 1] += commentAfter(tree, end, comments.markers);
    previousEnd = end;
  }
  const end = leftovers < tree.after(0) ? lineStart(text, tree.start(leftovers)) : text.length;
  if (end < text.length)
    at([END]).below = text
      .slice(end)
      .replace(/\r?\n$/, '')
      .split(/\r\n?|\n/);
  const placeholders = new Set(loaded.placeholders.map(({ node }) => tree.start(node)));
  const lost = skipsUnknownLines ? [] : unread.filter(({ start }) => start < end && !placeholders.has(start));
  return { kept: [...entries.values()], lost };
}

/** For a fresh file: returns the edits that put one entry back, or `undefined` if its line is gone. */
export function verbatimPlacer(
  tree: Tree,
  layout: Layout,
  gathered: Gathered,
): (entry: Verbatim) => Edit[] | undefined {
  const { text } = tree;
  const anchors = new Map<string, Anchor>();
  for (const anchor of anchorsOf(layout, gathered)) {
    anchors.set(anchor.path.join('.'), anchor);
    if (anchor.ends) anchors.set([...anchor.ends, END].join('.'), anchor);
  }
  const lineOf = (path: Path): Anchor | undefined => anchors.get(path.join('.'));
  /** The lines below a line that is gone go to the end of what it was part of. */
  const placeBelow = (path: Path): number => {
    if (path.length === 0) return 0;
    const enclosing = path.map((_, depth) => [...path.slice(0, path.length - 1 - depth), END]);
    const anchor = [path, ...enclosing].map(lineOf).find(Boolean);
    return anchor ? nextLineStart(text, tree.end(anchor.node)) : text.length;
  };
  return ({ line, instead, trailing, below = [], count: [declared, items] = [] }) => {
    const anchor = lineOf(line);
    if (!anchor && trailing !== undefined) return undefined;
    const edits: Edit[] = [];
    if (anchor) {
      const { start, end } = tree.span(anchor.node);
      if (instead !== undefined) edits.push({ start, end, text: instead });
      else if (anchor.counts && anchor.counts.printed === items) {
        edits.push({ ...tree.span(anchor.node + 1), text: String(declared) });
      }
      if (trailing !== undefined) edits.push({ start: end, end, text: trailing });
    }
    const start = placeBelow(line);
    if (below.length > 0) edits.push({ start, end: start, text: below.map((each) => each + LINE_ENDING).join('') });
    return edits;
  };
}
