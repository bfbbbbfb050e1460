import type { Document } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, isList, subjectOf } from '@fl/core/format';
import { type BlendReading, blendSyntax } from './syntax';
import type { Blend, Geometry } from './types';

/** Any Blender file, with no rules of a game. */
export const blend: FormatWith<'counts', Blend, unknown, Uint8Array> = defineFormat({
  id: 'blend',
  title: 'Blender file',
  extensions: ['.blend'],
  syntax: blendSyntax,
  idKeys: ['name'],
  detect({ name, bytes }) {
    const isBlend = name !== '' || String.fromCharCode(...bytes.subarray(0, 7)) === 'BLENDER';
    return isBlend ? Confidence.carrier : Confidence.none;
  },
  counts: ({ value }) =>
    Object.fromEntries(Object.entries(value).flatMap(([kind, items]) => (isList(items) ? [[kind, items.length]] : []))),
});

/** The arrays of the mesh with this name. */
export function geometryOf<V extends Blend>(document: Document<V>, mesh: string): Geometry | undefined {
  return subjectOf<V, BlendReading>(document).reading?.geometries.get(mesh);
}

/** The whole image file that is packed with the image of this name. It is not copied, so do not change it. */
export function packedBytesOf<V extends Blend>(document: Document<V>, image: string): Uint8Array | undefined {
  return subjectOf<V, BlendReading>(document).reading?.packedFiles.get(image);
}
