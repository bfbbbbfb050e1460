import type { Document, Frozen, ParseOptions } from '@fl/core';
import { tfem } from './format';
import type { FilledMap, TfemMap } from './schema';

export { type AutoAdjoinOptions, autoAdjoin } from './editing/auto-adjoin';
export { addSector, createMap, removeSector, removeTexture } from './editing/map';
export { moveObject } from './editing/objects';
export type { ObjectPlace, WallPlace } from './editing/places';
export { addHole, addSubsector, loopsOf, subsectorsOf } from './editing/subsectors';
export { transformMap } from './editing/transform';
export { adjoinWalls, removeWall, splitWall } from './editing/walls';
export type { Loop } from './plan/loops';
export type { FilledMap, MapObject, ResolvedMap, Sector, TfemMap, Wall } from './schema';
export type { Displacement, Transform } from './transform/transformer';
export { tfem };

/** Reads a map. Never throws on content. */
export function parse(input: Uint8Array | string, options?: ParseOptions): Document<TfemMap> {
  return tfem.parse(input, options);
}

/** A fresh file, laid out as the draft shows it. */
export function stringify(map: Frozen<TfemMap>): string {
  return tfem.stringify(map);
}

/** The map with every default filled in, and without unknown keys. */
export function resolve(document: Document<TfemMap>): FilledMap {
  return tfem.resolve(document);
}
