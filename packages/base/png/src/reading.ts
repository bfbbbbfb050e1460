import type { Edit, Path, Piece, Samples, Span, Value } from '@fl/core';
import { type Change, concatBytes, type Place, type Reading, type Reporter } from '@fl/core/format';
import { SAVE_AGAIN, spotOf } from './check-structure';
import { DATA_AT, type Scan, SIGNATURE, type StoredChunk } from './chunks';
import type { Code } from './codes';
import { type DecodedPixels, decodePixels } from './decode-pixels';
import { HEADER_FIELDS } from './header';
import type { PngHeader } from './image';
import { CHUNK_LISTS, type Layout } from './layout';
import { paletteFault, strayIndex } from './palette';
import { writeChange } from './write';

/** What a format built on PNG sees of a file. Its `value` decodes the pixels and keeps them; nothing else does. */
export interface PngReading extends Reading {
  readonly header: Readonly<PngHeader>;
  /**
   * The samples, or `undefined` if the pixel data is damaged. A format's `check` passes its reporter to have that
   * reported. Unless `value` has been read, each call decodes again and the document keeps nothing.
   */
  samples<V>(report?: Reporter<Code, V>): Samples | undefined;
}

function chunkPlace(chunk: StoredChunk, field: unknown): Place | undefined {
  const { start, end, location } = spotOf(chunk);
  if (field === 'type') return { kind: 'type', start: start + 4, end: start + DATA_AT, location };
  if (field === 'data') return { kind: 'data', start: start + DATA_AT, end: end - 4, location };
  return field === undefined ? { kind: 'chunk', start, end, location } : undefined;
}

function spanning(kind: string, chunks: readonly StoredChunk[]): Place | undefined {
  const first = chunks[0];
  const last = chunks.at(-1);
  return first && last && { ...spotOf(first), kind, end: last.end };
}

export class ChunkReading implements PngReading {
  readonly header: PngHeader;
  readonly unread: readonly Span[];
  readonly #bytes: Uint8Array;
  readonly #scan: Scan;
  readonly #layout: Layout;
  #kept: { pixels: DecodedPixels; value: Value } | undefined;

  constructor(bytes: Uint8Array, scan: Scan, layout: Layout, header: PngHeader) {
    this.header = Object.freeze(header);
    this.unread = scan.stop !== 'end-mark' && scan.end < bytes.length ? [{ start: scan.end, end: bytes.length }] : [];
    this.#bytes = bytes;
    this.#scan = scan;
    this.#layout = layout;
  }

  #decode(): DecodedPixels {
    const parts = this.#layout.pixels.map(({ data }) => data);
    if (!parts[0]) return { fault: 'the file has no IDAT chunk' };
    return decodePixels(this.header, parts.length === 1 ? parts[0] : concatBytes(parts));
  }

  get value(): Value {
    if (this.#kept) return this.#kept.value;
    const pixels = this.#decode();
    const listed = (key: (typeof CHUNK_LISTS)[number]) =>
      this.#layout[key].length > 0 && {
        [key]: this.#layout[key].map(({ type, data }) => ({ type, data: data.slice() })),
      };
    const { samples } = pixels;
    const value = { ...this.header, ...listed('chunks'), ...(samples && { samples }), ...listed('trailingChunks') };
    this.#kept = { pixels, value };
    return value;
  }

  samples<V>(report?: Reporter<Code, V>): Samples | undefined {
    const pixels = this.#kept?.pixels ?? this.#decode();
    if (report) this.#report(pixels, report);
    return pixels.samples;
  }

  #report<V>(pixels: DecodedPixels, report: Reporter<Code, V>): void {
    const spot = () => {
      const { start, end, location } = spanning('pixels', this.#layout.pixels) ?? spotOf(this.#layout.head);
      return { path: ['samples'], start, end, location };
    };
    if (!pixels.samples) {
      // A file that breaks off has been reported as that.
      if (this.#scan.stop !== 'end-mark') return;
      report.error('png/bad-pixels', spot(), `The pixels cannot be read: ${pixels.fault}.`, { hint: SAVE_AGAIN });
      return;
    }
    if (pixels.surplus > 0) {
      const message = `The pixel data has ${pixels.surplus} bytes more than the image needs. The width or height may be wrong.`;
      report.warning('png/bad-pixels', spot(), message, { hint: SAVE_AGAIN });
    }
    const image = { ...this.header, chunks: this.#layout.chunks };
    const stray = !paletteFault(image) && strayIndex(image, pixels.samples);
    if (!stray) return;
    report.error('png/bad-palette', { ...spot(), location: stray.location }, `This pixel ${stray.fault}.`, {
      hint: SAVE_AGAIN,
    });
  }

  locate(path: Path): Place | undefined {
    const [key, index, field] = path;
    if (key === undefined) return { kind: 'image', start: 0, end: this.#scan.end };
    const list = CHUNK_LISTS.find((name) => name === key);
    if (list && index === undefined) return spanning('chunks', this.#layout[list]);
    const chunk = list && typeof index === 'number' && this.#layout[list][index];
    if (path.length > 1) return chunk && path.length <= 3 ? chunkPlace(chunk, field) : undefined;
    if (key === 'samples') return spanning('pixels', this.#layout.pixels);
    if (!Object.hasOwn(HEADER_FIELDS, key)) return undefined;
    const [start, end] = HEADER_FIELDS[key as keyof PngHeader];
    const dataAt = this.#layout.head.start + DATA_AT;
    return { kind: 'field', start: dataAt + start, end: dataAt + end, location: 'header' };
  }

  *pieces(): Iterable<Piece> {
    const { chunks, end: lastEnd, stop } = this.#scan;
    yield { kind: 'signature', start: 0, end: SIGNATURE.length };
    for (const { type, start, end } of chunks) yield { kind: type, start, end };
    if (lastEnd < this.#bytes.length)
      yield { kind: stop === 'end-mark' ? 'tail' : 'unread', start: lastEnd, end: this.#bytes.length };
  }

  write(change: Change): readonly Edit[] {
    return writeChange(this.#bytes, this.#layout, change);
  }
}
