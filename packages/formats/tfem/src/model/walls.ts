import type { Frozen } from '@fl/core';
import type { Sound } from '@fl/core/format';
import { endsOf, type PlanWall, type Point } from '../plan/plan';
import type { Wall } from '../schema';
import { type Face, FULL_LIGHT, type ImageAt, TEXELS_PER_UNIT, type TextureUse } from './faces';
import type { Room, Surface } from './rooms';

/** A place on a wall: the distance from its start, and the height. */
type Spot = readonly [along: number, y: number];
/** Keeps the spots for which it is not negative. It must be linear. */
type Limit = (spot: Spot) => number;

/** The stretch of a wall that one texture covers. */
interface Part {
  key: 'TextureMid' | 'TextureTop' | 'TextureBot';
  use: TextureUse;
  over: Surface[];
  under: Surface[];
  /** The height of the texture's lower edge, before its offset. */
  base: number;
}

/** The distance of a sign from its wall, so that the two do not flicker in a viewer. */
const SIGN_GAP = 0.05;
const THINNEST = 1e-6;

function clip(outline: readonly Spot[], limit: Limit): Spot[] {
  return outline.flatMap((spot, index) => {
    const next = outline[(index + 1) % outline.length] as Spot;
    const here = limit(spot);
    const there = limit(next);
    const kept = here >= 0 ? [spot] : [];
    const share = here / (here - there);
    if (here * there < 0) kept.push([spot[0] + share * (next[0] - spot[0]), spot[1] + share * (next[1] - spot[1])]);
    return kept;
  });
}

/** The sectors that a wall opens into, the lower first. */
function neighboursOf(room: Room, wall: PlanWall, rooms: readonly Room[]): Room[] {
  const first = rooms[wall.adjoin];
  if (room.isDarkForces) return first && wall.mirror < first.plan.walls.length ? [first] : [];
  const second = rooms[wall.dualAdjoin];
  return [first, second].filter((other) => other !== undefined).sort((a, b) => a.plan.floor - b.plan.floor);
}

/** The parts that a wall may have, in the order in which they claim its sign. Some turn out to be empty. */
function partsOf(room: Room, wall: Sound<Frozen<Wall>>, neighbours: readonly Room[]): Part[] {
  const { Flags } = room.sector;
  const [lower, upper = lower] = neighbours;
  const parts: Part[] = [];
  const add = (key: Part['key'], base: number, { over = room.floor, under = room.ceiling }, use: TextureUse = 'wall') =>
    parts.push({ key, use, over: [room.floor, over], under: [room.ceiling, under], base });
  if (!lower || !upper) {
    if (!Flags?.NoWalls) add('TextureMid', room.plan.floor, {});
    return parts;
  }
  // Where both flags are set, the sky shows in place of the step or the lintel.
  if (!(Flags?.Pit && lower.sector.Flags?.PitAdjoin)) add('TextureBot', room.plan.floor, { under: lower.floor });
  if (!(Flags?.Exterior && upper.sector.Flags?.ExteriorAdjoin))
    add('TextureTop', upper.plan.ceiling, { over: upper.ceiling });
  if (upper !== lower) add('TextureMid', lower.plan.ceiling, { over: lower.ceiling, under: upper.floor });
  for (const { floor, ceiling, plan } of wall.Flags?.AdjoinMidTexture ? neighbours : []) {
    add('TextureMid', Math.max(plan.floor, room.plan.floor), { over: floor, under: ceiling }, 'opening');
  }
  return parts;
}

/** A wall as a plane to draw on. */
class Elevation {
  readonly #start: Point;
  readonly #end: Point;
  readonly #length: number;

