import { type Document, type Path, type Span, valueAt } from '@fl/core';
import { indentAt, lineEnd, nextLineStart, show } from '@fl/core/format';
import { LawViolation } from '../law';
import { stepsOf } from '../paths';
import type { Comment } from './find-comments';
import { Layout } from './layout';
import type { Trace } from './trace';

function countsOf(comments: readonly Comment[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { words } of comments) counts.set(words, (counts.get(words) ?? 0) + 1);
  return counts;
}

/** Whether a line holds an entry's neighbour that stays. */
function isShared(layout: Layout, path: Path, offset: number, trace: Trace): boolean {
  const line = layout.lines({ start: offset, end: offset });
  const staying = layout.siblings(path).filter((sibling) => trace.newPath(sibling));
  return staying.some((sibling) => {
    const entry = layout.entry(sibling);
    // A neighbour whose parts are scattered may reach round the line without being on it.
    return !!entry && [entry.start, entry.end].some((end) => end >= line.start && end <= line.end);
  });
}

/** Comments that are indented further may continue the entry's own. Those that end a paragraph may be a table's last lines. */
function commentsBelow(layout: Layout, path: Path, extent: Span): Comment[] {
  const { text, document } = layout;
  const below = layout.linesBelow(extent);
  const next = nextLineStart(text, below.at(-1)?.end ?? extent.end);
  const endsParagraph = text.slice(next, lineEnd(text, next)).trim() === '';
  if (endsParagraph && typeof valueAt(document.value, path) === 'object') return below;
  return below.filter(({ start }) => indentAt(text, start).length > indentAt(text, extent.start).length);
}

/** The comments that may go with an entry: those within it, on lines that it has to itself, and directly above. */
function commentsOf(layout: Layout, path: Path, trace: Trace): readonly Comment[] {
  const extent = layout.extent(path);
  if (!extent) return layout.comments;
  const ownsFirst = !isShared(layout, path, extent.start, trace);
  const ownsLast = !isShared(layout, path, extent.end, trace);
  const lines = layout.lines(extent);
  const start = ownsFirst ? lines.start : extent.start;
  const end = ownsLast ? lines.end : extent.end;
  return [
    ...(ownsFirst ? layout.linesAbove(extent) : []),
    ...layout.comments.filter((comment) => comment.start >= start && comment.start <= end),
    ...(ownsLast ? commentsBelow(layout, path, extent) : []),
    ...commentsOfRepeats(layout, path),
  ];
}

/** The comments of a key's repeats. Those are not in the value, so only a diagnostic says where they are. */
function commentsOfRepeats(layout: Layout, path: Path): Comment[] {
  const key = layout.document.node(path)?.key;
  return layout.document.diagnostics
    .filter(
      ({ code, related }) => code.endsWith('/duplicate-key') && related?.some(({ start }) => start === key?.start),
    )
    .flatMap((repeat) => {
      const { start, end } = layout.indentedBlock(repeat);
      const within = layout.comments.filter((comment) => comment.start >= start && comment.start <= end);
      return [...layout.linesAbove(repeat), ...within];
    });
}

/** The entry that goes with another: a format may have no way to write a list or record that is empty. */
function outermostGone(before: Document, after: Document, path: Path, trace: Trace): Path {
  const outer = path.slice(0, -1);
  const isEmptied = stepsOf(valueAt(before.value, outer)).every((step) => !trace.newPath([...outer, step]));
  const now = trace.newPath(outer);
  if (outer.length === 0 || !isEmptied || (now && valueAt(after.value, now) !== undefined)) return path;
  return outermostGone(before, after, outer, trace);
}

/** Every comment is still there, but for those of the entries that are gone. */
export function checkCommentsStay(before: Document, after: Document, trace: Trace): void {
  const layout = Layout.of(before);
  if (layout.comments.length === 0) return;
  const mayGo = new Set(
    trace.gone.flatMap((path) => commentsOf(layout, outermostGone(before, after, path, trace), trace)),
  );
  const found = countsOf(Layout.of(after).comments);
  for (const [words, count] of countsOf(layout.comments.filter((comment) => !mayGo.has(comment)))) {
    if ((found.get(words) ?? 0) < count)
      throw new LawViolation('edits are local', `the comment ${show(words)} is lost`);
  }
}

/** A removed entry takes its own comments along, or they would seem to be about its neighbour. */
export function checkCommentsGo(before: Document, after: Document, path: Path, trace: Trace): void {
  const layout = Layout.of(before);
  const entry = layout.entry(path);
  if (!layout.hasOwnLines(entry) || layout.opensOuterItem(path)) return;
  // The occurrences of a repeated key are several entries, which may share their lines.
  if (layout.entry([...path, 0])?.start === entry.start) return;
  // An entry that is written as a comment, as a tombstone is, owns no other.
  if (layout.comments.some((comment) => comment.start <= entry.start && comment.end > entry.start)) return;
  // What is above the only entry of a file may be about the file.
  const isSole = path.length === 1 && layout.siblings(path).length === 0;
  const above = isSole || layout.mayHeadGroup(path) ? [] : layout.above(entry);
  const beside = isShared(layout, path, entry.end, trace) ? undefined : layout.beside(entry);
  const had = countsOf(layout.comments);
  const found = countsOf(Layout.of(after).comments);
  const left = [...above, ...(beside ? [beside] : [])].find(({ words }) => found.get(words) === had.get(words));
  if (left) throw new LawViolation('edits are local', `the comment ${show(left.words)} is left behind`);
}
