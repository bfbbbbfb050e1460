import { type PngChunk, type PngImage, pixelName } from './image';

type Colored = Pick<PngImage, 'colorType' | 'width'> & { chunks?: readonly PngChunk[] | undefined };

export function chunkData({ chunks }: Colored, type: string): Uint8Array | undefined {
  return chunks?.find((chunk) => chunk.type === type)?.data;
}

/** A clause that says why the palette is wrong for the image, or why it needs one. */
export function paletteFault(image: Colored): string | undefined {
  const palette = chunkData(image, 'PLTE');
  if (!palette)
    return image.colorType === 'palette' ? 'a palette image needs a PLTE chunk before its pixels' : undefined;
  if (image.colorType.startsWith('grey')) return 'a greyscale image must not have a PLTE chunk';
  if (palette.length % 3 === 0 && palette.length >= 3 && palette.length <= 768) return undefined;
  return `the PLTE chunk has ${palette.length} bytes, but must have 1 to 256 colours of 3 bytes each`;
}

/** The first pixel whose colour is not in the palette. */
export function strayIndex(
  image: Colored,
  samples: PngImage['samples'],
): { location: string; fault: string } | undefined {
  const colors = image.colorType === 'palette' ? (chunkData(image, 'PLTE')?.length ?? 768) / 3 : undefined;
  const pixel = colors === undefined ? -1 : samples.findIndex((index) => index >= colors);
  if (pixel < 0) return undefined;
  return {
    location: pixelName(image, pixel),
    fault: `uses colour ${samples[pixel]}, but the palette has only ${colors} colours, numbered from 0`,
  };
}
