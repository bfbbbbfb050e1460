// A level has tens of thousands of accessors, and @gltf-transform/core takes longer to link them than all else takes.

type List = 'nodes' | 'meshes' | 'materials' | 'textures' | 'samplers' | 'images' | 'accessors';

const VERTICES = 34962;
const INDICES = 34963;

/** The kinds of accessor that a level needs. All of one kind share a buffer view. */
const KINDS = {
  position: { Items: Float32Array, componentType: 5126, type: 'VEC3', width: 3, target: VERTICES },
  uv: { Items: Float32Array, componentType: 5126, type: 'VEC2', width: 2, target: VERTICES },
  color: { Items: Uint8Array, componentType: 5121, type: 'VEC4', width: 4, target: VERTICES },
  index: { Items: Uint32Array, componentType: 5125, type: 'SCALAR', width: 1, target: INDICES },
} as const;

type Kind = keyof typeof KINDS;

interface View {
  index: number;
  parts: Uint8Array[];
  byteLength: number;
  target?: number;
  byteStride?: number | undefined;
}

const HEADER_SIZE = 12;
const CHUNK_HEADER_SIZE = 8;
const SPACE = 0x20;

const padded = (size: number): number => Math.ceil(size / 4) * 4;
const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function boundsOf(positions: ArrayLike<number>): { min: number[]; max: number[] } {
  const min = Array.from({ length: 3 }, (_, axis) => positions[axis] ?? 0);
  const max = [...min];
  for (let at = 3; at < positions.length; at++) {
    min[at % 3] = Math.min(min[at % 3] ?? 0, positions[at] ?? 0);
    max[at % 3] = Math.max(max[at % 3] ?? 0, positions[at] ?? 0);
  }
  return { min, max };
}

/** Builds a binary glTF file. Each method that adds something returns its index. */
export class GlbFile {
  readonly #lists: Partial<Record<List, object[]>> = {};
  readonly #views = new Map<Kind | Uint8Array, View>();

  add(list: List, item: object): number {
    this.#lists[list] ??= [];
    return this.#lists[list].push(item) - 1;
  }

  has(list: List): boolean {
    return list in this.#lists;
  }

  addAccessor(kind: Kind, numbers: readonly number[]): number {
    const { Items, componentType, type, width, target } = KINDS[kind];
    const items = new Items(numbers);
    const byteStride = target === VERTICES ? width * Items.BYTES_PER_ELEMENT : undefined;
    const view = this.#views.get(kind) ?? { index: this.#views.size, parts: [], byteLength: 0, target, byteStride };
    const byteOffset = view.byteLength;
    this.#views.set(kind, view);
    view.parts.push(new Uint8Array(items.buffer));
    view.byteLength += items.byteLength;
    return this.add('accessors', {
      bufferView: view.index,
      byteOffset,
      componentType,
      type,
      count: items.length / width,
      ...(kind === 'color' && { normalized: true }),
      ...(kind === 'position' && boundsOf(items)),
    });
  }

  addImage(name: string, png: Uint8Array): number {
    const view = this.#views.get(png) ?? { index: this.#views.size, parts: [png], byteLength: png.length };
    this.#views.set(png, view);
    return this.add('images', { name, mimeType: 'image/png', bufferView: view.index });
  }

  /** The file. `rest` is what its JSON contains besides the lists. */
  bytes(rest: object): Uint8Array {
    const views = [...this.#views.values()];
    let binarySize = 0;
    const bufferViews = views.map(({ byteLength, target, byteStride }) => {
      const byteOffset = binarySize;
      binarySize += padded(byteLength);
      return { buffer: 0, byteOffset, byteLength, byteStride, target };
    });
    const buffers = views.length > 0 && { bufferViews, buffers: [{ byteLength: binarySize }] };
    const json = utf8(
      JSON.stringify({ asset: { version: '2.0', generator: 'fl' }, ...rest, ...this.#lists, ...buffers }),
    );

    const jsonStart = HEADER_SIZE + CHUNK_HEADER_SIZE;
    const jsonEnd = jsonStart + padded(json.length);
    const binaryStart = jsonEnd + CHUNK_HEADER_SIZE;
    const file = new Uint8Array(buffers ? binaryStart + binarySize : jsonEnd);
    const numbers = new DataView(file.buffer);
    const startChunk = (at: number, size: number, type: string): void => {
      numbers.setUint32(at, size, true);
      file.set(utf8(type), at + 4);
    };
    file.set(utf8('glTF'));
    numbers.setUint32(4, 2, true);
    numbers.setUint32(8, file.length, true);
    startChunk(HEADER_SIZE, jsonEnd - jsonStart, 'JSON');
    file.fill(SPACE, jsonStart, jsonEnd).set(json, jsonStart);
    if (buffers) startChunk(jsonEnd, binarySize, 'BIN');
    for (const { index, parts } of views) {
      let at = binaryStart + (bufferViews[index]?.byteOffset ?? 0);
      for (const part of parts) {
        file.set(part, at);
        at += part.length;
      }
    }
    return file;
  }
}
