import { FLOAT, INT } from '../container/numbers';
import { ReadError } from '../container/read-error';
import type { Struct } from '../container/struct';
import type { Geometry } from '../types';
import type { Attribute, Attributes } from './attributes';

const SMOOTH_FACE = 1;
const SHARP_EDGE = 1 << 9;
const AUTO_SMOOTH = 1 << 5;
/** From this version on, sharp edges count without Auto Smooth, which is gone. */
const ALWAYS_SHARP = 401;

function readPositions(attributes: Attributes): Float32Array {
  const layer = attributes.find('POINT', 'float3', 'position') ?? attributes.find('POINT', 'MVert');
  if (!layer && attributes.count('POINT') > 0) throw new ReadError('its vertices have no positions');
  return layer ? attributes.read(Float32Array, layer, 'co', 3) : new Float32Array();
}

function readCorners(attributes: Attributes): Int32Array {
  const layer = attributes.find('CORNER', 'int', '.corner_vert') ?? attributes.find('CORNER', 'MLoop');
  if (!layer && attributes.count('CORNER') > 0) throw new ReadError('its corners have no vertices');
  return layer ? attributes.read(Int32Array, layer, 'v') : new Int32Array();
}

function readFaceOffsets(mesh: Struct, attributes: Attributes): Int32Array {
  const count = attributes.count('FACE');
  if (count === 0) return Int32Array.of(0);
  const polygons = attributes.find('FACE', 'MPoly');
  if (!polygons) {
    const { body } = mesh.sized('poly_offset_indices', count + 1, INT.size);
    return attributes.gather(Int32Array, INT, { start: body, stride: INT.size, count: count + 1, width: 1 });
  }
  const starts = attributes.read(Int32Array, polygons, 'loopstart');
  const sizes = attributes.read(Int32Array, polygons, 'totloop');
  const offsets = new Int32Array(count + 1);
  for (let face = 0; face < count; face++) offsets[face + 1] = (offsets[face] ?? 0) + (sizes[face] ?? 0);
  if (starts.some((start, face) => start !== offsets[face])) {
    throw new ReadError('its faces are not stored in the order of their corners', 'blend/unsupported-version');
  }
  return offsets;
}

function readFaces(attributes: Attributes): Pick<Geometry, 'faceMaterials' | 'flatFaces'> {
  const count = attributes.count('FACE');
  const polygons = attributes.find('FACE', 'MPoly');
  const materials = attributes.find('FACE', 'int', 'material_index') ?? polygons;
  const flat = attributes.find('FACE', 'bool', 'sharp_face');
  const flags = !flat && polygons ? attributes.read(Uint8Array, polygons, 'flag') : undefined;
  return {
    faceMaterials: materials ? attributes.read(Int32Array, materials, 'mat_nr') : new Int32Array(count),
    flatFaces: flat
      ? attributes.read(Uint8Array, flat)
      : (flags?.map((flag) => Number((flag & SMOOTH_FACE) === 0)) ?? new Uint8Array(count)),
  };
}

function readSharpEdges(attributes: Attributes): Int32Array {
  const marks = attributes.find('EDGE', 'bool', 'sharp_edge');
  const pairs = attributes.find('EDGE', 'int2', '.edge_verts');
  const older = attributes.find('EDGE', 'MEdge');
  const sharp: number[] = [];
  if (marks && pairs) {
    const ends = attributes.read(Int32Array, pairs);
    attributes.read(Uint8Array, marks).forEach((mark, edge) => {
      if (mark) sharp.push(...ends.subarray(2 * edge, 2 * edge + 2));
    });
  } else if (older) {
    const from = attributes.read(Int32Array, older, 'v1');
    const to = attributes.read(Int32Array, older, 'v2');
    attributes.read(Int32Array, older, 'flag').forEach((flag, edge) => {
      if (flag & SHARP_EDGE) sharp.push(from[edge] ?? 0, to[edge] ?? 0);
    });
  }
  return Int32Array.from(sharp);
}

function readSmoothing(mesh: Struct, attributes: Attributes): Pick<Geometry, 'sharpEdges' | 'smoothAngle'> {
  if (mesh.file.header.version >= ALWAYS_SHARP) return { sharpEdges: readSharpEdges(attributes), smoothAngle: Math.PI };
  if ((mesh.number('flag') & AUTO_SMOOTH) === 0) return { sharpEdges: new Int32Array(), smoothAngle: Math.PI };
  return { sharpEdges: readSharpEdges(attributes), smoothAngle: mesh.number('smoothresh') };
}

function toLinear(srgb: number): number {
  return srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4;
}

function readColors(attributes: Attributes): Geometry['colors'] {
  return attributes.all.flatMap((attribute): Geometry['colors'] => {
    const { name, domain, type } = attribute;
    if ((domain !== 'POINT' && domain !== 'CORNER') || (type !== 'color' && type !== 'byteColor')) return [];
    const stored = attributes.read(Float32Array, attribute);
    if (type === 'color') return [{ name, domain, type: 'FLOAT_COLOR', rgba: stored }];
    const rgba = stored.map((byte, index) => (index % 4 === 3 ? byte / 255 : toLinear(byte / 255)));
    return [{ name, domain, type: 'BYTE_COLOR', rgba }];
  });
}

function readWeights(attributes: Attributes): Geometry['weights'] {
  return attributes
    .find('POINT', 'MDeformVert')
    ?.holder.array('data', attributes.count('POINT'), 'MDeformVert')
    .map((vertex) =>
      vertex.array('dw', vertex.number('totweight')).map((use) => [use.number('def_nr'), use.number('weight')]),
    );
}

function readShapeKey(key: Struct, attributes: Attributes): Float32Array {
  const count = key.number('totelem');
  if (count !== attributes.count('POINT'))
    throw new ReadError('a shape key has a different number of vertices than the mesh');
  const start = count === 0 ? 0 : key.sized('data', count, 3 * FLOAT.size).body;
  return attributes.gather(Float32Array, FLOAT, { start, stride: 3 * FLOAT.size, count, width: 3 });
}

function checkIndexes({ positions, faceOffsets, cornerVertices, sharpEdges }: Geometry): void {
  const isStray = (vertex: number): boolean => vertex < 0 || vertex >= positions.length / 3;
  if (cornerVertices.some(isStray) || sharpEdges.some(isStray))
    throw new ReadError('it uses a vertex that does not exist');
  const isOutOfOrder = (offset: number, face: number): boolean =>
    face === 0 ? offset !== 0 : offset < (faceOffsets[face - 1] ?? 0);
  if (faceOffsets.some(isOutOfOrder) || faceOffsets.at(-1) !== cornerVertices.length) {
    throw new ReadError('its faces do not match its number of corners');
  }
}

export function readGeometry(mesh: Struct, attributes: Attributes, shapeKeys: readonly Struct[]): Geometry {
  const isUv = ({ domain, type, name }: Attribute): boolean =>
    domain === 'CORNER' && (type === 'MLoopUV' || (type === 'float2' && !name.startsWith('.')));
  const geometry = {
    positions: readPositions(attributes),
    faceOffsets: readFaceOffsets(mesh, attributes),
    cornerVertices: readCorners(attributes),
    ...readFaces(attributes),
    ...readSmoothing(mesh, attributes),
    uvLayers: attributes.all
      .filter(isUv)
      .map((layer) => ({ name: layer.name, uv: attributes.read(Float32Array, layer, 'uv', 2) })),
    colors: readColors(attributes),
    weights: readWeights(attributes),
    shapeKeys: shapeKeys.map((key) => readShapeKey(key, attributes)),
  };
  checkIndexes(geometry);
  return geometry;
}
