import type { Frozen } from '@fl/core';
import type { Sound } from '@fl/core/format';
import { featureSetOf } from '../features';
import { endsOf, type PlanSector, type Point } from '../plan/plan';
import { planOfSector } from '../plan-of';
import type { Sector, TfemMap } from '../schema';

/** The height of a floor or ceiling at a point. */
export type Surface = (point: Point) => number;

/** A sector with its shape worked out. */
export interface Room {
  sector: Sound<Frozen<Sector>>;
  plan: PlanSector;
  floor: Surface;
  ceiling: Surface;
  /** Dark Forces ignores slopes, second openings and the angles of textures. */
  isDarkForces: boolean;
}

const SLOPE_UNITS_PER_TURN = 16384;

function surfaceOf(flat: Sound<Frozen<Sector>>['Ceiling'], isSloped: boolean, plans: readonly PlanSector[]): Surface {
  const height = flat?.Height ?? 0;
  const { Sector = -1, Wall = -1, Angle = 0 } = flat?.Slope ?? {};
  const home = isSloped ? plans[Sector] : undefined;
  const hinge = home?.walls[Wall];
  const ends = home && hinge && endsOf(home, hinge);
  if (!ends) return () => height;
  const [[x0, z0], [x1, z1]] = ends;
  const length = Math.hypot(x1 - x0, z1 - z0);
  if (length === 0) return () => height;
  const rise = Math.tan((2 * Math.PI * Angle) / SLOPE_UNITS_PER_TURN);
  return ([x, z]) => height + (rise * ((x - x0) * (z1 - z0) - (z - z0) * (x1 - x0))) / length;
}

export function roomsOf(map: Sound<Frozen<TfemMap>>): Room[] {
  const isDarkForces = featureSetOf(map) === 'Dark Forces';
  const sectors = (map.Sectors ?? []).map((sector) => sector ?? {});
  const plans = sectors.map(planOfSector);
  return sectors.map((sector: Sound<Frozen<Sector>>, index) => ({
    sector,
    plan: plans[index] as PlanSector,
    floor: surfaceOf(sector.Floor, !isDarkForces && sector.Flags?.SlopedFloor === true, plans),
    ceiling: surfaceOf(sector.Ceiling, !isDarkForces && sector.Flags?.SlopedCeiling === true, plans),
    isDarkForces,
  }));
}
