import { type Document, type Path, type Span, valueAt } from '@fl/core';
import { lineEnd, lineStart, nextLineStart, show } from '@fl/core/format';
import { previousLineStart } from '@fl/core/internal';
import { LawViolation } from '../law';
import { stepsOf } from '../paths';
import { type Operation, placesOf } from '../step';
import { Layout } from './layout';

/** A line that holds no entry, in the usual syntaxes. A format need not give its comments pieces of their own. */
const TRIVIA = /^\s*(#|\/\/|\/\*|;|--|$)/;

/** A line without what an edit elsewhere may rightly change: counts, indexes, separators and list dashes. */
function shapeOf(line: string): string {
  return line
    .replaceAll(',', '')
    .replace(/^[ -]+/, (indent) => ' '.repeat(indent.length))
    .replace(/[ \t]*\d+[ \t]*/g, '0');
}

function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Whole lines, with the blank lines and comments around them. */
function withTrivia(layout: Layout, span: Span): Span {
  const { text } = layout;
  let start = lineStart(text, layout.linesAbove(span).at(-1)?.start ?? span.start);
  while (start > 0 && TRIVIA.test(text.slice(previousLineStart(text, start), start)))
    start = previousLineStart(text, start);
  let end = nextLineStart(text, span.end);
  while (end < text.length && TRIVIA.test(text.slice(end, lineEnd(text, end)))) end = nextLineStart(text, end);
  return { start, end };
}

/** The entry whose lines an operation may change: its own, or where entries share lines, the one that holds them. */
function reachOf(layout: Layout, { kind, path }: Operation): Path {
  const { value } = layout.document;
  const isAlone = (entry: Path): boolean =>
    [entry, ...layout.siblings(entry)].every((other) => layout.hasOwnLines(layout.entry(other)));
  // A list of one item or none, and a record with no keys, may be written in another form.
  const fewest = kind === 'remove' && typeof path.at(-1) === 'number' ? 3 : 2;
  const keepsForm = stepsOf(valueAt(value, path.slice(0, -1))).length >= fewest;
  let reach = keepsForm && isAlone(path) ? path : path.slice(0, -1);
  while (reach.length > 0 && !layout.hasOwnLines(layout.entry(reach))) reach = reach.slice(0, -1);
  return reach;
}

/** Law 4 for one insert, removal or move: the lines beyond its reach stay as they are, and in their order. */
export function checkOtherLines(before: Document, after: Document, operation: Operation): void {
  if (!before.format.isText || before.encoding !== after.encoding) return;
  // An alias that loses its anchor has to be written out, wherever it is.
  if ([...before.pieces()].some(({ kind }) => kind === 'alias')) return;
  const layout = Layout.of(before);
  // A writer may as well move the items in between.
  const places = placesOf(operation);
  const reaches = places.map((path) => reachOf(layout, { ...operation, path }));
  if (reaches.some(({ length }) => length === 0)) return;
  const spans = reaches.map((path) => withTrivia(layout, layout.extent(path) ?? { start: 0, end: before.text.length }));
  const start = Math.min(...spans.map((span) => span.start));
  const end = Math.max(...spans.map((span) => span.end));

  const found = linesOf(after.text);
  let next = 0;
  for (const line of [...linesOf(before.text.slice(0, start)), ...linesOf(before.text.slice(end))]) {
    const isKept = (other = ''): boolean => other === line || shapeOf(other) === shapeOf(line);
    while (next < found.length && !isKept(found[next])) next++;
    if (next++ >= found.length) throw new LawViolation('edits are local', `the line ${show(line)} is changed or lost`);
  }
}
