import type { Struct } from '../container/struct';
import type { Mesh, Named } from '../types';
import { readAnimation } from './actions';
import { Attributes } from './attributes';
import type { Context } from './context';
import { readGeometry } from './geometry';

const RELATIVE_KEYS = 1;
const KEY_MUTED = 1;

function boundsOf(positions: Float32Array): Mesh['bounds'] {
  if (positions.length === 0) return null;
  const min = [...positions.subarray(0, 3)];
  const max = [...positions.subarray(0, 3)];
  for (let index = 3; index < positions.length; index++) {
    const axis = index % 3;
    const position = positions[index] ?? 0;
    min[axis] = Math.min(min[axis] ?? 0, position);
    max[axis] = Math.max(max[axis] ?? 0, position);
  }
  return { min, max };
}

export function readMesh(mesh: Struct, context: Context): Omit<Mesh, keyof Named> {
  const attributes = new Attributes(mesh);
  const key = context.openLink(mesh, 'key', 'KE', 'Key');
  const shapes = key?.list('block', 'KeyBlock') ?? [];
  const geometry = readGeometry(mesh, attributes, shapes);
  context.geometries.set(context.nameOf(mesh.owner), geometry);
  return {
    vertexCount: attributes.count('POINT'),
    edgeCount: attributes.count('EDGE'),
    faceCount: attributes.count('FACE'),
    cornerCount: attributes.count('CORNER'),
    bounds: boundsOf(geometry.positions),
    materials: mesh.addresses('mat', mesh.number('totcol')).map((address) => context.nameAt(address)),
    shapeKeys: shapes.map((shape) => ({
      name: shape.text('name'),
      value: shape.number('flag') & KEY_MUTED ? 0 : shape.number('curval'),
      relativeTo: key?.number('type') === RELATIVE_KEYS ? shape.number('relative') : null,
      vertexGroup: shape.text('vgroup'),
    })),
    ...readAnimation(key, context),
    hasCustomNormals: attributes.all.some(({ type, name }) => type === 'customNormal' || name === 'custom_normal'),
  };
}
