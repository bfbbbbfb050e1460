import { clone, EditError } from '@fl/core';
import { isSamePoint, type Point } from '../plan/plan';
import { pointOf } from '../plan-of';
import type { Wall } from '../schema';
import { closeWayBack, makeSolid, partnersOf, redirect } from './adjoins';
import { type Corner, cornersOf, type MapDraft, pointAt, round, sectorAt, type WallPlace, wallAt } from './places';

/** Splits one wall, without regard to its neighbours. The new half goes last, so that no wall changes position. */
function splitAlone(map: MapDraft, place: WallPlace, [x, z]: Point): Wall {
  const { Vertices = [], Walls = [] } = sectorAt(map, place[0]);
  const wall = wallAt(map, place);
  const [from, to] = cornersOf(map, place);
  const [x0, z0] = pointOf(from);
  const [x1, z1] = pointOf(to);
  const along = Math.hypot(x - x0, z - z0);
  const corner = [x, z];
  if (from.length === 3 && to.length === 3) {
    const [, y0 = 0] = from;
    const [, y1 = 0] = to;
    const length = along + Math.hypot(x1 - x, z1 - z);
    corner.splice(1, 0, round(y0 + ((y1 - y0) * along) / length));
  }
  const vertex = Vertices.push(corner) - 1;

  const { Id: _id, TextureOverlay: _sign, Comment: _comment, ...half } = clone(wall);
  half.Indices[0] = vertex;
  wall.Indices[1] = vertex;
  for (const key of ['TextureMid', 'TextureTop', 'TextureBot'] as const) {
    const texture = half[key];
    if (texture) texture.Offset = [round((texture.Offset?.[0] ?? 0) + along), texture.Offset?.[1] ?? 0];
  }
  Walls.push(half);
  return half;
}

/**
 * Splits a wall at a point (by default its middle), and also every wall that it is adjoined to. Textures continue
 * across the split. Returns the place of the second half, which becomes the last wall of its sector.
 */
export function splitWall(map: MapDraft, place: WallPlace, at?: Corner): WallPlace {
  const [from, to] = cornersOf(map, place).map(pointOf) as [Point, Point];
  const middle: Point = [round((from[0] + to[0]) / 2), round((from[1] + to[1]) / 2)];
  const point = at ? pointAt(at, ['Sectors', place[0], 'Vertices']) : middle;
  if (isSamePoint(point, from) || isSamePoint(point, to)) {
    throw new EditError(
      ['Sectors', place[0], 'Walls', place[1]],
      'splitting it there would create a wall of zero length.',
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

/** Adjoins two walls, which must have the same end points. Any wall that either was adjoined to becomes solid. */
export function adjoinWalls(map: MapDraft, a: WallPlace, b: WallPlace): void {
  const [from, to] = cornersOf(map, a);
  const [backFrom, backTo] = cornersOf(map, b);
  if (a[0] === b[0] || !isSamePoint(pointOf(from), pointOf(backTo)) || !isSamePoint(pointOf(to), pointOf(backFrom))) {
    const reason = `wall ${b[1]} of sector ${b[0]} must be in another sector, and have the same end points in the opposite order.`;
    throw new EditError(['Sectors', a[0], 'Walls', a[1], 'Adjoin'], reason);
  }
  if (partnersOf(map, a).some(({ place }) => place.join() === b.join())) return;
  for (const place of [a, b]) closeWayBack(map, place);
  for (const [here, there] of [
    [a, b],
    [b, a],
  ] as const) {
    const wall = wallAt(map, here);
    delete wall.Walk;
    [wall.Adjoin, wall.Mirror] = there;
  }
}

/**
 * Removes a wall and its end vertex. The next wall is extended to close the loop. Any openings of the two walls are
 * closed, because the walls no longer match their mirrors.
 */
export function removeWall(map: MapDraft, place: WallPlace): void {
  const [sector, index] = place;
  const { Walls = [], Vertices = [] } = sectorAt(map, sector);
  const [start = -1, end = -1] = wallAt(map, place).Indices;
  if (Walls.length <= 3)
    throw new EditError(
      ['Sectors', sector, 'Walls', index],
      'a sector needs at least three walls. Remove the sector instead.',
    );
  const [from, to] = cornersOf(map, place);
  const next = Walls.findIndex((wall, at) => at !== index && wall.Indices[0] === end);
  const follower = Walls[next];
  if (follower && !isSamePoint(pointOf(from), pointOf(to))) makeSolid(map, [sector, next]);
  if (follower) follower.Indices[0] = start;
  Walls.splice(index, 1);
  if (!Walls.some((wall) => wall.Indices.includes(end))) {
    Vertices.splice(end, 1);
    for (const { Indices } of Walls)
      for (const [at, vertex] of Indices.entries()) if (vertex > end) Indices[at] = vertex - 1;
  }
  redirect(map, ([oldSector, oldWall]) => {
    if (oldSector !== sector || oldWall < index) return [oldSector, oldWall];
    return oldWall === index ? undefined : [sector, oldWall - 1];
  });
}
