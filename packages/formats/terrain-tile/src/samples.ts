import type { Document, Samples } from '@fl/core';
import { encodePng, headerOf, type PngHeader, samplesOf } from '@fl/png';
import { TILE_SIZE } from './cube';

export const hasTileSize = ({ width, height }: Readonly<PngHeader>): boolean =>
  width === TILE_SIZE && height === TILE_SIZE;

export const hasTileDepth = ({ bitDepth, colorType }: Readonly<PngHeader>): boolean =>
  bitDepth === 16 && colorType === 'grey';

/** A height or land-cover tile's samples, decoded on every call; `undefined` if the game could not use them. */
export function tileSamples<V>(document: Document<V>): Samples | undefined {
  const header = headerOf(document);
  return header && hasTileSize(header) && hasTileDepth(header) ? samplesOf(document) : undefined;
}

/** The file of a height or land-cover tile, from its 129 × 129 samples in reading order. */
export function encodeTile(samples: Uint16Array): Uint8Array {
  return encodePng({ width: TILE_SIZE, height: TILE_SIZE, bitDepth: 16, colorType: 'grey', samples });
}
