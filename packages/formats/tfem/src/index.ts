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

/**
 * Reads a TFEM map. Bad content never throws: it is reported in `diagnostics`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/tfem';
 *
 * const map = parse(readFileSync('test-corpus/force-engine/quarry.tfem'));
 * console.log(map.ok, map.value.Sectors.length);
 * // → true 3
 * ```
 */
export function parse(input: Uint8Array | string, options?: ParseOptions): Document<TfemMap> {
  return tfem.parse(input, options);
}

/**
 * Writes a map as a new TFEM file, in the layout that the draft shows. To keep the layout of an existing file, use
 * `edit` on its document instead.
 *
 * @example
 * ```js
 * import { parse, stringify } from '@fl/tfem';
 *
 * const text = stringify({ Header: { FeatureSet: 'TFE', DisplayName: 'The pit' } });
 * console.log(parse(text).value.Header.DisplayName);
 * // → The pit
 * ```
 */
export function stringify(map: Frozen<TfemMap>): string {
  return tfem.stringify(map);
}

/**
 * Returns the map with every default filled in, and without unknown keys.
 *
 * @example
 * ```js
 * import { parse, resolve } from '@fl/tfem';
 *
 * const map = parse('Header { FeatureSet: Outlaws }\nSectors: 1 { Sector { Name: barn } }');
 * console.log(resolve(map).Sectors[0].Physics.Gravity);
 * // → -60
 * ```
 */
export function resolve(document: Document<TfemMap>): FilledMap {
  return tfem.resolve(document);
}
