import { type Document, type Draft, EditError, type Path } from '@fl/core';
import { withoutDefaults } from './defaults';
import { tfem } from './format';
import { encloses, isSamePoint, type Point, type Position, SectorFinder, spans } from './plan/plan';
import { planOfSector, pointOf } from './plan-of';
import { WALL_TEXTURES } from './rules';
import { type MapObject, type Sector, schema, type TfemMap, type Wall } from './schema';

type MapDraft = Draft<TfemMap>;

/** A wall, by its sector's position in the map and its own in the sector. */
export type WallPlace = readonly [sector: number, wall: number];
/** An object, by its sector's position in the map and its own in the sector. */
export type ObjectPlace = readonly [sector: number, object: number];

const PAIRS = [
  ['Adjoin', 'Mirror'],
  ['DAdjoin', 'DMirror'],
] as const;

/** The draft asks for no more than three decimals, so that saving again and again does not drift. */
const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function itemAt<T>(list: readonly T[] | undefined, path: Path): T {
  const item = list?.[path.at(-1) as number];
  if (item === undefined) throw new EditError(path, `there is no such item: the list has ${list?.length ?? 0}.`);
  return item;
}

const sectorAt = (map: MapDraft, index: number): Sector => itemAt(map.Sectors, ['Sectors', index]);
const wallAt = (map: MapDraft, [sector, wall]: WallPlace): Wall =>
  itemAt(sectorAt(map, sector).Walls, ['Sectors', sector, 'Walls', wall]);

function cornersOf(map: MapDraft, place: WallPlace): [number[], number[]] {
  const { Vertices } = sectorAt(map, place[0]);
  return wallAt(map, place).Indices.map((index) => itemAt(Vertices, ['Sectors', place[0], 'Vertices', index])) as never;
}

/** Sends every adjoin and slope hinge to where its wall is now. One whose wall is gone is removed. */
function redirect(map: MapDraft, move: (place: WallPlace) => WallPlace | undefined): void {
  for (const sector of map.Sectors ?? []) {
    for (const wall of sector.Walls ?? []) {
      for (const [adjoin, mirror] of PAIRS) {
        const old = [wall[adjoin] ?? -1, wall[mirror] ?? -1] as const;
        const now = old[0] < 0 ? old : move(old);
        if (!now) unjoin(wall, adjoin, mirror);
        if (now && now[0] !== old[0]) wall[adjoin] = now[0];
        if (now && now[1] !== old[1]) wall[mirror] = now[1];
      }
    }
    for (const side of ['Floor', 'Ceiling'] as const) {
      const slope = sector[side]?.Slope;
      if (slope?.Sector === undefined || slope.Sector < 0) continue;
      const now = move([slope.Sector, slope.Wall ?? -1]);
      if (now) [slope.Sector, slope.Wall] = [now[0], slope.Wall === undefined ? undefined : now[1]];
      else {
        delete sector[side]?.Slope;
        delete sector.Flags?.[`Sloped${side}`];
      }
    }
  }
}

function unjoin(wall: Wall, adjoin: 'Adjoin' | 'DAdjoin', mirror: 'Mirror' | 'DMirror'): void {
  delete wall[adjoin];
  delete wall[mirror];
  if (adjoin === 'Adjoin') delete wall.Walk;
}

/** The walls that this one opens into and that lead back to it, each with the pair of keys that lead there and back. */
function partnersOf(map: MapDraft, [sector, index]: WallPlace) {
  const wall = wallAt(map, [sector, index]);
  return PAIRS.flatMap((there) => {
    const place = [wall[there[0]] ?? -1, wall[there[1]] ?? -1] as const;
    const other = map.Sectors?.[place[0]]?.Walls?.[place[1]];
    const back = PAIRS.find(([adjoin, mirror]) => other?.[adjoin] === sector && other[mirror] === index);
    return other && back ? [{ place, other, there, back }] : [];
  });
}

/** A map with a header and nothing else. */
export function createMap(header: TfemMap['Header']): Document<TfemMap> {
  const { Header } = withoutDefaults(schema.root, { Header: header });
  return tfem.parse(tfem.stringify({ Header, Textures: [], Sectors: [] }));
}

