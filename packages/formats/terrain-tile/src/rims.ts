import type { Document, Samples } from '@fl/core';
import { EDGES, type Edge, STEPS, TILE_SIZE } from './cube';

/** A pack has thousands of tiles, so the one decoding that checks a tile keeps its edges, a thirtieth of it. */
const rims = new WeakMap<object, Uint16Array>();

export function keepRim<V>(document: Document<V>, samples: Samples): void {
  const rim = new Uint16Array(EDGES.length * TILE_SIZE);
  for (let nth = 0; nth < TILE_SIZE; nth++) {
    rim[nth] = samples[nth] ?? 0;
    rim[TILE_SIZE + nth] = samples[STEPS * TILE_SIZE + nth] ?? 0;
    rim[2 * TILE_SIZE + nth] = samples[nth * TILE_SIZE] ?? 0;
    rim[3 * TILE_SIZE + nth] = samples[nth * TILE_SIZE + STEPS] ?? 0;
  }
  rims.set(document, rim);
}

/** The samples along one edge of a height tile; `undefined` if the tile has errors. */
export function edgeOf(document: Document, edge: Edge): Uint16Array | undefined {
  const start = EDGES.indexOf(edge) * TILE_SIZE;
  return document.ok ? rims.get(document)?.subarray(start, start + TILE_SIZE) : undefined;
}
