import type { Document, Samples } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, subjectOf } from '@fl/core/format';
import { isPng } from './chunks';
import { channelsOf, type PngHeader, type PngImage } from './image';
import type { PngReading } from './reading';
import { pngSyntax } from './syntax';

/** Any PNG image. */
export const png: FormatWith<'stringify' | 'counts', PngImage, unknown, Uint8Array> = defineFormat<
  PngImage,
  unknown,
  Uint8Array,
  PngReading
>({
  id: 'png',
  title: 'PNG image',
  extensions: ['.png'],
  syntax: pngSyntax,
  idKeys: ['type'],
  detect: ({ name, bytes }) => (name !== '' || isPng(bytes) ? Confidence.carrier : Confidence.none),
  check({ reading }, report) {
    reading?.samples(report);
  },
  counts({ reading }): Record<string, number> {
    if (!reading) return {};
    const { width, height, bitDepth } = reading.header;
    return { width, height, bitDepth, channels: channelsOf(reading.header) };
  },
});

/** The header of a document of any PNG format, without inflating. `undefined` if the file could not be read. */
export function headerOf<V>(document: Document<V>): Readonly<PngHeader> | undefined {
  return subjectOf<V, PngReading>(document).reading?.header;
}

/** The samples of a document of any PNG format. Unlike with `value`, the document does not keep them. */
export function samplesOf<V>(document: Document<V>): Samples | undefined {
  return subjectOf<V, PngReading>(document).reading?.samples();
}
