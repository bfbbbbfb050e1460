import type { StoredChunk } from './chunks';

/** A file's chunks by their part in the value. */
export interface Layout {
  head: StoredChunk;
  chunks: StoredChunk[];
  pixels: StoredChunk[];
  trailingChunks: StoredChunk[];
}

/** The keys of the value that list chunks, in file order. */
export const CHUNK_LISTS = ['chunks', 'trailingChunks'] as const;

export function layOut(head: StoredChunk, rest: readonly StoredChunk[]): Layout {
  const layout: Layout = { head, chunks: [], pixels: [], trailingChunks: [] };
  for (const chunk of rest) {
    if (chunk.type === 'IDAT') layout.pixels.push(chunk);
    else if (chunk.type !== 'IEND') (layout.pixels.length > 0 ? layout.trailingChunks : layout.chunks).push(chunk);
  }
  return layout;
}

/** The pixel chunks up to the first other chunk: in a valid file, all of them. */
export function firstRun({ pixels }: Layout): StoredChunk[] {
  const breakAt = pixels.findIndex((chunk, index) => index > 0 && chunk.start !== pixels[index - 1]?.end);
  return breakAt < 0 ? pixels : pixels.slice(0, breakAt);
}
