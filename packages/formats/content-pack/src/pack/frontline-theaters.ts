import type { ProjectView } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { type Bounds, isBounds } from '@fl/fighters-common/sphere';
import type { Grid } from '@fl/frontline-png';
import { theater } from '@fl/pack-config';
import { frontsOf } from './frontline-uses';
import { fileLinks } from './links/files';
import { validDefinition } from './lookup';

/** A theater that a frontline can cover. Anything that the pack does not specify is `undefined`. */
export interface FrontlineTheater {
  id: string;
  bounds: Bounds | undefined;
  /** A campaign's `frontline_grid` and `sides`. */
  grid: Grid | undefined;
  sides: readonly (string | undefined)[] | undefined;
  /** Whether a campaign names the raster for this theater. */
  isNamed: boolean;
}

/** Every theater of a pack for the raster at a path, which need not exist yet. Those that name it come first. */
export function theatersFor(path: string, view: ProjectView): FrontlineTheater[] {
  const isSame = (other: string): boolean => fileLinks.fold?.(other) === fileLinks.fold?.(path);
  const fought = view
    .memo(frontsOf)
    .map(({ id, bounds, grid, sides, written }) => ({ id, bounds, grid, sides, isNamed: written.some(isSame) }));
  const defined = view.definitions('theater').map(({ name: id }) => {
    const manifest = validDefinition(view, theater, 'theater', id);
    const bounds = manifest && subjectOf(manifest).value.theater?.bounds;
    return { id, bounds: isBounds(bounds) ? bounds : undefined, grid: undefined, sides: undefined, isNamed: false };
  });
  const all: FrontlineTheater[] = [...fought.filter(({ isNamed }) => isNamed), ...fought, ...defined];
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}
