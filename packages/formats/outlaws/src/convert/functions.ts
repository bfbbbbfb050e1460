import type { Document } from '@fl/core';
import type { Converted } from '@fl/core/format';
import { type TfemMap, tfem } from '@fl/tfem';
import { lvt, obt } from '../formats';
import type { LevelFiles } from '../transform';
import { exportMap, importLevel } from './conversions';

type Remarks = Pick<Converted, 'losses' | 'notes'>;

/**
 * Converts an LVT or LVB and its OBT to a TFEM map. `losses` lists what the map cannot store.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { lvt, obt, toTfem } from '@fl/outlaws';
 *
 * const level = lvt.parse(readFileSync('test-corpus/outlaws/RANCH.LVT'));
 * const objects = obt.parse(readFileSync('test-corpus/outlaws/RANCH.OBT'));
 * const { map, losses } = toTfem({ level, objects });
 * console.log(map.value.Header.FeatureSet, losses.length);
 * // → Outlaws 0
 * ```
 */
export function toTfem({ level, objects }: LevelFiles): { map: Document<TfemMap> } & Remarks {
  const { files, losses, notes } = importLevel(level, objects, 'LEVEL');
  return { map: tfem.parse(files[0]?.bytes ?? ''), losses, notes };
}

/**
 * Converts a TFEM map to an LVT and an OBT. `losses` lists what they cannot store. `name` is used if the map has no
 * `SlotName`.
 *
 * @example
 * ```js
 * import { fromTfem } from '@fl/outlaws';
 * import { createMap } from '@fl/tfem';
 *
 * const { level, losses } = fromTfem(createMap({ FeatureSet: 'Outlaws', SlotName: 'TOWER' }));
 * console.log(level.value.levelName, losses.length);
 * // → TOWER 0
 * ```
 */
export function fromTfem(map: Document<TfemMap>, { name = 'LEVEL' }: { name?: string } = {}) {
  const { files, losses, notes } = exportMap(map, name, false);
  return { level: lvt.parse(files[0]?.bytes ?? ''), objects: obt.parse(files[1]?.bytes ?? ''), losses, notes };
}
