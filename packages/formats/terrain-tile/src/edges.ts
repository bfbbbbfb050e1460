import type { Document, Samples } from '@fl/core';
import { excerptOf, keepExcerpt } from '@fl/core/internal';
import { EDGES, type Edge, STEPS, TILE_SIZE } from './cube';
import { tileSamples } from './samples';

/**
 * Keeps a tile's edges (a thirtieth of its size) while it is decoded, so that checking seams needs no second decoding.
 */
export function keepEdges<V>(document: Document<V>, samples: Samples): Samples {
  const edges = new Uint16Array(EDGES.length * TILE_SIZE);
  for (let nth = 0; nth < TILE_SIZE; nth++) {
    edges[nth] = samples[nth] ?? 0;
    edges[TILE_SIZE + nth] = samples[STEPS * TILE_SIZE + nth] ?? 0;
    edges[2 * TILE_SIZE + nth] = samples[nth * TILE_SIZE] ?? 0;
    edges[3 * TILE_SIZE + nth] = samples[nth * TILE_SIZE + STEPS] ?? 0;
  }
  keepExcerpt(document, edges);
  return edges;
}

/** A tile whose diagnostics came from the cache has not been decoded. */
function edgesOf(document: Document): Samples | undefined {
  const kept = excerptOf(document);
  if (kept) return kept;
  const samples = tileSamples(document);
  return samples && keepEdges(document, samples);
}

/** The samples along one edge of a height tile; `undefined` if the tile has errors. */
export function edgeOf(document: Document, edge: Edge): Samples | undefined {
  const start = EDGES.indexOf(edge) * TILE_SIZE;
  return document.ok ? edgesOf(document)?.subarray(start, start + TILE_SIZE) : undefined;
}