  constructor([start, end]: readonly [Point, Point]) {
    this.#start = start;
    this.#end = end;
    this.#length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  }

  get shade(): number {
    return 0.7 + (0.2 * Math.abs(this.#end[0] - this.#start[0])) / this.#length;
  }

  /** The point at a distance along the wall, and `inward` from it. */
  pointAt(along: number, inward = 0): Point {
    const east = (this.#end[0] - this.#start[0]) / this.#length;
    const north = (this.#end[1] - this.#start[1]) / this.#length;
    return [this.#start[0] + along * east + inward * north, this.#start[1] + along * north - inward * east];
  }

  /** What is over all of some surfaces and under all of some others, clockwise as seen from inside. */
  between(over: readonly Surface[], under: readonly Surface[]): Spot[] {
    const length = this.#length;
    const heightsOf = (surface: Surface): Spot => [surface(this.#start), surface(this.#end)];
    const floors = over.map(heightsOf);
    const ceilings = under.map(heightsOf);
    const bottom = Math.max(...floors.map((ends) => Math.min(...ends)));
    const top = Math.min(...ceilings.map((ends) => Math.max(...ends)));
    if (length < THINNEST || top - bottom < THINNEST) return [];
    const lineAt = ([first, last]: Spot, along: number): number => first + ((last - first) * along) / length;
    const isSloped = ([first, last]: Spot): boolean => first !== last;
    const limits = [
      ...floors.filter(isSloped).map(
        (ends): Limit =>
          ([along, y]) =>
            y - lineAt(ends, along),
      ),
      ...ceilings.filter(isSloped).map(
        (ends): Limit =>
          ([along, y]) =>
            lineAt(ends, along) - y,
      ),
    ];
    return limits.reduce<Spot[]>(clip, [
      [0, bottom],
      [0, top],
      [length, top],
      [length, bottom],
    ]);
  }
}

/** A sign is drawn once, so it is a rectangle that is cut to the part that it hangs on. */
function signOf(wall: Sound<Frozen<Wall>>, part: Part, outline: Spot[], imageAt: ImageAt) {
  const { Index = -1, Offset = [] } = wall.TextureOverlay ?? {};
  const image = imageAt(Index, 'sign');
  if (!image) return undefined;
  const left = (Offset[0] ?? 0) - (wall[part.key]?.Offset?.[0] ?? 0);
  const bottom = part.base - (Offset[1] ?? 0);
  const limits: Limit[] = [
    ([along]) => along - left,
    ([along]) => left + image.width / TEXELS_PER_UNIT - along,
    ([, y]) => y - bottom,
    ([, y]) => bottom + image.height / TEXELS_PER_UNIT - y,
  ];
  return { texture: Index, left, bottom, outline: limits.reduce(clip, outline) };
}

function facesOfWall(room: Room, wall: Sound<Frozen<Wall>>, plane: Elevation, parts: Part[], imageAt: ImageAt): Face[] {
  const shown = parts
    .map((part) => ({ part, outline: plane.between(part.over, part.under) }))
    .filter(({ outline }) => outline.length >= 3);
  const light = (room.sector.Lighting?.Ambient ?? 0) + (wall.Light ?? 0);
  const { shade } = plane;
  const cornersOf = (outline: Spot[], left: number, bottom: number, { direction = 1, inward = 0 }) =>
    outline.map(([along, y]) => {
      const [x, z] = plane.pointAt(along, inward);
      return { position: [x, y, z] as const, onTexture: [direction * (along - left), y - bottom] as const };
    });
  const faces = shown.map(({ part, outline }): Face => {
    const { Index = -1, Offset = [] } = wall[part.key] ?? {};
    const direction = wall.Flags?.FlipHorizontal ? -1 : 1;
    const corners = cornersOf(outline, -(Offset[0] ?? 0), part.base - (Offset[1] ?? 0), { direction });
    return { texture: Index, use: part.use, light, shade, corners };
  });
  const host = shown.find(({ part }) => part.use === 'wall');
  const sign = host && signOf(wall, host.part, host.outline, imageAt);
  if (sign && sign.outline.length >= 3) {
    const corners = cornersOf(sign.outline, sign.left, sign.bottom, { inward: SIGN_GAP });
    faces.push({ texture: sign.texture, use: 'sign', light: wall.Flags?.LitSign ? FULL_LIGHT : light, shade, corners });
  }
  return faces;
}

/** A sector's solid walls, the steps and lintels of its openings, and the gratings and signs on them. */
export function wallsOf(room: Room, rooms: readonly Room[], imageAt: ImageAt): Face[] {
  return room.plan.walls.flatMap((planned, index) => {
    const ends = endsOf(room.plan, planned);
    const wall = room.sector.Walls?.[index];
    if (!ends || !wall) return [];
    const parts = partsOf(room, wall, neighboursOf(room, planned, rooms));
    return facesOfWall(room, wall, new Elevation(ends), parts, imageAt);
  });
}
