import { equal, type Piece, type Span } from '@fl/core';
import { concatBytes } from '@fl/core/format';
import { bisect } from '@fl/core/internal';
import {
  type Container,
  damaged,
  type Entry,
  type Planned,
  type Rebuilt,
  requireAddressable,
  tile,
} from '../container';

/** What GOB and LAB each do their own way: everything but the entries' contents, which both store as they are. */
export interface FlatIndex {
  entries: readonly Entry[];
  /** The header, the index and the like. They do not overlap. */
  tables: readonly Piece[];
  /** Where new contents go. It is not inside a table or any entry. */
  appendAt?: number;
  /** The new tables by kind. Their sizes do not depend on `placement`, which is only known on the second call. */
  print(plan: readonly Planned[], placement: Placement): Record<string, Uint8Array>;
}

/** Where things are in the new archive. */
export interface Placement {
  entry(planned: Planned): number;
  table(kind: string): number;
}

/** Contents that belong to one entry, or to several that overlap. */
interface Run extends Piece {
  entries: Entry[];
}

/** The place and size of an entry's contents, and the problem if some of them are missing. */
export function storedAt(start: number, size: number, bytes: Uint8Array): Pick<Entry, 'size' | 'stored' | 'fault'> {
  const missing = size === 0 ? 0 : Math.min(size, start + size - bytes.length);
  const fault = missing > 0 ? damaged(`${missing} of its ${size} bytes are past the end of the archive`) : undefined;
  return { size, stored: { start, end: start + size }, fault };
}

function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function runsOf({ entries, tables }: FlatIndex): Run[] {
  const runs: Run[] = [];
  const owners = entries.filter(
    ({ size, fault, stored }) => size > 0 && !fault && !tables.some((table) => overlap(table, stored)),
  );
  for (const entry of owners.sort((a, b) => a.stored.start - b.stored.start)) {
    const last = runs.at(-1);
    if (last && overlap(last, entry.stored)) {
      last.end = Math.max(last.end, entry.stored.end);
      last.entries.push(entry);
    } else runs.push({ kind: 'data', ...entry.stored, entries: [entry] });
  }
  return runs;
}

/** Where an old offset ends up, for an entry that owns no bytes: an empty one, or one that overlaps a table. */
function relocate(offset: number, pieces: readonly Piece[], starts: readonly number[]): number {
  const index = bisect(pieces, ({ end }) => end < offset);
  const piece = pieces[index];
  const start = starts[index] ?? 0;
  const end = starts[index + 1] ?? 0;
  if (!piece) return offset;
  return offset === piece.end ? end : Math.min(end, start + offset - piece.start);
}

function rebuild(
  bytes: Uint8Array,
  index: FlatIndex,
  pieces: readonly (Piece | Run)[],
  plan: readonly Planned[],
): Rebuilt[] {
  const bySource = new Map(plan.map((planned) => [planned.source, planned]));
  const inRuns = new Set<Entry | undefined>(pieces.flatMap((piece) => ('entries' in piece ? piece.entries : [])));
  const sized = index.print(plan, { entry: () => 0, table: () => 0 });
  const offsets = new Map<Planned, number>();
  const starts = [0];
  const plannedIn = (piece: Piece | Run): Planned[] => {
    if ('entries' in piece) return piece.entries.flatMap((entry) => bySource.get(entry) ?? []);
    return piece.kind === 'append' ? plan.filter(({ source, data }) => data && !inRuns.has(source)) : [];
  };

  const contents = pieces.map((piece): Uint8Array => {
    const start = starts.at(-1) ?? 0;
    const contained = plannedIn(piece);
    // Shared bytes stay for as long as one entry needs them; new contents follow them.
    const isUnused = 'entries' in piece && contained.every(({ data }) => data);
    const parts = isUnused ? [] : [sized[piece.kind] ?? bytes.subarray(piece.start, piece.end)];
    let end = start + (parts[0]?.length ?? 0);
    for (const planned of contained) {
      offsets.set(planned, planned.data ? end : start + (planned.source?.stored.start ?? 0) - piece.start);
      if (planned.data) parts.push(planned.data);
      end += planned.data?.length ?? 0;
    }
    requireAddressable(end);
    starts.push(end);
    return parts.length === 1 && parts[0] ? parts[0] : concatBytes(parts);
  });

  const tables = index.print(plan, {
    entry: (planned) => offsets.get(planned) ?? relocate(planned.source?.stored.start ?? 0, pieces, starts),
    table: (kind) => starts[pieces.findIndex((piece) => piece.kind === kind)] ?? 0,
  });
  return pieces.map(({ kind, start, end }, at) => ({
    start,
    end,
    bytes: tables[kind] ?? (contents[at] as Uint8Array),
  }));
}

/** An entry that overlaps a table would change with it, so it gets contents of its own once any table changes. */
function rebuildSafely(
  bytes: Uint8Array,
  index: FlatIndex,
  pieces: readonly Piece[],
  plan: readonly Planned[],
): Rebuilt[] {
  const rebuilt = rebuild(bytes, index, pieces, plan);
  const withOwnData = plan.map((planned) => {
    const { source, data } = planned;
    if (data || !source?.size || source.fault || !index.tables.some((table) => overlap(table, source.stored)))
      return planned;
    return { ...planned, data: bytes.subarray(source.stored.start, source.stored.end) };
  });
  if (withOwnData.every((planned, at) => planned === plan[at])) return rebuilt;
  const isSame = rebuilt.every((part) => equal(part.bytes, bytes.subarray(part.start, part.end)));
  return isSame ? rebuilt : rebuild(bytes, index, pieces, withOwnData);
}

/** An archive of uncompressed entries. Gaps, overlaps and whatever follows the index survive a rebuild. */
export function flatContainer(bytes: Uint8Array, index: FlatIndex): Container {
  const known = [...index.tables, ...runsOf(index)];
  const appendAt = index.appendAt ?? known.reduce((last, { end }) => Math.max(last, end), 0);
  const pieces = tile([...known, { kind: 'append', start: appendAt, end: appendAt }], bytes.length);
  return {
    entries: index.entries,
    pieces,
    contents: ({ fault, stored }) => fault ?? bytes.subarray(stored.start, stored.end),
    rebuild: (plan) => rebuildSafely(bytes, index, pieces, plan),
  };
}
