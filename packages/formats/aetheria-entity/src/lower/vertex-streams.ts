import type { Geometry, Mesh } from '@fl/blend';
import type { Frozen } from '@fl/core';
import { toGltf } from './glb';
import { cornerNormals, type Face, facesOf, smoothFans, subtract, vectorAt } from './surface';

/** One glTF attribute, as a function of the corner. */
export interface Stream {
  semantic: string;
  /** The morph target that it belongs to, if any. */
  target?: number;
  /** It has the same numbers at every corner of a vertex. */
  isPerVertex: boolean;
  at(corner: number, vertex: number): readonly number[];
}

/** The indexes of the joints that pull on a vertex, with weights that sum to 1. */
export type Influences = [joint: number, weight: number][];

const INFLUENCES_PER_SET = 4;

export function positionStream({ positions }: Geometry): Stream {
  return { semantic: 'POSITION', isPerVertex: true, at: (_, vertex) => toGltf(vectorAt(positions, vertex)) };
}

/** The shape of a mesh with one shape key at full strength. */
function shapedPositions(
  mesh: Frozen<Mesh>,
  geometry: Geometry,
  index: number,
  groups: readonly string[],
): Float32Array {
  const key = mesh.shapeKeys[index];
  const shape = geometry.shapeKeys[index];
  const base = geometry.shapeKeys[key?.relativeTo ?? 0] ?? geometry.positions;
  const group = groups.indexOf(key?.vertexGroup ?? '');
  return geometry.positions.map((position, at) => {
    const weight = group < 0 ? 1 : (geometry.weights?.[Math.floor(at / 3)]?.find(([one]) => one === group)?.[1] ?? 0);
    return position + weight * ((shape?.[at] ?? 0) - (base[at] ?? 0));
  });
}

/** Positions, normals, UVs, colours and morph targets. */
export function surfaceStreams(
  mesh: Frozen<Mesh>,
  geometry: Geometry,
  faces: readonly Face[],
  groups: readonly string[],
): Stream[] {
  const fans = smoothFans(geometry, faces);
  const normals = cornerNormals(faces, fans);
  const morphs = mesh.shapeKeys.slice(1).flatMap((_, target): Stream[] => {
    const shaped = shapedPositions(mesh, geometry, target + 1, groups);
    const shapedNormals = cornerNormals(facesOf(geometry, shaped), fans);
    const shift = (to: Float32Array, from: Float32Array, index: number): number[] =>
      toGltf(subtract(vectorAt(to, index), vectorAt(from, index)));
    return [
      {
        semantic: 'POSITION',
        target,
        isPerVertex: true,
        at: (_corner, vertex) => shift(shaped, geometry.positions, vertex),
      },
      { semantic: 'NORMAL', target, isPerVertex: false, at: (corner) => shift(shapedNormals, normals, corner) },
    ];
  });
  return [
    positionStream(geometry),
    { semantic: 'NORMAL', isPerVertex: false, at: (corner) => toGltf(vectorAt(normals, corner)) },
    ...geometry.uvLayers.map(
      ({ uv }, index): Stream => ({
        semantic: `TEXCOORD_${index}`,
        isPerVertex: false,
        at: (corner) => [uv[2 * corner] ?? 0, 1 - (uv[2 * corner + 1] ?? 0)],
      }),
    ),
    ...geometry.colors.map(
      ({ domain, rgba }, index): Stream => ({
        semantic: `COLOR_${index}`,
        isPerVertex: domain === 'POINT',
        at(corner, vertex) {
          const start = 4 * (domain === 'POINT' ? vertex : corner);
          return Array.from(rgba.subarray(start, start + 4), (channel) => Math.min(1, Math.max(0, channel)));
        },
      }),
    ),
    ...morphs,
  ];
}

/** As many sets of four joints and weights as the busiest vertex needs. */
export function skinStreams(influences: readonly Influences[]): Stream[] {
  const most = influences.reduce((count, { length }) => Math.max(count, length), 1);
  return Array.from({ length: Math.ceil(most / INFLUENCES_PER_SET) }, (_, set) =>
    ['JOINTS', 'WEIGHTS'].map(
      (kind, part): Stream => ({
        semantic: `${kind}_${set}`,
        isPerVertex: true,
        at: (_corner, vertex) =>
          Array.from(
            { length: INFLUENCES_PER_SET },
            (_, slot) => influences[vertex]?.[INFLUENCES_PER_SET * set + slot]?.[part] ?? 0,
          ),
      }),
    ),
  ).flat();
}
