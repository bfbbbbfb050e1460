import { EditError, type Path, type Value } from '@fl/core';
import { isList, isRecord, isSamples, show } from '@fl/core/format';
import { CHUNK_TYPE } from './chunks';
import { HEADER_FIELDS, headerFault } from './header';
import { channelsOf, describePixels, type PngImage, pixelName, sampleCount } from './image';
import { CHUNK_LISTS } from './layout';
import { paletteFault, strayIndex } from './palette';

const KEYS = [...Object.keys(HEADER_FIELDS), 'samples', ...CHUNK_LISTS];
const MADE_FROM_THE_IMAGE = ['IHDR', 'IDAT', 'IEND'];

/** Refuses a value that is not shaped like an image. Its samples and the chunks' contents are checked when written. */
export function asImage(value: Value): PngImage {
  if (!isRecord(value)) throw new EditError([], `an image must be a group of keys, not ${show(value)}.`);
  const unknown = Object.keys(value).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw new EditError([unknown], `a PNG has no such key. The valid keys are ${KEYS.join(', ')}.`);
  const fault = headerFault(value);
  if (fault) throw new EditError([fault[0]], fault[1]);
  for (const key of CHUNK_LISTS) {
    const chunks = value[key] ?? [];
    if (!isList(chunks)) throw new EditError([key], `it must be a list, not ${show(chunks)}.`);
    const odd = chunks.findIndex((chunk) => !isRecord(chunk) || !(chunk.data instanceof Uint8Array));
    if (odd >= 0) throw new EditError([key, odd], 'a chunk needs a type, and bytes as its data.');
  }
  return value as unknown as PngImage;
}

export function requireChunkType(type: unknown, path: Path): void {
  if (typeof type !== 'string' || !CHUNK_TYPE.test(type)) {
    throw new EditError([...path, 'type'], `a chunk's type must be four letters, not ${show(type)}.`);
  }
  if (MADE_FROM_THE_IMAGE.includes(type))
    throw new EditError(path, `${type} chunks are generated from the image, so they cannot be listed.`);
}

export function requireSamples(image: PngImage): void {
  const { samples, width, height, bitDepth } = image;
  const kind = bitDepth === 16 ? Uint16Array : Uint8Array;
  const count = sampleCount(image);
  if (!(samples instanceof kind) || samples.length !== count) {
    const given = isSamples(samples) ? `a ${samples.constructor.name} of ${samples.length}` : show(samples);
    const needed = `${width} × ${height} pixels of ${describePixels(image)} need a ${kind.name} of ${count}`;
    throw new EditError(['samples'], `${needed}, not ${given}.`);
  }
  const tooHigh = bitDepth < 8 ? samples.findIndex((sample) => sample >> bitDepth > 0) : -1;
  if (tooHigh < 0) return;
  const pixel = pixelName(image, Math.floor(tooHigh / channelsOf(image)));
  throw new EditError(
    ['samples'],
    `${pixel} is ${samples[tooHigh]}, but ${bitDepth} bits can store at most ${2 ** bitDepth - 1}.`,
  );
}

function colorRefusal(image: PngImage): EditError | undefined {
  const fault = paletteFault(image);
  if (fault) return new EditError(['chunks'], `${fault}.`);
  const stray = isSamples(image.samples) && strayIndex(image, image.samples);
  return stray ? new EditError(['samples'], `${stray.location} ${stray.fault}.`) : undefined;
}

/** Refuses pixels and a palette that do not go together, unless they did not before either. */
export function requireColors(image: PngImage, before?: PngImage): void {
  const refusal = colorRefusal(image);
  if (refusal && !(before && colorRefusal(before))) throw refusal;
}
