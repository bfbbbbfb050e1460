import { equal } from '@fl/core';
import { featureSetOf } from '../features';
import { type PlanSector, wallLength } from '../plan/plan';
import { planOfSector } from '../plan-of';
import type { MapObject, Sector, Wall } from '../schema';
import { type MirroredWalls, mirrorWalls, morphNotes, pathNotes } from '../transform/mirrored-walls';
import { type Transform, Transformer } from '../transform/transformer';
import { redirect } from './adjoins';
import type { MapDraft } from './places';

/** Changes a key whose absence means `fallback`, and adds it only if it needs another value. */
function change<T, K extends keyof T>(
  owner: T,
  key: K,
  fallback: NonNullable<T[K]>,
  apply: (old: NonNullable<T[K]>) => T[K],
): void {
  const old = owner[key] ?? fallback;
  const changed = apply(old);
  if (!equal(changed, old)) owner[key] = changed;
}

/** The same for the keys of a block that may be absent. */
function within<T, K extends keyof T>(owner: T, key: K, recipe: (block: NonNullable<T[K]>) => void): void {
  const block = owner[key] ?? ({} as NonNullable<T[K]>);
  recipe(block);
  if (owner[key] === undefined && !equal(block, {})) owner[key] = block;
}

function transformObject(object: MapObject, to: Transformer): void {
  within(object, 'Physics', (physics) => {
    change(physics, 'Position', [0, 0, 0], (old) => to.position(old));
    change(physics, 'Yaw', 0, (old) => to.heading(old));
    change(physics, 'Roll', 0, (old) => to.spin(old));
  });
  for (const logic of object.Logic ?? []) {
    for (const key of ['DeltaYaw', 'DeltaRoll'] as const) change(logic, key, 0, (old) => to.spin(old));
  }
  for (const generator of object.Generator ?? []) {
    for (const key of ['MinDist', 'MaxDist'] as const) change(generator, key, 0, (old) => to.length(old));
  }
}

function transformFlats(sector: Sector, to: Transformer, isDarkForces: boolean): void {
  for (const side of ['Floor', 'Ceiling'] as const) {
    within(sector, side, (flat) => {
      change(flat, 'Height', 0, (old) => to.height(old));
      if (flat.Slope) change(flat.Slope, 'Angle', 0, (old) => to.slope(old));
      for (const texture of [flat.Texture, flat.Overlay]) {
        if (!texture || (texture.Index ?? -1) < 0) continue;
        change(texture, 'Offset', [0, 0], (old) => to.flatOffset(old, isDarkForces));
        change(texture, 'Angle', 0, (old) => to.spin(old));
      }
    });
  }
  if (sector.Floor) change(sector.Floor, 'HeightOffset', 0, (old) => to.rise(old));
}

function transformTextures(wall: Wall, length: number, names: readonly string[], to: Transformer): void {
  for (const texture of [wall.TextureMid, wall.TextureTop, wall.TextureBot]) {
    if (texture) change(texture, 'Offset', [0, 0], (old) => to.wallOffset(old, length));
  }
  const sign = wall.TextureOverlay;
  const name = names[sign?.Index ?? -1];
  if (sign && name !== undefined) change(sign, 'Offset', [0, 0], (old) => to.signOffset(old, name));
}

function reverseWalls({ Walls = [] }: Sector, plan: PlanSector): MirroredWalls {
  const mirrored = mirrorWalls(
    plan,
    Walls.map(({ Flags }) => Flags?.Morph === true),
  );
  for (const [index, wall] of [...Walls].entries()) {
    wall.Indices.reverse();
    if (mirrored.morphs[index]) within(wall, 'Flags', (flags) => change(flags, 'Morph', false, () => true));
    else if (wall.Flags?.Morph) delete wall.Flags.Morph;
    Walls[mirrored.places[index] ?? index] = wall;
  }
  return mirrored;
}

/**
 * Moves, rotates, mirrors or scales a whole map with its objects. Mirroring renumbers walls. Returns a note for each
 * thing that could not be transformed.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve, transformMap } from '@fl/tfem';
 *
 * const map = parse(readFileSync('test-corpus/force-engine/quarry.tfem'));
 * const raised = map.edit((draft) => {
 *   transformMap(draft, { move: { up: 8 } });
 * });
 * console.log(resolve(raised).Sectors[0].Floor.Height - resolve(map).Sectors[0].Floor.Height);
 * // → 8
 * ```
 */
export function transformMap(map: MapDraft, transform: Transform): string[] {
  const to = new Transformer(transform);
  const isDarkForces = featureSetOf(map) === 'Dark Forces';
  const mirrored: MirroredWalls[] = [];
  let onPaths = 0;
  for (const sector of map.Sectors ?? []) {
    const plan = planOfSector(sector);
    for (const [index, wall] of (sector.Walls ?? []).entries()) {
      transformTextures(wall, wallLength(plan, index), map.Textures ?? [], to);
    }
    if (to.isMirrored) mirrored.push(reverseWalls(sector, plan));
    for (const vertex of sector.Vertices ?? [])
      Object.assign(vertex, vertex.length === 3 ? to.position(vertex) : to.point(vertex));
    transformFlats(sector, to, isDarkForces);
    if (Array.isArray(sector.Physics?.Velocity)) sector.Physics.Velocity = to.velocity(sector.Physics.Velocity);
    for (const object of sector.Objects ?? []) {
      transformObject(object, to);
      if (object.Animation?.length) onPaths++;
    }
  }
  if (to.isMirrored) redirect(map, ([sector, wall]) => [sector, mirrored[sector]?.places[wall] ?? wall]);
  return [...morphNotes(mirrored), ...pathNotes(onPaths)];
}