/** Adds a sector with a solid wall between each corner and the next, run clockwise. Gives its index. */
export function addSector(
  map: MapDraft,
  corners: readonly Point[],
  { sector = {}, wall = {} }: { sector?: Omit<Sector, 'Vertices' | 'Walls'>; wall?: Omit<Wall, 'Indices'> } = {},
): number {
  map.Sectors ??= [];
  const after = (index: number): number => (index + 1) % corners.length;
  const area = corners.reduce((sum, [x, z], index) => {
    const [nextX, nextZ] = corners[after(index)] as Point;
    return sum + x * nextZ - nextX * z;
  }, 0);
  if (!area) throw new EditError(['Sectors', map.Sectors.length, 'Vertices'], 'the corners enclose nothing.');
  const Vertices = (area < 0 ? corners : corners.toReversed()).map(([x, z]) => [x, z]);
  const Walls = Vertices.map((_, index) => ({ Indices: [index, after(index)], ...copyOf(wall) }));
  const { Objects, ...rest } = copyOf(sector);
  return map.Sectors.push({ ...rest, Vertices, Walls, ...(Objects && { Objects }) }) - 1;
}

/** Splits one wall, without regard to its neighbours. The new half goes last, so that no wall changes position. */
function splitAlone(map: MapDraft, place: WallPlace, [x, z]: Point): Wall {
  const { Vertices = [], Walls = [] } = sectorAt(map, place[0]);
  const wall = wallAt(map, place);
  const [from, to] = cornersOf(map, place);
  const [[x0, z0], [x1, z1]] = [pointOf(from), pointOf(to)];
  const along = Math.hypot(x - x0, z - z0);
  const [y0, y1] = [from, to].map((corner) => (corner.length === 3 ? corner[1] : undefined));
  const y =
    y0 === undefined || y1 === undefined
      ? []
      : [round(y0 + ((y1 - y0) * along) / (along + Math.hypot(x1 - x, z1 - z)))];
  const vertex = Vertices.push([x, ...y, z]) - 1;

  const { Id: _id, TextureOverlay: _sign, Comment: _comment, ...half } = copyOf(wall);
  half.Indices[0] = wall.Indices[1] = vertex;
  for (const key of ['TextureMid', 'TextureTop', 'TextureBot'] as const) {
    const texture = half[key];
    if (texture) texture.Offset = [round((texture.Offset?.[0] ?? 0) + along), texture.Offset?.[1] ?? 0];
  }
  Walls.push(half);
  return half;
}

/**
 * Splits a wall at a point, by default its middle, and likewise every wall that it is adjoined to. Textures run on
 * unbroken. Gives the place of the second half, which is its sector's last wall.
 */
export function splitWall(map: MapDraft, place: WallPlace, at?: Point): WallPlace {
  const [from, to] = cornersOf(map, place).map(pointOf) as [Point, Point];
  const point = at ?? [round((from[0] + to[0]) / 2), round((from[1] + to[1]) / 2)];
  if (isSamePoint(point, from) || isSamePoint(point, to)) {
    throw new EditError(
      ['Sectors', place[0], 'Walls', place[1]],
      'splitting it there would leave a wall of no length.',
    );
  }
  const group = new Map([[place.join(), { place, partners: partnersOf(map, place) }]]);
  for (const { partners } of group.values()) {
    for (const { place: next } of partners) {
      if (!group.has(next.join())) group.set(next.join(), { place: next, partners: partnersOf(map, next) });
    }
  }
  const halves = new Map<string, { half: Wall; index: number }>();
  for (const [key, member] of group) {
    const half = splitAlone(map, member.place, point);
    halves.set(key, { half, index: (sectorAt(map, member.place[0]).Walls?.length ?? 0) - 1 });
  }
  // Mirrors run opposite ways, so each first half now faces the other's second half, which is what the copies say.
  for (const member of group.values()) {
    for (const { place: other, there } of member.partners)
      wallAt(map, member.place)[there[1]] = halves.get(other.join())?.index;
  }
  return [place[0], halves.get(place.join())?.index ?? -1];
}

