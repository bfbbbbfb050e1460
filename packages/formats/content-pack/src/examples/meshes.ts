import { concatBytes, encode } from '@fl/core/format';

/** Top-level parts of a glTF file, which replace those of the plain one. */
export type MeshParts = Readonly<Record<string, unknown>>;

const FLOAT = 5126;
const SHORT = 5123;

/** The accessors that every example has, by index. The wedge is a tetrahedron with its nose along +Z. */
const ACCESSORS = [
  {
    type: 'VEC3',
    count: 4,
    data: Float32Array.of(0, 0, 2, -1, 0, -1, 1, 0, -1, 0, 1, -1),
    min: [-1, 0, -1],
    max: [1, 1, 2],
  },
  { type: 'VEC3', count: 4, data: Float32Array.of(0, -0.6, 0.8, -0.8, -0.6, 0, 0.8, -0.6, 0, 0, 0.8, -0.6) },
  { type: 'SCALAR', count: 12, data: Uint16Array.of(0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2) },
  { type: 'SCALAR', count: 12, data: Uint16Array.of(0, 2, 1, 0, 3, 2, 0, 1, 3, 1, 2, 3) },
  { type: 'SCALAR', count: 2, data: Float32Array.of(0, 1), min: [0], max: [1] },
  { type: 'VEC3', count: 2, data: Float32Array.of(0, 0, 0, 0, -1, 0) },
  { type: 'VEC2', count: 4, data: Float32Array.of(0.5, 0, 0, 1, 1, 1, 0.5, 1) },
];

/** The wedge's triangles, wound the right way or not. */
export function wedge({ insideOut = false } = {}): object {
  const attributes = { POSITION: 0, NORMAL: 1, TEXCOORD_0: 6 };
  return { primitives: [{ attributes, indices: insideOut ? 3 : 2, material: 0 }] };
}

/** A clip that lowers a node by a metre. */
export function lowering(name: string, node = 0): object {
  return {
    name,
    channels: [{ sampler: 0, target: { node, path: 'translation' } }],
    samplers: [{ input: 4, output: 5 }],
  };
}

/** The data that the accessors read. */
export function meshData(): Uint8Array {
  return concatBytes(ACCESSORS.map(({ data }) => new Uint8Array(data.buffer)));
}

/** The JSON of a wedge. */
export function meshJson(parts: MeshParts, uri?: string): object {
  const lengths = ACCESSORS.map(({ data }) => data.byteLength);
  const offsetOf = (index: number) => lengths.slice(0, index).reduce((sum, length) => sum + length, 0);
  const { nodes = [{ name: 'body', mesh: 0 }] } = parts;
  return {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: Object.keys(nodes as object).map(Number) }],
    nodes,
    meshes: [wedge()],
    materials: [{ name: 'paint' }],
    accessors: ACCESSORS.map(({ data, ...rest }, bufferView) => ({
      bufferView,
      componentType: data instanceof Float32Array ? FLOAT : SHORT,
      ...rest,
    })),
    bufferViews: lengths.map((byteLength, index) => ({ buffer: 0, byteOffset: offsetOf(index), byteLength })),
    buffers: [{ uri, byteLength: offsetOf(lengths.length) }],
    ...parts,
  };
}

/** A wedge as a .gltf, with its data inside unless `uri` names a file for it. */
export function wedgeGltf(parts: MeshParts = {}, uri?: string): string {
  const embedded = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...meshData()))}`;
  return `${JSON.stringify(meshJson(parts, uri ?? embedded), undefined, 2)}\n`;
}

/** A wedge as a .glb. */
export function wedgeGlb(parts: MeshParts = {}): Uint8Array {
  const text = encode(JSON.stringify(meshJson(parts)), 'utf-8');
  const json = concatBytes([text, encode(' '.repeat(-text.length & 3), 'utf-8')]);
  const data = meshData();
  const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
  const tag = (name: string) => encode(name, 'utf-8');
  const header = [tag('glTF'), words(2, 28 + json.length + data.length)];
  return concatBytes([...header, words(json.length), tag('JSON'), json, words(data.length), tag('BIN\0'), data]);
}
