import { type Campaign, campaign } from '@fl/campaign';
import type { Document, ProjectView } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { type Bounds, isBounds } from '@fl/fighters-common/sphere';
import { frontlinePng, type Grid } from '@fl/frontline-png';
import { theater } from '@fl/pack-config';
import type { PngImage } from '@fl/png';
import { isOf, validDefinition } from './lookup';

/** A theater as one campaign uses it. Missing or invalid values are `undefined`. */
export interface Front {
  campaign: Document<Campaign>;
  /** Its place in `dynamic.theaters`. */
  index: number;
  id: string;
  name: string;
  sides: readonly (string | undefined)[] | undefined;
  grid: Grid | undefined;
  bounds: Bounds | undefined;
  /** The paths of all of its rasters, as they are written on disk. */
  rasters: string[];
  /** The same paths as the campaign writes them, including those of missing files. */
  written: string[];
}

function frontsIn(document: Document<Campaign>, view: ProjectView): Front[] {
  const { dynamic, story = [], sides } = subjectOf(document).value;
  return (dynamic?.theaters ?? []).flatMap((entry, index) => {
    if (!entry?.id) return [];
    const { id, initial_frontline, frontline_grid: { cols, rows } = {} } = entry;
    const later = story.flatMap((beat) =>
      beat?.theater === id ? [beat.on_complete?.set_frontline, beat.on_fail?.set_frontline] : [],
    );
    const written = [initial_frontline, ...later].flatMap((path) => path || []);
    const rasters = [...new Set(written.flatMap((path) => view.definitions('file', path)[0]?.file ?? []))];
    const manifest = validDefinition(view, theater, 'theater', id);
    const { name = id, bounds } = (manifest && subjectOf(manifest).value.theater) ?? {};
    const grid = cols && rows ? { cols, rows } : undefined;
    return [
      {
        campaign: document,
        index,
        id,
        name,
        sides,
        grid,
        bounds: isBounds(bounds) ? bounds : undefined,
        rasters,
        written,
      },
    ];
  });
}

/** Every theater of every campaign. For `view.memo`. */
export function frontsOf(view: ProjectView): Front[] {
  return view.documentsOf(campaign).flatMap((document) => frontsIn(document, view));
}

/** A campaign may keep its rasters anywhere, and outside frontlines/ they would not be read. */
export function frontlineInputs(view: ProjectView): string[] {
  return view.memo(frontsOf).flatMap(({ rasters }) => rasters);
}

/** A file as a frontline, whatever its folder made it look like. */
export function frontlineAt(view: ProjectView, path: string): Document<PngImage> | undefined {
  const document = view.document(path);
  const bytes = view.bytes(path);
  return isOf(frontlinePng, document) ? document : bytes && frontlinePng.parse(bytes, { path });
}
