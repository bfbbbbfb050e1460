import { type Document, EditError, equal, type Span, type TextEdit } from '@fl/core';
import { endsLine, indentAt, lineEnd, lineStart, nextLineStart, skipBlanksBack, startsLine } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { endingOf } from '../lines';
import type { Layout } from '../values/layout';
import type { Part } from '../values/part';
import type { Side } from '../versions';
import { startOf } from './entries';
import { findRemarks, type Slot } from './find';
import { type Anchored, anchoredRemarks, hasOwnLine, IN_PLACE, pairRemarks, placeOf, type Thread } from './threads';

/** A remark to write, and the side that it comes from. */
interface Addition {
  remark: Anchored;
  side: Side;
}

/** What has to change in a text whose value is merged already. */
interface Work {
  removals: Set<Anchored>;
  additions: Addition[];
  /** The remarks that the text has, by each version of them. */
  written: Map<Anchored | undefined, Anchored>;
  present: Anchored[];
  /** Those of them that are not one side's alone. */
  shared: Set<Anchored>;
}

function removal(text: string, { start, end }: Span): TextEdit {
  if (startsLine(text, start) && endsLine(text, end))
    return { start: lineStart(text, start), end: nextLineStart(text, end), text: '' };
  return { start: endsLine(text, end) ? skipBlanksBack(text, start) : start, end, text: '' };
}

/** Where a remark goes if its own entry is gone: above the next entry that is left. */
function nearestPlace(part: Part, slot: Slot, side: Side, layout: Layout): { part: Part; slot: Slot } {
  const { parent } = part;
  if (!parent || layout.pathOf(part)) return { part, slot };
  const siblings = parent.childrenIn(side);
  const next = siblings.slice(siblings.indexOf(part)).find((sibling) => layout.pathOf(sibling));
  return next ? { part: next, slot: 'above' } : nearestPlace(parent, 'bottom', side, layout);
}

function editsFor(document: Document, work: Work, layout: Layout, mayShareLines: boolean): TextEdit[] {
  const { text } = document;
  const ending = endingOf(text);
  const removals = new Set(work.removals);
  const edits: TextEdit[] = [];
  const byPlace = groupBy(work.present, placeOf);
  const byLineEnd = new Map(work.present.map((remark) => [lineEnd(text, remark.end), remark]));
  const usedLines = new Set<number>();
  let lacksEnding = lineStart(text, text.length) < text.length;

  function addBeside(spelling: string, offset: number): boolean {
    const end = lineEnd(text, offset);
    const old = byLineEnd.get(end);
    if (usedLines.has(end) || (old && !removals.delete(old))) return false;
    usedLines.add(end);
    edits.push(old ? { start: old.start, end: old.end, text: spelling } : { start: end, end, text: ` ${spelling}` });
    return true;
  }

  /**
   * The start of the line after the remark that this one follows, or of the first in its place that both sides
   * know.
   */
  function amongOthers(remark: Anchored): number | undefined {
    let { previous } = remark;
    while (previous && !work.written.has(previous)) previous = previous.previous;
    const before = work.written.get(previous);
    if (before) return nextLineStart(text, before.end);
    const first = byPlace.get(placeOf(remark))?.find((other) => work.shared.has(other));
    return first && lineStart(text, first.start);
  }

  for (const { remark, side } of work.additions) {
    const { part, slot } = nearestPlace(remark.part, remark.slot, side, layout);
    const node = part.parent && document.node(layout.pathOf(part) ?? []);
    const start = node ? startOf(node) : text.length;
    const last = node ? Math.max(start, node.end - 1) : text.length;
    const spelling = remark.text.replace(/\r\n?|\n/g, ending);
    const sharesLine = mayShareLines && node && (slot === 'beside' || slot === 'closing');
    if (sharesLine && addBeside(spelling, slot === 'beside' ? start : last)) continue;

    const isClosed = startsLine(text, last) && last > start;
    const bottom = node && isClosed ? lineStart(text, last) : nextLineStart(text, last);
    const usual: Partial<Record<Slot, number>> = { top: 0, bottom };
    const near = hasOwnLine(remark) && part === remark.part ? amongOthers(remark) : undefined;
    const at = near ?? usual[slot] ?? lineStart(text, start);
    const opening = at === text.length && lacksEnding ? ending : '';
    if (opening) lacksEnding = false;
    const isAtBlank = at < text.length && endsLine(text, at);
    const blank = remark.endsParagraph && !isAtBlank ? ending : '';
    const indent = remark.indent ?? indentAt(text, start);
    edits.push({ start: at, end: at, text: opening + indent + spelling + ending + blank });
  }
  return [...edits, ...[...removals].map((remark) => removal(text, remark))];
}

/** Whether `after` has the value of `before`, and its remarks with exactly the planned changes. */
function isDone(before: Document, after: Document, { present, removals, additions }: Work): boolean {
  const sorted = (remarks: readonly { words: string }[]): string[] => remarks.map(({ words }) => words).sort();
  const wanted = [...present.filter((remark) => !removals.has(remark)), ...additions.map(({ remark }) => remark)];
  return equal(before.value, after.value) && equal(sorted(findRemarks(after)), sorted(wanted));
}

/**
 * Gives a file the selected remarks. It is the file of the side `onto`, with the merged value written into it. The
 * result is read back, and an `EditError` is thrown unless it has just those remarks and still that value.
 */
export function writeRemarks(
  document: Document,
  onto: Side,
  selected: ReadonlyMap<Thread, Anchored | undefined>,
  { root, layout }: { root: Part; layout: Layout },
): Document {
  if (selected.size === 0) return document;
  const present = anchoredRemarks(document, root, (path) => layout.partAt(path));
  const own = [...selected.keys()].flatMap((thread) => thread[onto] ?? []);
  const survivors = pairRemarks(own, present, [...IN_PLACE, ({ words }) => words, ({ gist }) => gist]);
  const work: Work = { removals: new Set(), additions: [], written: new Map(), present, shared: new Set() };
  for (const [thread, wanted] of selected) {
    const old = thread[onto];
    const survivor = old && survivors.get(old);
    const stays = survivor && wanted && placeOf(wanted) === placeOf(old);
    if (survivor && (thread.base || (thread.ours && thread.theirs))) work.shared.add(survivor);
    if (survivor && !stays) work.removals.add(survivor);
    if (wanted && !stays) work.additions.push({ remark: wanted, side: wanted === thread.ours ? 'ours' : 'theirs' });
    if (stays) for (const remark of [thread.ours, thread.theirs]) if (remark) work.written.set(remark, survivor);
  }

  // A writer may have numbered a new item by itself.
  const taken = new Set(survivors.values());
  const generated = present.filter((remark) => !taken.has(remark));
  const remarks = work.additions.map(({ remark }) => remark);
  const needless = pairRemarks(remarks, generated, IN_PLACE);
  work.additions = work.additions
    .filter(({ remark }) => !needless.has(remark))
    .sort((a, b) => a.side.localeCompare(b.side) || a.remark.start - b.remark.start);
  if (work.removals.size + work.additions.length === 0) return document;

  for (const mayShareLines of [true, false]) {
    const result = document.apply(editsFor(document, work, layout, mayShareLines));
    if (isDone(document, result, work)) return result;
  }
  throw new EditError([], 'the comments and unread lines of the two sides could not be merged.');
}
