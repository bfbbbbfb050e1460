import type { Frozen } from '@fl/core';
import type { Sound } from '@fl/core/format';
import { listObjects } from '../convert/objects';
import { positionOf } from '../plan-of';
import { ASSETS_OF_CLASS } from '../rules';
import type { MapObject, TfemMap } from '../schema';
import type { ImageAt, TextureImage, TextureUse } from './faces';
import { flatsOf } from './flats';
import { GlbFile } from './glb-file';
import { Materials, UNLIT } from './materials';
import { addMesh, fitsFloat, toGltf } from './mesh';
import { roomsOf } from './rooms';
import { wallsOf } from './walls';

/** Options of `toGlb`. */
export interface GlbOptions {
  /**
   * The picture of a texture, if there is one. It is asked once for each entry of the map's list and each use. Give the
   * same object where the picture is the same, and it is stored once.
   */
  imageOf?: ((name: string, use: TextureUse) => TextureImage | undefined) | undefined;
}

function imagesOf(map: Sound<Frozen<TfemMap>>, { imageOf }: GlbOptions): ImageAt {
  const known = new Map<string, TextureImage | undefined>();
  return (index, use) => {
    const name = map.Textures?.[index];
    if (name === undefined) return undefined;
    const key = `${index} ${use}`;
    if (!known.has(key)) known.set(key, imageOf?.(name, use));
    return known.get(key);
  };
}

function objectNode(map: Sound<Frozen<TfemMap>>, object: Sound<Frozen<MapObject>>, rank: number): object {
  const { Class = '', Data = 0, Difficulty = 0, Physics = {} } = object;
  const { Yaw = 0, Pitch = 0, Roll = 0 } = Physics;
  const list = ASSETS_OF_CLASS.get(Class.toUpperCase());
  const asset = list && map[list]?.[Data];
  const logics = (object.Logic ?? []).flatMap((logic) => logic?.Name ?? []);
  const mainLogic = logics.find((name) => !/^(ANIM|UPDATE|SCENERY)$/i.test(name));
  const position = positionOf(object);
  const halfTurn = (-Yaw * Math.PI) / 360;
  return {
    name: `object ${rank} ${mainLogic ?? asset ?? Class}`.trim(),
    ...(position.every(fitsFloat) && { translation: toGltf(position) }),
    ...(Yaw !== 0 && fitsFloat(Yaw) && { rotation: [0, Math.sin(halfTurn), 0, Math.cos(halfTurn)] }),
    extras: { object: rank, class: Class, asset, logics, difficulty: Difficulty, pitch: Pitch, roll: Roll },
  };
}

/** glTF allows no empty list. */
const withChildren = (node: object, children: readonly number[]): object =>
  children.length > 0 ? { ...node, children } : node;

/**
 * Converts a map to a binary glTF file. Each sector is a node with a mesh, and each object is an empty node inside it.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/tfem';
 * import { toGlb } from '@fl/tfem/glb';
 *
 * const map = parse(readFileSync('test-corpus/force-engine/quarry.tfem'));
 * const bytes = toGlb(map.value);
 * console.log(new TextDecoder().decode(bytes.subarray(0, 4)));
 * // → glTF
 * ```
 */
export function toGlb(map: Sound<Frozen<TfemMap>>, options: GlbOptions = {}): Uint8Array {
  const file = new GlbFile();
  const imageAt = imagesOf(map, options);
  const materials = new Materials(file, map.Textures ?? [], imageAt);
  const rooms = roomsOf(map);
  const objects = rooms.map((): number[] => []);
  for (const [rank, { object, sector }] of listObjects(map as Sound<TfemMap>).entries()) {
    objects[sector]?.push(file.add('nodes', objectNode(map, object, rank)));
  }
  const sectors = rooms.map((room, index) => {
    const extras = { sector: index, name: room.plan.name, layer: room.plan.layer };
    const name = `sector ${index} ${extras.name}`.trim();
    const mesh = addMesh(file, name, flatsOf(room).concat(wallsOf(room, rooms, imageAt)), materials);
    return file.add('nodes', withChildren({ name, mesh, extras }, objects[index] ?? []));
  });
  const name = map.Header?.DisplayName || map.Header?.SlotName || 'level';
  const scenes = [{ name, nodes: [file.add('nodes', withChildren({ name }, sectors))] }];
  return file.bytes({ scene: 0, scenes, ...(file.has('materials') && { extensionsUsed: [UNLIT] }) });
}
