import { planList } from '@fl/core/internal';
import { diffArrays, type StructuredPatchHunk } from 'diff';

/** The old and new index of an unchanged line. */
type Pair = [old: number, now: number];

/** Finding the shortest diff takes quadratic time, so the search stops after this many edits. */
const MOST_EDITS_IN_FILE = 400;
const MOST_EDITS_IN_GAP = 100;
const CONTEXT_LINES = 2;

function shortestDiff(old: string[], now: string[], maxEditLength: number): Pair[] | undefined {
  const runs = diffArrays(old, now, { maxEditLength });
  if (!runs) return undefined;
  const pairs: Pair[] = [];
  let oldAt = 0;
  let nowAt = 0;
  for (const { added, removed, count } of runs) {
    if (added) nowAt += count;
    else if (removed) oldAt += count;
    else for (let step = 0; step < count; step++) pairs.push([oldAt++, nowAt++]);
  }
  return pairs;
}

function indexOfUniqueLines(lines: readonly string[]): Map<string, number | undefined> {
  const indexes = new Map<string, number | undefined>();
  for (const [index, line] of lines.entries()) indexes.set(line, indexes.has(line) ? undefined : index);
  return indexes;
}

/** The lines that occur once on each side and keep their order, as in patience diff. */
function anchors(old: string[], now: string[]): Pair[] {
  const inOld = indexOfUniqueLines(old);
  const inNow = indexOfUniqueLines(now);
  const sources = now.map((line) => (inNow.get(line) === undefined ? undefined : inOld.get(line)));
  const staying = new Set(planList({ before: old, after: now, sources }).staying);
  return sources.flatMap((source, index): Pair[] =>
    source !== undefined && staying.has(source) ? [[source, index]] : [],
  );
}

/** Edits to values keep each line where it is, so this finds them however many there are. */
function sameInPlace(old: readonly string[], now: readonly string[]): Pair[] {
  return old.flatMap((line, index): Pair[] => (line === now[index] ? [[index, index]] : []));
}

/** The unchanged lines, found in near-linear time. A long diff is correct, but may not be the shortest. */
function stayingLines(old: string[], now: string[]): Pair[] {
  const shortest = shortestDiff(old, now, MOST_EDITS_IN_FILE);
  if (shortest) return shortest;
  const pairs: Pair[] = [];
  let oldAt = 0;
  let nowAt = 0;
  for (const [oldEnd, nowEnd] of [...anchors(old, now), [old.length, now.length] as Pair]) {
    if (oldAt < oldEnd && nowAt < nowEnd) {
      const oldGap = old.slice(oldAt, oldEnd);
      const nowGap = now.slice(nowAt, nowEnd);
      const inGap = shortestDiff(oldGap, nowGap, MOST_EDITS_IN_GAP) ?? sameInPlace(oldGap, nowGap);
      for (const [oldStep, nowStep] of inGap) pairs.push([oldAt + oldStep, nowAt + nowStep]);
    }
    if (oldEnd < old.length) pairs.push([oldEnd, nowEnd]);
    oldAt = oldEnd + 1;
    nowAt = nowEnd + 1;
  }
  return pairs;
}

/** Old lines from `oldStart` up to `oldEnd` become new lines from `nowStart` up to `nowEnd`. */
interface Replacement {
  oldStart: number;
  oldEnd: number;
  nowStart: number;
  nowEnd: number;
}

/** The changes, in groups whose context lines meet. */
function groupReplacements(old: string[], now: string[]): Replacement[][] {
  const groups: Replacement[][] = [];
  let oldStart = 0;
  let nowStart = 0;
  for (const [oldEnd, nowEnd] of [...stayingLines(old, now), [old.length, now.length] as Pair]) {
    if (oldStart < oldEnd || nowStart < nowEnd) {
      const previous = groups.at(-1)?.at(-1);
      if (!previous || oldStart - previous.oldEnd > 2 * CONTEXT_LINES) groups.push([]);
      groups.at(-1)?.push({ oldStart, oldEnd, nowStart, nowEnd });
    }
    oldStart = oldEnd + 1;
    nowStart = nowEnd + 1;
  }
  return groups;
}

function hunkOf(group: readonly Replacement[], old: readonly string[], now: readonly string[]): StructuredPatchHunk {
  const first = group[0] as Replacement;
  const last = group.at(-1) as Replacement;
  const above = Math.min(CONTEXT_LINES, first.oldStart);
  const below = Math.min(CONTEXT_LINES, old.length - last.oldEnd);
  const lines: string[] = [];
  const add = (mark: string, some: readonly string[]): void => {
    for (const line of some) {
      if (line.endsWith('\n')) lines.push(mark + line.slice(0, -1));
      else lines.push(mark + line, '\\ No newline at end of file');
    }
  };
  let at = first.oldStart - above;
  for (const { oldStart, oldEnd, nowStart, nowEnd } of group) {
    add(' ', old.slice(at, oldStart));
    add('-', old.slice(oldStart, oldEnd));
    add('+', now.slice(nowStart, nowEnd));
    at = oldEnd;
  }
  add(' ', old.slice(at, at + below));
  return {
    oldStart: first.oldStart - above + 1,
    oldLines: last.oldEnd - first.oldStart + above + below,
    newStart: first.nowStart - above + 1,
    newLines: last.nowEnd - first.nowStart + above + below,
    lines,
  };
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.split(/(?<=\n)/);
}

/** The hunks of a unified diff between two texts. */
export function hunksBetween(before: string, after: string): StructuredPatchHunk[] {
  const old = linesOf(before);
  const now = linesOf(after);
  return groupReplacements(old, now).map((group) => hunkOf(group, old, now));
}
