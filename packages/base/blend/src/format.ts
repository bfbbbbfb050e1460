import type { Document } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, isList, subjectOf } from '@fl/core/format';
import { type BlendReading, blendSyntax } from './syntax';
import type { Blend, Geometry } from './types';

/** The format of any Blender file. It does not check the rules of any game. */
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

/**
 * Returns the vertices, faces and other arrays of the mesh with this name, or `undefined` if there is no such mesh.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { geometryOf, parse } from '@fl/blend';
 *
 * const doc = parse(readFileSync('test-corpus/aetheria/skiff.blend'));
 * console.log(geometryOf(doc, 'Hull').positions.length / 3); // → 8
 * ```
 */
export function geometryOf<V extends Blend>(document: Document<V>, mesh: string): Geometry | undefined {
  return subjectOf<V, BlendReading>(document).reading?.geometries.get(mesh);
}

/**
 * Returns the image file that is packed with the image of this name. The bytes are not a copy, so do not change them.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { packedBytesOf, parse } from '@fl/blend';
 *
 * const doc = parse(readFileSync('test-corpus/aetheria/skiff.blend'));
 * const bytes = packedBytesOf(doc, doc.value.images[0].name);
 * console.log(new TextDecoder().decode(bytes.subarray(1, 4))); // → PNG
 * ```
 */
export function packedBytesOf<V extends Blend>(document: Document<V>, image: string): Uint8Array | undefined {
  return subjectOf<V, BlendReading>(document).reading?.packedFiles.get(image);
}
