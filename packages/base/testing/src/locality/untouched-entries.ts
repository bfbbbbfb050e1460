import { type Document, equal, formatPath, type Path, valueAt } from '@fl/core';
import { isList, isRecord } from '@fl/core/format';
import { LawViolation } from '../law';
import { isWithin, stepsOf } from '../paths';
import { type Operation, placesOf } from '../step';
import { Layout } from './layout';
import type { Trace } from './trace';

const DISTANT_ENTRIES = 40;
const PARTS_OF_NEIGHBOUR = 6;

/** An entry and about `count` of its parts, spread evenly. */
function* spread(value: unknown, path: Path, count: number): Generator<Path> {
  yield path;
  const steps = stepsOf(value);
  const stride = Math.ceil(steps.length / count);
  const chosen = steps.filter((_, index) => index % stride === 0);
  for (const step of chosen) yield* spread(valueAt(value, [step]), [...path, step], Math.ceil(count / chosen.length));
}

/** The entries at and around each operation, and a sample of the rest. */
function* entriesToWatch(layout: Layout, operations: readonly Operation[]): Generator<Path> {
  const { value } = layout.document;
  yield* spread(value, [], DISTANT_ENTRIES);
  for (const operation of operations) {
    const places = placesOf(operation);
    for (const path of places.flatMap((place) => [place, ...layout.siblings(place).slice(0, DISTANT_ENTRIES)]))
      if (valueAt(value, path) !== undefined) yield* spread(valueAt(value, path), path, PARTS_OF_NEIGHBOUR);
  }
}

/** An alias that loses its anchor has to be written out. */
function isAliased(document: Document, path: Path): boolean {
  return path.some((_, depth) => document.node(path.slice(0, depth + 1))?.kind === 'alias');
}

function isRewritten(before: Document, after: Document, from: Path, to: Path): boolean {
  const value = valueAt(before.value, from);
  if (isList(value) || isRecord(value)) return false;
  const old = before.node(from);
  const now = after.node(to);
  // A blank cell may need quotes once it is alone on its line.
  if (!old?.text.trim() || !now || old.text.replace(/\s+/g, ' ') === now.text.replace(/\s+/g, ' ')) return false;
  // An unclosed quote has to be closed before anything can follow it.
  return !before.diagnostics.some(({ start, severity }) => severity === 'error' && start === old.start);
}

/** A key that is no longer repeated may need another form to remain a list. */
function isLeftSingle(trace: Trace, path: Path): boolean {
  const list = valueAt(trace.wanted, trace.newPath(path) ?? []);
  return isList(list) && list.length === 1;
}

/** What became of the comments of an entry that is the same as it was, if anything did. */
function commentProblem(before: Layout, after: Layout, from: Path, to: Path, trace: Trace): string | undefined {
  const old = before.entry(from);
  const now = after.entry(to);
  if (!old || !now) return undefined;
  const isAmongChanges = (path: Path): boolean => trace.changed.some((outer) => equal(outer, path.slice(0, -1)));
  // The comment after a row of items is the row's. Once an entry no longer ends its line, it has to go elsewhere.
  const ownsLine = before.opensLine(old) || !isAmongChanges(from);
  const beside = ownsLine && after.closesLine(now) ? before.beside(old) : undefined;
  if (beside && after.beside(now)?.words !== beside.words) return 'lost the comment on its line';

  const [above] = after.opensLine(now) ? before.above(old) : [];
  if (!above || after.linesAbove(now).some(({ words }) => words === above.words)) return undefined;
  // What is above an entry is also above its first part, so the comment may head a group further out.
  const isHeading = from.some((_, depth) => {
    const path = from.slice(0, depth + 1);
    if (!isAmongChanges(path)) return false;
    return before.mayHeadGroup(path) || before.opensOuterItem(path) || isLeftSingle(trace, path.slice(0, -1));
  });
  return isHeading ? undefined : 'lost the comment above it';
}

/** A format may keep a list sorted, and then an item is not where the operations put it. */
function isWhereAsked(after: Document, trace: Trace, to: Path): boolean {
  return trace.changed.every((old) => {
    const outer = trace.newPath(old);
    if (!outer || !isWithin(to, outer)) return true;
    const wanted = valueAt(trace.wanted, outer);
    return !isList(wanted) || equal(wanted, valueAt(after.value, outer));
  });
}

/** Entries that an edit leaves alone, or only moves, keep their spelling and their comments. */
export function checkUntouchedEntries(
  before: Document,
  after: Document,
  operations: readonly Operation[],
  trace: Trace,
): void {
  const old = Layout.of(before);
  for (const from of entriesToWatch(old, operations)) {
    const to = trace.newPath(from);
    if (!to || trace.changed.some((outer) => isWithin(outer, from))) continue;
    const problem = isRewritten(before, after, from, to)
      ? 'is written differently'
      : commentProblem(old, Layout.of(after), from, to, trace);
    if (!problem || isAliased(before, from) || !isWhereAsked(after, trace, to)) continue;
    if (equal(valueAt(before.value, from), valueAt(after.value, to)))
      throw new LawViolation('edits are local', `a value that was left alone ${problem}, at ${formatPath(from)}`);
  }
}
