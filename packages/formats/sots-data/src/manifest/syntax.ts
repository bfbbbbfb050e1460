import { EditError, type Span, type Value, type ValueRecord } from '@fl/core';
import {
  type Change,
  isList,
  isRecord,
  lineStart,
  nextLineStart,
  parseTree,
  type Reading,
  Splicer,
  type Syntax,
  show,
  skipBlanksBack,
  startsLine,
  type Tree,
} from '@fl/core/format';
import { bisect, endLines } from '@fl/core/internal';
import { listChange, listIn } from '../rows/line-list';
import { grammar, Kind } from '../rows/rows.generated';
import { type Layout, printRows, Table } from '../rows/table';
import { codec, INTEGER, LINE_ENDING } from '../tokens';
import { entry } from './schema';

const TOMBSTONE = /^\/\/+[ \t]*DELETED[ \t]*(?:[-:][ \t]*)?(\d{1,15})\b/i;
/** Modders also retire an id with `// REMOVED - 24`, or by commenting its line out. */
const LOOKALIKE =
  /^\/\/+[ \t]*(?:REMOVED[ \t]*(?:[-:][ \t]*)?(\d{1,15})\b|(\d{1,15})[ \t]+\S+\.(?:weapon|shipsection)\b)/i;

const layout: Layout = {
  row: entry,
  example: ['1', 'laser.weapon'],
  comments: { markers: ['//'], standsAlone: (comment) => TOMBSTONE.test(comment) || LOOKALIKE.test(comment) },
  fits: ([id = '']) => INTEGER.test(id),
};

export interface ManifestReading extends Reading {
  /** Ids that are mentioned without being in the value: in a look-alike of a tombstone, or on a line that is not a row. */
  otherIds: readonly number[];
}

interface Tombstone extends Span {
  id: number;
}

const tombstoneFor = (id: number): string => `// DELETED - ${id}`;
const idOf = (row: Value | undefined): number => Number((row as ValueRecord | undefined)?.id);

function deletedIn(value: Value): readonly number[] {
  return listIn(value, 'deleted', ['entries']).map((id, index) => {
    if (Number.isSafeInteger(id) && (id as number) >= 0) return id as number;
    throw new EditError(['deleted', index], `an id must be a whole number, not ${show(id)}.`);
  });
}

function readComments(tree: Tree): { tombstones: Tombstone[]; lookalikes: number[] } {
  const tombstones: Tombstone[] = [];
  const lookalikes: number[] = [];
  for (const node of tree.children(0)) {
    if (tree.kind(node) !== Kind.comment) continue;
    const comment = tree.spelling(node);
    const deleted = startsLine(tree.text, tree.start(node)) && TOMBSTONE.exec(comment);
    const other = LOOKALIKE.exec(comment);
    if (deleted) tombstones.push({ ...tree.span(node), id: Number(deleted[1]) });
    else if (other) lookalikes.push(Number(other[1] ?? other[2]));
  }
  return { tombstones: tombstones.sort((a, b) => a.id - b.id), lookalikes };
}

/** Gives a search for the last of these ids that is below another, or -1. They need not be in order. */
function lastBelow(ids: readonly number[]): (id: number) => number {
  // The least id from each place on never falls, so it can be bisected.
  const least = [...ids];
  for (let at = least.length - 2; at >= 0; at--) least[at] = Math.min(least[at] as number, least[at + 1] as number);
  return (id) => bisect(least, (other) => other < id) - 1;
}

function write(text: string, table: Table, tombstones: readonly Tombstone[], change: Change) {
  const splicer = new Splicer(text, LINE_ENDING);
  const after = deletedIn(change.after);
  const wanted = new Map<number, number>();
  for (const id of after) wanted.set(id, (wanted.get(id) ?? 0) + 1);
  const claim = (id: number): boolean => {
    const count = wanted.get(id) ?? 0;
    wanted.set(id, count - 1);
    return count > 0;
  };

  // Of two tombstones for one id, the one that keeps its index is the one that stays.
  const stale = tombstones.filter(({ id }, index) => after[index] !== id || !claim(id)).filter(({ id }) => !claim(id));
  const rows = listChange(change, 'entries', ['deleted']);
  if (rows) {
    table.write(splicer, rows, (index, lines) => {
      const id = idOf(table.values[index]);
      splicer.removeLines(lines);
      // The tombstone takes the entry's place.
      if (claim(id)) splicer.insertLinesBefore(lineStart(text, table.span(index).start), [tombstoneFor(id)]);
    });
  }
  const lastRowBelow = lastBelow(table.values.map(idOf));
  let reused = 0;
  for (const id of wanted.keys()) {
    const before = lastRowBelow(id);
    const at = before < 0 ? text.length : nextLineStart(text, table.span(before).end);
    while (claim(id)) {
      const renumbered = stale[reused++];
      if (renumbered) splicer.replace(renumbered, text.slice(renumbered.start, renumbered.end).replace(/\d+/, `${id}`));
      else splicer.insertLinesAfter(at, [tombstoneFor(id)]);
    }
  }
  for (const { start, end } of stale.slice(reused))
    splicer.removeLines({ start: skipBlanksBack(text, start), end: nextLineStart(text, end) });
  return splicer.edits();
}

export const manifestSyntax: Syntax<string, ManifestReading> = {
  codec,
  normalize(value) {
    if (!isRecord(value)) return value;
    const { entries = [], deleted = [] } = value;
    return {
      ...value,
      entries,
      deleted: isList(deleted) ? deleted.toSorted((a, b) => Number(a) - Number(b)) : deleted,
    };
  },
  read(text, context) {
    const tree = parseTree(grammar, text, context);
    if (!tree) return undefined;
    const table = new Table(tree, layout, context.report);
    const { tombstones, lookalikes } = readComments(tree);
    const onBadLines = table.unread.flatMap(
      ({ start, end }) => /^\d{1,15}/.exec(text.slice(start, end))?.map(Number) ?? [],
    );
    return {
      value: { entries: table.values, deleted: tombstones.map(({ id }) => id) },
      otherIds: [...lookalikes, ...onBadLines],
      unread: table.unread,
      locate([key = 'entries', ...below]) {
        if (key === 'entries') return table.locate(below);
        if (key !== 'deleted' || below.length > 1) return undefined;
        const span = below.length === 0 ? tree.span(0) : tombstones[Number(below[0])];
        return span && { kind: below.length === 0 ? 'list' : 'tombstone', start: span.start, end: span.end };
      },
      pieces: () => tree.pieces(),
      write: (change) => write(text, table, tombstones, change),
    };
  },
  print(value) {
    const entries = listIn(value, 'entries', ['deleted']);
    const pending = deletedIn(value).toReversed();
    const lines = printRows(layout, entries, 'entries', false).flatMap((line, index) => {
      const above: string[] = [];
      while ((pending.at(-1) ?? Number.NaN) < idOf(entries[index])) above.push(tombstoneFor(pending.pop() as number));
      return [...above, line];
    });
    return endLines([...lines, ...pending.reverse().map(tombstoneFor)], LINE_ENDING);
  },
};
