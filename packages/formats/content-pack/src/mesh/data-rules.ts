import type { Reporter, Sound } from '@fl/core/format';
import { show } from '@fl/core/format';
import type { Code } from '../codes';
import { type Buffers, elementsOf, readableElements } from './accessors';
import type { Gltf } from './schema';
import { reversedShare } from './winding';

type Mesh = Sound<Gltf>;

const EXPORT_AGAIN = { hint: 'Export the mesh again.' };
const REST_POSE = new Map([
  ['translation', [0, 0, 0]],
  ['rotation', [0, 0, 0, 1]],
  ['scale', [1, 1, 1]],
] as const);
const REST_TOLERANCE = 0.001;
/** These clips swing both ways, so they rest at their middle key. */
const CENTRED_CLIP = /^(tvc_.*|elevator|aileron|rudder)$/;
/** Primitives may share data. Past this many indices for each byte of it, reading them all would not be linear. */
const MOST_REUSE = 16;

function checkExtents(gltf: Mesh, buffers: Buffers, report: Reporter<Code, Gltf>): void {
  const damaged = (path: [string, number], problem: string) =>
    report.error('mesh/damaged', path, `${problem} The game does not load this mesh.`, EXPORT_AGAIN);
  for (const [index, bytes] of buffers.entries()) {
    const declared = gltf.buffers?.[index]?.byteLength ?? 0;
    if (bytes && bytes.length < declared)
      damaged(['buffers', index], `Buffer ${index} has only ${bytes.length} of its ${declared} bytes.`);
  }
  for (const [index, view] of gltf.bufferViews?.entries() ?? []) {
    const room = gltf.buffers?.[view?.buffer ?? -1]?.byteLength ?? Number.POSITIVE_INFINITY;
    if ((view?.byteOffset ?? 0) + (view?.byteLength ?? 0) > room)
      damaged(['bufferViews', index], `Buffer view ${index} extends past the end of its buffer.`);
  }
  for (const index of gltf.accessors?.keys() ?? []) {
    if (elementsOf(gltf, buffers, index) === 'overrun')
      damaged(['accessors', index], `Accessor ${index} extends past the end of its buffer view.`);
  }
}

function checkWinding(gltf: Mesh, buffers: Buffers, report: Reporter<Code, Gltf>): void {
  let budget = MOST_REUSE * buffers.reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
  for (const [meshIndex, mesh] of gltf.meshes?.entries() ?? []) {
    for (const [index, primitive] of mesh?.primitives?.entries() ?? []) {
      const path = ['meshes', meshIndex, 'primitives', index];
      const positions = readableElements(gltf, buffers, primitive?.attributes?.POSITION, 3);
      const normals = readableElements(gltf, buffers, primitive?.attributes?.NORMAL, 3);
      const indices = readableElements(gltf, buffers, primitive?.indices, 1);
      if (!positions || !normals || (primitive?.indices !== undefined && !indices)) continue;
      budget -= (indices ?? positions).count;
      if (budget < 0) {
        report.info(
          'limit/exceeded',
          path,
          'The same data is reused so many times that fl stopped checking triangle winding here.',
          { hint: 'Check the face orientation of the remaining parts in your 3D editor.' },
        );
        return;
      }
      const share = reversedShare(positions, normals, indices, primitive?.mode);
      if (share === undefined) {
        report.error(
          'mesh/damaged',
          path,
          'A triangle uses a vertex that does not exist, so the mesh is damaged.',
          EXPORT_AGAIN,
        );
      } else if (share > 0.05) {
        const message = `${Math.round(share * 100)}% of these triangles face the opposite way from their normals, so they are invisible from outside.`;
        report[share > 0.5 ? 'error' : 'warning']('mesh/inside-out', path, message, {
          hint: 'Apply any negative scale, recalculate the normals outside, and export again.',
        });
      }
    }
  }
}

function checkRestPoses(gltf: Mesh, buffers: Buffers, report: Reporter<Code, Gltf>): void {
  for (const [clipIndex, clip] of gltf.animations?.entries() ?? []) {
    for (const [index, channel] of clip?.channels?.entries() ?? []) {
      const node = gltf.nodes?.[channel?.target?.node ?? -1];
      const sampler = clip?.samplers?.[channel?.sampler ?? -1];
      const [property, unmoved] = [...REST_POSE].find(([name]) => name === channel?.target?.path) ?? [];
      const keys = unmoved && readableElements(gltf, buffers, sampler?.output, unmoved.length);
      // A spline stores each value between its two tangents.
      const perKey = sampler?.interpolation === 'CUBICSPLINE' ? 3 : 1;
      if (!node || !property || !unmoved || !keys?.isFloat || keys.count < perKey) continue;
      const isCentred = CENTRED_CLIP.test(clip?.name ?? '');
      const element = (isCentred ? Math.floor(Math.floor(keys.count / perKey) / 2) : 0) * perKey + (perKey >> 1);
      const rest: readonly number[] = node[property] ?? unmoved;
      const matches = (sign: number) =>
        rest.every((part, at) => Math.abs(part - sign * keys.at(element, at)) <= REST_TOLERANCE);
      // A quaternion and its negative are the same rotation.
      if (matches(1) || (property === 'rotation' && matches(-1))) continue;
      const key = isCentred ? 'middle' : 'first';
      const message = `The rest ${property} of node ${show(node.name ?? '')} differs from the ${key} key of clip ${show(clip?.name ?? '')}, so the part jumps when the clip starts.`;
      report.error('mesh/rest-pose', ['animations', clipIndex, 'channels', index], message, {
        hint: `Export with the timeline on the clip's ${key} key.`,
      });
    }
  }
}

/** The rules that need a mesh's buffers. */
export function checkMeshData(gltf: Mesh, buffers: Buffers, report: Reporter<Code, Gltf>): void {
  checkExtents(gltf, buffers, report);
  checkWinding(gltf, buffers, report);
  checkRestPoses(gltf, buffers, report);
}
