import type { Diagnostic, Document } from '@fl/core';
import { diagnose, show } from '@fl/core/format';
import {
  completeValueOf,
  describeOutside,
  encloses,
  type MapCode,
  type Position,
  SectorFinder,
  spans,
} from '@fl/tfem/internal';
import type { Code } from './code';
import { foldId, NO_SECTOR, positionsById } from './ids';
import { planOf } from './plan';
import type { Level, LevelObjects } from './schema';

/** An object that stands on an upper floor also touches the ceiling below, so it is looked for this much higher first. */
const LIFT = 0.001;

/** Where an object is. Sectors are given by position. */
export interface Placement {
  position: Position;
  /** The sector whose id the object gives. */
  named: number | undefined;
  /** A sector that contains it: the named one, if that does. */
  holding: number | undefined;
  /** The sector to list or draw it in. */
  parent: number | undefined;
}

/** Where each object of an OBT is in its level. */
export function placeObjects(objects: Document<LevelObjects>, level: Document<Level>): Placement[] {
  const plan = planOf(level);
  const finder = new SectorFinder(plan);
  const positions = positionsById(completeValueOf(level).sectors);
  return completeValueOf(objects).objects.map((object) => {
    const position = object.position as Position;
    const [x, y, z] = position;
    const named = positions.get(foldId(object.sector));
    const sector = plan[named ?? -1];
    const isInside = sector && spans(sector, y) && encloses(sector, x, z);
    const holding = isInside ? named : (finder.holding([x, y + LIFT, z]) ?? finder.holding(position));
    return { position, named, holding, parent: named ?? holding ?? finder.around(position) };
  });
}

/** Reports the objects that name no sector of their level, or are not in the one that they name. */
export function checkPlacement(objects: Document<LevelObjects>, level: Document<Level>): Diagnostic[] {
  const plan = planOf(level);
  const { sectors } = completeValueOf(level);
  if (level.unread.length > 0 || plan.some(({ isDamaged }) => isDamaged)) return [];
  const file = completeValueOf(objects);
  return diagnose<LevelObjects, Code | MapCode>(objects, (report) => {
    for (const [index, { position, named, holding }] of placeObjects(objects, level).entries()) {
      const written = file.objects[index]?.sector ?? NO_SECTOR;
      const sector = plan[named ?? -1];
      const suggestion = sectors[holding ?? -1]?.id;
      const hint = suggestion
        ? `Change SECTOR to ${suggestion}, the id of the sector that contains the object.`
        : 'Move the object inside a sector, and set SECTOR to the id of that sector.';
      const fix = suggestion
        ? { title: `Change the sector to ${suggestion}`, safe: false, replacement: suggestion }
        : undefined;
      const where = ['objects', index, suggestion ? 'sector' : 'position'];
      if (sector) {
        if (holding === named) continue;
        const message = `The object is ${describeOutside(sector, position)} of its sector (id ${show(written)}). The game may put it in the wrong place.`;
        report.warning('map/object-outside', where, message, { hint, fix });
      } else if (foldId(written) !== NO_SECTOR) {
        const message = `No sector has the id ${show(written)}, so the game may leave the object out.`;
        report.warning('outlaws/unknown-sector', ['objects', index, 'sector'], message, { hint, fix });
      } else if (holding === undefined) {
        report.warning('map/object-outside', where, 'The object is in no sector, so the game may leave it out.', {
          hint,
        });
      }
    }
  });
}
