import type { Sound } from '@fl/core/format';
import { viewOf } from '../bytes';
import type { Gltf } from './schema';

/** The elements of an accessor, read in place. */
export interface Elements {
  count: number;
  width: number;
  isFloat: boolean;
  at(element: number, component: number): number;
}

/** The bytes of each buffer, or `undefined` if they are not available. */
export type Buffers = readonly (Uint8Array | undefined)[];

const FLOAT = 5126;
const WIDTHS = new Map(Object.entries({ SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 }));
const COMPONENTS = new Map<number, [size: number, read: (view: DataView, offset: number) => number]>([
  [5120, [1, (view, offset) => view.getInt8(offset)]],
  [5121, [1, (view, offset) => view.getUint8(offset)]],
  [5122, [2, (view, offset) => view.getInt16(offset, true)]],
  [5123, [2, (view, offset) => view.getUint16(offset, true)]],
  [5125, [4, (view, offset) => view.getUint32(offset, true)]],
  [FLOAT, [4, (view, offset) => view.getFloat32(offset, true)]],
]);

/** Returns `'overrun'` for an accessor that reaches past its view, and `undefined` for one that cannot be read in place. */
export function elementsOf(gltf: Sound<Gltf>, buffers: Buffers, index = -1): Elements | 'overrun' | undefined {
  const accessor = gltf.accessors?.[index];
  const bufferView = gltf.bufferViews?.[accessor?.bufferView ?? -1];
  const buffer = buffers[bufferView?.buffer ?? -1];
  const width = WIDTHS.get(accessor?.type ?? '');
  const [size, read] = COMPONENTS.get(accessor?.componentType ?? 0) ?? [];
  if (!accessor || accessor.sparse || !bufferView || !buffer || !width || !size || !read) return undefined;
  const { count = 0, byteOffset: first = 0 } = accessor;
  const { byteOffset = 0, byteLength = 0, byteStride = size * width } = bufferView;
  if (byteOffset + byteLength > buffer.length) return undefined;
  if (count > 0 && first + (count - 1) * byteStride + size * width > byteLength) return 'overrun';
  const view = viewOf(buffer);
  return {
    count,
    width,
    isFloat: accessor.componentType === FLOAT,
    at: (element, component) => read(view, byteOffset + first + element * byteStride + component * size),
  };
}

/** The elements of an accessor that can be read and has this width. */
export function readableElements(
  gltf: Sound<Gltf>,
  buffers: Buffers,
  index: number | undefined,
  width: number,
): Elements | undefined {
  const elements = elementsOf(gltf, buffers, index);
  return typeof elements === 'object' && elements.width === width ? elements : undefined;
}

function decodeDataUri(uri: string): Uint8Array {
  try {
    return Uint8Array.from(atob(uri.slice(uri.indexOf(',') + 1)), (character) => character.charCodeAt(0));
  } catch {
    // A buffer that cannot be decoded is reported as one that is too short.
    return new Uint8Array(0);
  }
}

export function isExternal(uri: string | undefined): uri is string {
  return uri !== undefined && !uri.startsWith('data:');
}

/** A mesh's buffers: its BIN chunk, its data: URIs, and whatever `external` finds for the others. */
export function buffersOf(
  gltf: Sound<Gltf>,
  binary: Uint8Array | undefined,
  external?: (uri: string) => Uint8Array | undefined,
): Buffers {
  return (gltf.buffers ?? []).map((buffer, index) => {
    const uri = buffer?.uri;
    if (uri === undefined) return (index === 0 && binary) || new Uint8Array(0);
    return uri.startsWith('data:') ? decodeDataUri(uri) : external?.(uri);
  });
}
