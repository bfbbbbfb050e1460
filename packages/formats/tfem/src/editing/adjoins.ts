import type { Wall } from '../schema';
import { type MapDraft, type WallPlace, wallAt } from './places';

const PAIRS = [
  ['Adjoin', 'Mirror'],
  ['DAdjoin', 'DMirror'],
] as const;

type Pair = (typeof PAIRS)[number];

/** Sends every adjoin and slope hinge to where its wall is now. One whose wall is gone is removed. */
export function redirect(map: MapDraft, move: (place: WallPlace) => WallPlace | undefined): void {
  for (const sector of map.Sectors ?? []) {
    for (const wall of sector.Walls ?? []) {
      for (const pair of PAIRS.toReversed()) {
        const [adjoin, mirror] = pair;
        const old = [wall[adjoin] ?? -1, wall[mirror] ?? -1] as const;
        const now = old[0] < 0 ? old : move(old);
        if (!now) close(wall, pair);
        if (now && now[0] !== old[0]) wall[adjoin] = now[0];
        if (now && now[1] !== old[1]) wall[mirror] = now[1];
      }
    }
    for (const side of ['Floor', 'Ceiling'] as const) {
      const slope = sector[side]?.Slope;
      if (slope?.Sector === undefined || slope.Sector < 0) continue;
      const now = move([slope.Sector, slope.Wall ?? -1]);
      if (now) {
        slope.Sector = now[0];
        slope.Wall = slope.Wall === undefined ? undefined : now[1];
      } else {
        delete sector[side]?.Slope;
        delete sector.Flags?.[`Sloped${side}`];
      }
    }
  }
}

/** Closes an opening. When the first of two goes, the second takes its keys: a wall without `Adjoin` is solid. */
function close(wall: Wall, [adjoin]: Pair): void {
  const hasSecond = (wall.DAdjoin ?? -1) >= 0;
  if (adjoin === 'Adjoin') {
    delete wall.Walk;
    if (hasSecond) {
      wall.Adjoin = wall.DAdjoin;
      wall.Mirror = wall.DMirror ?? -1;
    } else {
      for (const key of PAIRS[0]) delete wall[key];
    }
  }
  if (adjoin === 'DAdjoin' || hasSecond) for (const key of PAIRS[1]) delete wall[key];
}

/** Makes a wall solid, and closes every opening that led back to it. */
export function makeSolid(map: MapDraft, place: WallPlace): void {
  for (const { other, back } of partnersOf(map, place)) close(other, back);
  for (const pair of PAIRS.toReversed()) close(wallAt(map, place), pair);
}

/** Closes the opening that leads back to a wall's first one, which is about to lead elsewhere. */
export function closeWayBack(map: MapDraft, place: WallPlace): void {
  for (const { other, there, back } of partnersOf(map, place)) if (there[0] === 'Adjoin') close(other, back);
}

/** The walls that this one opens into and that lead back to it, each with the pair of keys that lead there and back. */
export function partnersOf(map: MapDraft, [sector, index]: WallPlace) {
  const wall = wallAt(map, [sector, index]);
  return PAIRS.flatMap((there) => {
    const place = [wall[there[0]] ?? -1, wall[there[1]] ?? -1] as const;
    const other = map.Sectors?.[place[0]]?.Walls?.[place[1]];
    const back = PAIRS.find(([adjoin, mirror]) => other?.[adjoin] === sector && other[mirror] === index);
    return other && back ? [{ place, other, there, back }] : [];
  });
}
