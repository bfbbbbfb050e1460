import type { Document } from '@fl/core';
import type { Converted } from '@fl/core/format';
import { type TfemMap, tfem } from '@fl/tfem';
import { lev, o } from '../formats';
import type { Level, LevelObjects } from '../schema';
import type { LevelFiles } from '../transform/level';
import { exportMap, importLevel } from './conversions';

type Remarks = Pick<Converted, 'losses' | 'notes'>;

/**
 * Converts a LEV and its O to a TFEM map. `losses` lists what the map cannot store.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { lev, o, toTfem } from '@fl/dark-forces';
 *
 * const level = lev.parse(readFileSync('test-corpus/force-engine/depot/DEPOT.LEV'));
 * const objects = o.parse(readFileSync('test-corpus/force-engine/depot/DEPOT.O'));
 * const { map, losses } = toTfem({ level, objects });
 * console.log(map.value.Header.FeatureSet, losses.length);
 * // → Dark Forces 0
 * ```
 */
export function toTfem({ level, objects }: LevelFiles): { map: Document<TfemMap> } & Remarks {
  const { files, losses, notes } = importLevel(level, objects, 'SECBASE');
  return { map: tfem.parse(files[0]?.bytes ?? ''), losses, notes };
}

/**
 * Converts a TFEM map to a LEV and an O. `losses` lists what they cannot store. `name` is used if the map has no
 * `SlotName`.
 *
 * @example
 * ```js
 * import { fromTfem } from '@fl/dark-forces';
 * import { createMap } from '@fl/tfem';
 *
 * const { level, losses } = fromTfem(createMap({ FeatureSet: 'Dark Forces', SlotName: 'TOWER' }));
 * console.log(level.value.levelName, losses.length);
 * // → TOWER 0
 * ```
 */
export function fromTfem(
  map: Document<TfemMap>,
  { name = 'SECBASE' }: { name?: string } = {},
): { level: Document<Level>; objects: Document<LevelObjects> } & Remarks {
  const { files, losses, notes } = exportMap(map, name);
  return { level: lev.parse(files[0]?.bytes ?? ''), objects: o.parse(files[1]?.bytes ?? ''), losses, notes };
}
