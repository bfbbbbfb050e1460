import type { Document } from '@fl/core';
import type { Converted } from '@fl/core/format';
import { type TfemMap, tfem } from '@fl/tfem';
import { lev, o } from '../formats';
import type { Level, LevelObjects } from '../schema';
import type { LevelFiles } from '../transform/level';
import { exportMap, importLevel } from './conversions';

type Remarks = Pick<Converted, 'losses' | 'notes'>;

/** A LEV with its O as a map. `losses` lists what the map cannot hold. */
export function toTfem({ level, objects }: LevelFiles): { map: Document<TfemMap> } & Remarks {
  const { files, losses, notes } = importLevel(level, objects, 'SECBASE');
  return { map: tfem.parse(files[0]?.bytes ?? ''), losses, notes };
}

/** A map as a LEV and an O. `losses` lists what they cannot hold. `name` is for a map that has no `SlotName`. */
export function fromTfem(
  map: Document<TfemMap>,
  { name = 'SECBASE' }: { name?: string } = {},
): { level: Document<Level>; objects: Document<LevelObjects> } & Remarks {
  const { files, losses, notes } = exportMap(map, name);
  return { level: lev.parse(files[0]?.bytes ?? ''), objects: o.parse(files[1]?.bytes ?? ''), losses, notes };
}
