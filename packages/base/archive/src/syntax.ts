import type { Limits, Path, Value } from '@fl/core';
import {
  type Codec,
  concatBytes,
  limitHint,
  type Place,
  type ReadContext,
  type Reading,
  type Reporter,
  rawBytes,
  type Syntax,
} from '@fl/core/format';
import { Catalog } from './catalog';
import { checkIndex, eachContents, entryLocation } from './check';
import type { Code } from './code';
import { gunzip, gzip, isGzip } from './compression/deflate';
import { type Container, type Dialect, FETCH_AGAIN, type Planned } from './container';
import { dialectOf } from './dialects';
import { editsFrom, planChange, planValue, withTypes } from './plan';
import { findDirectory } from './zip/directory';

/** An archive's index. Only `value` inflates anything. */
export interface ArchiveReading extends Reading {
  container: Container;
  catalog: Catalog;
}

const LOOKALIKES: [RegExp, string][] = [
  [/^$/, `It is empty. ${FETCH_AGAIN}`],
  [
    /^GOB /,
    'It is a Jedi Knight GOB, which is a different format from a Dark Forces GOB. Open it with a Jedi Knight tool.',
  ],
  [
    /^\0.{3}\0.{3}Mac OS X/s,
    'It only contains macOS attributes for the file of the same name without "._". Delete it.',
  ],
  [/^(Rar!|7z\xbc)/, 'It is a RAR or 7-Zip archive. Extract it with a tool that reads those formats.'],
  [/^version https:/, 'It is a Git LFS pointer. Run "git lfs pull" to fetch the archive.'],
];

const maybeGzipped: Codec<Uint8Array> = {
  ...rawBytes,
  decode(bytes, context) {
    if (!isGzip(bytes)) return rawBytes.decode(bytes, context);
    const { limits, report } = context;
    const inflated = gunzip(bytes, limits.inflatedBytes);
    if (inflated.ok) return { content: inflated.bytes, encode: gzip };
    const message = `The gzipped archive cannot be read: ${inflated.reason}.`;
    if (inflated.failure === 'too-large')
      report.error('limit/exceeded', [], message, { hint: limitHint('inflatedBytes', limits) });
    else report.error('archive/bad-gzip', [], message, { hint: FETCH_AGAIN });
    return { ...rawBytes.decode(bytes, context), unreadable: true };
  },
};

function reportNotArchive(dialect: Dialect, bytes: Uint8Array, report: Reporter<Code>): undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 16));
  const other = isGzip(bytes) ? undefined : dialectOf(bytes);
  const hint = other
    ? `It is a ${other.name} archive. Read it as "${other.kind}".`
    : LOOKALIKES.find(([pattern]) => pattern.test(opening))?.[1];
  const message = other
    ? `This is not a ${dialect.name} archive, so fl did not read it.`
    : 'This is not a zip, GOB or LAB archive, so fl did not read it.';
  report.error('archive/not-archive', { start: 0, end: Math.min(4, bytes.length) }, message, {
    hint: hint ?? FETCH_AGAIN,
  });
  return undefined;
}

function contentsValue(dialect: Dialect, bytes: Uint8Array, container: Container, limits: Limits): Value {
  // A write to a view of a zip's own bytes would leave the entry's checksum wrong.
  const own = (data: Uint8Array) => (dialect.kind === 'zip' && data.buffer === bytes.buffer ? data.slice() : data);
  const entries = Array.from(eachContents(container, limits), ([{ name, type }, data]) => ({
    name,
    ...(type !== undefined && { type }),
    ...(data instanceof Uint8Array && { data: own(data) }),
  }));
  return { entries };
}

function locate({ entries }: Container, size: number, path: Path): Place | undefined {
  const [key, position, field] = path;
  if (key === undefined) return { kind: 'archive', start: 0, end: size };
  if (key !== 'entries' || path.length > 3) return undefined;
  if (position === undefined)
    return {
      kind: 'index',
      start: entries[0]?.record.start ?? 0,
      end: entries.at(-1)?.record.end ?? 0,
      location: 'index',
    };
  const entry = typeof position === 'number' ? entries[position] : undefined;
  if (!entry) return undefined;
  const location = entryLocation(entry);
  if (field === 'data') {
    return entry.fault
      ? undefined
      : { kind: field, start: Math.min(size, entry.stored.start), end: Math.min(size, entry.stored.end), location };
  }
  const isInRecord = field === undefined || field === 'name' || (field === 'type' && entry.type !== undefined);
  return isInRecord ? { kind: field ?? 'entry', ...entry.record, location } : undefined;
}

function read(dialect: Dialect, bytes: Uint8Array, { limits, report }: ReadContext<Code>): ArchiveReading | undefined {
  // A self-extracting zip starts with a program, and is known only by its end.
  const isThisKind =
    dialect.hasMagic(bytes) || (dialect.kind === 'zip' && !dialectOf(bytes) && findDirectory(bytes)?.isSplit === false);
  const container = isThisKind ? dialect.read(bytes, report) : reportNotArchive(dialect, bytes, report);
  if (!container) return undefined;
  const catalog = new Catalog(dialect.kind, container.entries);
  checkIndex(bytes, container, catalog, report);
  let value: Value | undefined;
  return {
    container,
    catalog,
    get value() {
      value ??= contentsValue(dialect, bytes, container, limits);
      return value;
    },
    unread: [],
    locate: (path) => locate(container, bytes.length, path),
    pieces: () => container.pieces.flatMap(({ kind, start, end }) => (end > start ? [{ kind, start, end }] : [])),
    write: (change) => editsFrom(bytes, container.rebuild(planChange(dialect, container, change))),
  };
}

function printFresh(dialect: Dialect, plan: readonly Planned[]): Uint8Array {
  const ignore = () => undefined;
  const empty = dialect.read(dialect.empty(), { error: ignore, warning: ignore, info: ignore }) as Container;
  return concatBytes(empty.rebuild(plan).map(({ bytes }) => bytes));
}

export function archiveSyntax(dialect: Dialect): Syntax<Uint8Array, ArchiveReading> {
  return {
    codec: maybeGzipped,
    read: (bytes, context) => read(dialect, bytes, context),
    print: (value) => printFresh(dialect, planValue(dialect, value)),
    normalize: (value) => withTypes(dialect, value),
  };
}
