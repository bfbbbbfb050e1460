import { clone, type Document, EditError, type Frozen } from '@fl/core';
import { withoutDefaults } from '../defaults';
import { tfem } from '../format';
import { signedArea } from '../plan/loops';
import { WALL_TEXTURES } from '../rules';
import { schema, type TfemMap } from '../schema';
import { redirect } from './adjoins';
import { type Corner, itemAt, type MapDraft, type NewKeys, pointAt, sectorAt } from './places';

/**
 * Creates a map with a header, and no textures or sectors.
 *
 * @example
 * ```js
 * import { createMap } from '@fl/tfem';
 *
 * const map = createMap({ FeatureSet: 'Dark Forces', SlotName: 'SECBASE' });
 * console.log(map.ok, map.value.Sectors.length);
 * // → true 0
 * ```
 */
export function createMap(header: Frozen<TfemMap['Header']>): Document<TfemMap> {
  const { Header } = withoutDefaults(schema.root, { Header: header });
  return tfem.parse(tfem.stringify({ Header, Textures: [], Sectors: [] }));
}

/**
 * Adds a sector with a solid wall from each corner to the next, and returns its index. Corners that run anticlockwise
 * are reversed.
 *
 * @example
 * ```js
 * import { addSector, createMap } from '@fl/tfem';
 *
 * const map = createMap({ FeatureSet: 'TFE' }).edit((draft) => {
 *   addSector(draft, [[0, 0], [0, 16], [16, 16], [16, 0]], { sector: { Ceiling: { Height: 16 } } });
 * });
 * console.log(map.value.Sectors[0].Walls.length);
 * // → 4
 * ```
 */
export function addSector(map: MapDraft, outline: readonly Corner[], { sector = {}, wall = {} }: NewKeys = {}): number {
  map.Sectors ??= [];
  const path = ['Sectors', map.Sectors.length, 'Vertices'];
  const corners = outline.map((corner, at) => pointAt(corner, [...path, at]));
  const after = (index: number): number => (index + 1) % corners.length;
  const area = signedArea(corners);
  if (!area) throw new EditError(path, 'the corners do not enclose an area.');
  const Vertices = (area > 0 ? corners : corners.toReversed()).map(([x, z]) => [x, z]);
  const Walls = Vertices.map((_, index) => ({ Indices: [index, after(index)], ...clone(wall) }));
  const { Objects, ...rest } = clone(sector);
  return map.Sectors.push({ ...rest, Vertices, Walls, ...(Objects && { Objects }) }) - 1;
}

/**
 * Removes a sector and its objects. Walls that opened into it become solid. Slopes whose hinge was in it become flat.
 */
export function removeSector(map: MapDraft, index: number): void {
  sectorAt(map, index);
  map.Sectors?.splice(index, 1);
  const shifted = (old: number): number | undefined => {
    if (old === index) return undefined;
    return old > index ? old - 1 : old;
  };
  redirect(map, ([sector, wall]) => (sector === index ? undefined : [shifted(sector) as number, wall]));
  for (const sector of map.Sectors ?? []) {
    if (sector.VerticalAdjoin !== undefined) sector.VerticalAdjoin = shifted(sector.VerticalAdjoin);
    for (const wall of sector.Walls ?? []) if (wall.Walk !== undefined) wall.Walk = shifted(wall.Walk) ?? -1;
    for (const object of sector.Objects ?? [])
      if (object.SectorHint !== undefined) object.SectorHint = shifted(object.SectorHint);
  }
}

/**
 * Removes a texture, and updates all texture indices. Surfaces that used it get `replacement` (an index from before
 * the removal), or no texture.
 */
export function removeTexture(map: MapDraft, index: number, replacement = -1): void {
  itemAt(map.Textures, ['Textures', index]);
  if (replacement === index) throw new EditError(['Textures', index], 'a texture cannot replace itself.');
  if (replacement !== -1) itemAt(map.Textures, ['Textures', replacement]);
  map.Textures?.splice(index, 1);
  for (const { Floor, Ceiling, Walls = [] } of map.Sectors ?? []) {
    const flats = [Floor?.Texture, Floor?.Overlay, Ceiling?.Texture, Ceiling?.Overlay];
    const offsets = (Floor?.Offsets ?? []).map(({ Texture }) => Texture);
    for (const texture of [...flats, ...offsets, ...Walls.flatMap((wall) => WALL_TEXTURES.map((key) => wall[key]))]) {
      if (texture?.Index === undefined) continue;
      const old = texture.Index === index ? replacement : texture.Index;
      texture.Index = old > index ? old - 1 : old;
    }
  }
}
