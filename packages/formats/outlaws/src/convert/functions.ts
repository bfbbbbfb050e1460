import type { Document } from '@fl/core';
import type { Converted } from '@fl/core/format';
import { type TfemMap, tfem } from '@fl/tfem';
import { lvt, obt } from '../formats';
import type { LevelFiles } from '../transform';
import { exportMap, importLevel } from './conversions';

type Remarks = Pick<Converted, 'losses' | 'notes'>;

/** An LVT or LVB with its OBT as a map. `losses` lists what the map cannot hold. */
export function toTfem({ level, objects }: LevelFiles): { map: Document<TfemMap> } & Remarks {
  const { files, losses, notes } = importLevel(level, objects, 'LEVEL');
  return { map: tfem.parse(files[0]?.bytes ?? ''), losses, notes };
}

/** A map as an LVT and an OBT. `losses` lists what they cannot hold. `name` is for a map that has no `SlotName`. */
export function fromTfem(map: Document<TfemMap>, { name = 'LEVEL' }: { name?: string } = {}) {
  const { files, losses, notes } = exportMap(map, name, false);
  return { level: lvt.parse(files[0]?.bytes ?? ''), objects: obt.parse(files[1]?.bytes ?? ''), losses, notes };
}
