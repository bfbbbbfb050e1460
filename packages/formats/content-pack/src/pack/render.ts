import type { ProjectView } from '@fl/core';
import { renderFrontline } from '@fl/frontline-png';
import { parseTilePath, renderTerrain, terrainTile } from '@fl/terrain-tile';
import { frontlineAt, frontsOf } from './frontline-uses';

/** The relief of the pack's own tiles below a folder. Of several terrains, that is `world`, or else the first. */
function renderFolder(folder: string, view: ProjectView): string | undefined {
  const prefix = folder && `${folder}/`;
  const tiles = view.documentsOf(terrainTile).flatMap((document) => {
    const { path } = document;
    const terrain = path.startsWith(prefix) && view.layerOf(path) === 0 && parseTilePath(path)?.terrain;
    return terrain ? [{ terrain, document }] : [];
  });
  const chosen = (tiles.find(({ terrain }) => terrain === 'world') ?? tiles[0])?.terrain;
  if (chosen === undefined) return undefined;
  const documents = tiles.flatMap(({ terrain, document }) => (terrain === chosen ? [document] : []));
  return renderTerrain(documents, { title: folder.includes('/') ? folder : `terrain/${chosen}` });
}

/** A frontline in the theater and the colours of the first campaign that uses it, or a folder of terrain. */
export function renderPath(path: string, view: ProjectView): string | undefined {
  if (view.find(path) === undefined) return renderFolder(path, view);
  const front = view.memo(frontsOf).find(({ rasters }) => rasters.includes(path));
  const raster = front && frontlineAt(view, path);
  if (!raster) return undefined;
  const source = { file: front.campaign.path, path: ['dynamic', 'theaters', front.index] };
  return renderFrontline(raster, { bounds: front.bounds, sides: front.sides, theater: front.name, source });
}