/** Opens two walls into each other. Whatever either was adjoined to becomes solid. They must share their ends. */
export function adjoinWalls(map: MapDraft, a: WallPlace, b: WallPlace): void {
  const [[from, to], [backFrom, backTo]] = [cornersOf(map, a), cornersOf(map, b)];
  if (a[0] === b[0] || !isSamePoint(pointOf(from), pointOf(backTo)) || !isSamePoint(pointOf(to), pointOf(backFrom))) {
    const reason = `wall ${b[1]} of sector ${b[0]} must be in another sector, and run between the same points the other way.`;
    throw new EditError(['Sectors', a[0], 'Walls', a[1], 'Adjoin'], reason);
  }
  for (const { other, there, back } of [a, b].flatMap((place) => partnersOf(map, place))) {
    if (there[0] === 'Adjoin') unjoin(other, back[0], back[1]);
  }
  for (const [here, there] of [
    [a, b],
    [b, a],
  ] as const) {
    const wall = wallAt(map, here);
    delete wall.Walk;
    [wall.Adjoin, wall.Mirror] = there;
  }
}

/** Moves an object, into another sector if its own does not hold the new position. Gives its place. */
export function moveObject(map: MapDraft, [sector, index]: ObjectPlace, position: Position): ObjectPlace {
  const parent = sectorAt(map, sector);
  const path = ['Sectors', sector, 'Objects', index];
  const object: MapObject = itemAt(parent.Objects, path);
  const [x, y, z] = position.map(round) as unknown as Position;
  const plan = planOfSector(parent);
  const stays = spans(plan, y) && encloses(plan, x, z);
  const target = stays ? sector : new SectorFinder((map.Sectors ?? []).map(planOfSector)).holding([x, y, z]);
  if (target === undefined) throw new EditError([...path, 'Physics', 'Position'], `no sector holds ${x}, ${y}, ${z}.`);
  object.Physics ??= {};
  object.Physics.Position = [x, y, z];
  if (stays) return [sector, index];
  if (object.SectorHint !== undefined) object.SectorHint = target;
  delete object.SectorId;
  parent.Objects?.splice(index, 1);
  const home = sectorAt(map, target);
  home.Objects ??= [];
  return [target, home.Objects.push(object) - 1];
}

/** Removes a sector and its objects. Walls that opened into it become solid, and slopes that hinged in it flat. */
export function removeSector(map: MapDraft, index: number): void {
  sectorAt(map, index);
  map.Sectors?.splice(index, 1);
  const shifted = (old: number): number | undefined => (old === index ? undefined : old > index ? old - 1 : old);
  redirect(map, ([sector, wall]) => (sector === index ? undefined : [shifted(sector) as number, wall]));
  for (const sector of map.Sectors ?? []) {
    if (sector.VerticalAdjoin !== undefined) sector.VerticalAdjoin = shifted(sector.VerticalAdjoin);
    for (const wall of sector.Walls ?? []) if (wall.Walk !== undefined) wall.Walk = shifted(wall.Walk) ?? -1;
    for (const object of sector.Objects ?? [])
      if (object.SectorHint !== undefined) object.SectorHint = shifted(object.SectorHint);
  }
}

/**
 * Removes a wall and its end vertex, and closes the loop by starting the next wall where this one started. Both stop
 * being openings, as neither lies along its mirror any more.
 */
export function removeWall(map: MapDraft, place: WallPlace): void {
  const [sector, index] = place;
  const { Walls = [], Vertices = [] } = sectorAt(map, sector);
  const [start = -1, end = -1] = wallAt(map, place).Indices;
  if (Walls.length <= 3)
    throw new EditError(['Sectors', sector, 'Walls', index], 'a sector needs three walls. Remove the sector instead.');
  const [from, to] = cornersOf(map, place);
  const next = Walls.findIndex((wall, at) => at !== index && wall.Indices[0] === end);
  const follower = Walls[next];
  if (follower && !isSamePoint(pointOf(from), pointOf(to))) {
    for (const { other, back } of partnersOf(map, [sector, next])) unjoin(other, back[0], back[1]);
    for (const [adjoin, mirror] of PAIRS) unjoin(follower, adjoin, mirror);
  }
  if (follower) follower.Indices[0] = start;
  Walls.splice(index, 1);
  if (!Walls.some((wall) => wall.Indices.includes(end))) {
    Vertices.splice(end, 1);
    for (const { Indices } of Walls)
      for (const [at, vertex] of Indices.entries()) if (vertex > end) Indices[at] = vertex - 1;
  }
  redirect(map, (old) =>
    old[0] !== sector || old[1] < index ? old : old[1] === index ? undefined : [sector, old[1] - 1],
  );
}

/** Removes a texture. Surfaces that showed it get `replacement`, an index from before the removal, or else none. */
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
