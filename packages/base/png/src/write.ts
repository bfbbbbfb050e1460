import { type ByteEdit, EditError, type Value } from '@fl/core';
import { type Change, concatBytes, type ListChange, type RecordChange } from '@fl/core/format';
import { planList } from '@fl/core/internal';
import { printChunk, SIGNATURE, type StoredChunk } from './chunks';
import { encodePixels } from './encode-pixels';
import { HEADER_FIELDS, printHeader } from './header';
import type { PngChunk, PngImage } from './image';
import { type CHUNK_LISTS, firstRun, type Layout } from './layout';
import { asImage, requireChunkType, requireColors, requireSamples } from './validate';

type ListKey = (typeof CHUNK_LISTS)[number];

const NOTHING = new Uint8Array();

function printListed(image: PngImage, key: ListKey, index: number): Uint8Array {
  const { type, data } = (image[key] ?? [])[index] as PngChunk;
  requireChunkType(type, [key, index]);
  return printChunk(type, data);
}

function printPixels(image: PngImage, chunkSize = Number.POSITIVE_INFINITY): Uint8Array {
  requireSamples(image);
  const data = encodePixels(image);
  const chunks: Uint8Array[] = [];
  for (let at = 0; at < data.length; at += chunkSize)
    chunks.push(printChunk('IDAT', data.subarray(at, at + chunkSize)));
  return concatBytes(chunks);
}

export function printImage(value: Value | PngImage): Uint8Array {
  const image = asImage(value as Value);
  const list = (key: ListKey) => image[key]?.map((_, index) => printListed(image, key, index)) ?? [];
  requireColors(image);
  return concatBytes([
    SIGNATURE,
    printChunk('IHDR', printHeader(image)),
    ...list('chunks'),
    printPixels(image),
    ...list('trailingChunks'),
    printChunk('IEND', NOTHING),
  ]);
}

function replace({ start, end }: StoredChunk, bytes: Uint8Array = NOTHING): ByteEdit {
  return { start, end, bytes };
}

/** A list that is absent is an empty one. */
function listChange(change: RecordChange, key: ListKey): Pick<ListChange, 'before' | 'after' | 'sources' | 'changed'> {
  const within = change.changed.get(key);
  if (within?.kind === 'list') return within;
  const before = (change.before[key] ?? []) as Value[];
  const after = (change.after[key] ?? []) as Value[];
  return {
    before,
    after,
    sources: after.map((_, index) => (index < before.length ? index : undefined)),
    changed: new Map(),
  };
}

function listEdits(
  bytes: Uint8Array,
  stored: StoredChunk[],
  listStart: number,
  change: RecordChange,
  key: ListKey,
): ByteEdit[] {
  const image = change.after as unknown as PngImage;
  const list = listChange(change, key);
  const plan = planList(list);
  const staying = new Set(plan.staying);
  const edits = stored.flatMap((chunk, source) => {
    if (!staying.has(source)) return [replace(chunk)];
    return list.changed.has(source) ? [replace(chunk, printListed(image, key, list.sources.indexOf(source)))] : [];
  });
  for (const [anchor, arrivals] of plan.arrivals) {
    const start = stored[anchor]?.end ?? listStart;
    for (const { index, source } of arrivals) {
      const moved = source === undefined || list.changed.has(source) ? undefined : stored[source];
      edits.push({
        start,
        end: start,
        bytes: moved ? bytes.subarray(moved.start, moved.end) : printListed(image, key, index),
      });
    }
  }
  return edits;
}

/** Rewrites the chunks that a change touches. The pixels are compressed again only if they or the header changed. */
export function writeChange(bytes: Uint8Array, layout: Layout, change: Change): ByteEdit[] {
  const image = asImage(change.after);
  if (change.kind !== 'record') throw new EditError([], 'an image must be a group of keys.');
  requireColors(image, change.before as unknown as PngImage);
  const touched = [...change.added, ...change.removed, ...change.changed.keys()];
  const run = firstRun(layout);
  const runStart = run[0]?.start ?? (layout.chunks.at(-1) ?? layout.head).end;
  const runEnd = run.at(-1)?.end ?? runStart;

  const edits = listEdits(bytes, layout.chunks, layout.head.end, change, 'chunks');
  const isHeaderChanged = touched.some((key) => Object.hasOwn(HEADER_FIELDS, key));
  if (isHeaderChanged) edits.push(replace(layout.head, printChunk('IHDR', printHeader(image))));
  if (isHeaderChanged || touched.includes('samples')) {
    const chunkSize = (run.length > 1 && run[0]?.data.length) || undefined;
    edits.push({ start: runStart, end: runEnd, bytes: printPixels(image, chunkSize) });
    for (const stray of layout.pixels.slice(run.length)) edits.push(replace(stray));
  }
  return edits.concat(listEdits(bytes, layout.trailingChunks, runEnd, change, 'trailingChunks'));
}
