import { validateBytes } from 'gltf-validator';

const ARRAYS = { 5121: Uint8Array, 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

/** The errors and warnings of the Khronos validator. */
export async function objectionsTo(bytes) {
  const { issues } = await validateBytes(bytes, { maxIssues: 0, ignoredIssues: ['UNUSED_OBJECT', 'NODE_EMPTY'] });
  return issues.messages.filter(({ severity }) => severity < 2);
}

/** Reads a GLB without the library that wrote it. */
export function readGlb(bytes) {
  const file = Buffer.from(bytes);
  const jsonEnd = 20 + file.readUInt32LE(12);
  const json = JSON.parse(file.toString('utf8', 20, jsonEnd));
  const binary = new Uint8Array(file.subarray(jsonEnd + 8)).buffer;
  const itemOf = (accessor, index) => {
    const { bufferView, byteOffset = 0, componentType, type } = json.accessors[accessor];
    const Typed = ARRAYS[componentType];
    const { byteOffset: start = 0, byteStride = Typed.BYTES_PER_ELEMENT } = json.bufferViews[bufferView];
    return [...new Typed(binary, start + byteOffset + index * byteStride, WIDTHS[type])];
  };
  const triangleOf = ({ attributes, indices, material }, first) => {
    const vertices = [0, 1, 2].map((corner) => itemOf(indices, first + corner)[0]);
    const positions = vertices.map((vertex) => itemOf(attributes.POSITION, vertex));
    const [u, v] = [1, 2].map((corner) => positions[corner].map((value, axis) => value - positions[0][axis]));
    return {
      positions,
      uvs: vertices.map((vertex) => itemOf(attributes.TEXCOORD_0, vertex)),
      grey: itemOf(attributes.COLOR_0, vertices[0])[0],
      material: json.materials[material],
      // Points out of its front, and is as long as its area is large.
      normal: [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]].map(
        (twice) => twice / 2,
      ),
    };
  };
  const sectors = new Map(json.nodes.map((node) => [node.extras?.sector, node]));
  return {
    json,
    imageOf(material) {
      const { source } = json.textures[material.pbrMetallicRoughness.baseColorTexture.index];
      const { byteOffset = 0, byteLength } = json.bufferViews[json.images[source].bufferView];
      return new Uint8Array(binary, byteOffset, byteLength);
    },
    trianglesOf: (sector) =>
      (json.meshes[sectors.get(sector).mesh]?.primitives ?? []).flatMap((primitive) =>
        Array.from({ length: json.accessors[primitive.indices].count / 3 }, (_, at) => triangleOf(primitive, 3 * at)),
      ),
  };
}

/** The area of what faces up, as seen from above. */
export const floorArea = (triangles) => triangles.reduce((sum, { normal }) => sum + Math.max(0, normal[1]), 0);
