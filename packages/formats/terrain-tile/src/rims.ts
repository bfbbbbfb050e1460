import type { Document, Samples } from '@fl/core';
import { excerptOf, keepExcerpt } from '@fl/core/internal';
import { EDGES, type Edge, STEPS, TILE_SIZE } from './cube';
import { tileSamples } from './samples';

/** A pack has thousands of tiles, so the one decoding that checks a tile keeps its edges, a thirtieth of it. */
export function keepRim<V>(document: Document<V>, samples: Samples): Samples {
  const rim = new Uint16Array(EDGES.length * TILE_SIZE);
  for (let nth = 0; nth < TILE_SIZE; nth++) {
    rim[nth] = samples[nth] ?? 0;
    rim[TILE_SIZE + nth] = samples[STEPS * TILE_SIZE + nth] ?? 0;
    rim[2 * TILE_SIZE + nth] = samples[nth * TILE_SIZE] ?? 0;
    rim[3 * TILE_SIZE + nth] = samples[nth * TILE_SIZE + STEPS] ?? 0;
  }
  keepExcerpt(document, rim);
  return rim;
}

/** A tile whose diagnostics came from the cache has not been decoded. */
function rimOf(document: Document): Samples | undefined {
  const kept = excerptOf(document);
  if (kept) return kept;
  const samples = tileSamples(document);
  return samples && keepRim(document, samples);
}

/** The samples along one edge of a height tile; `undefined` if the tile has errors. */
export function edgeOf(document: Document, edge: Edge): Samples | undefined {
  const start = EDGES.indexOf(edge) * TILE_SIZE;
  return document.ok ? rimOf(document)?.subarray(start, start + TILE_SIZE) : undefined;
}
